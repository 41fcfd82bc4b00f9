import { ask, formGroup } from "../applications/dialog.ts";
import { button, type Child, classes, h, iconButton } from "../core/dom.ts";
import type { Data } from "../core/loose.ts";
import { canvas, CONFIG, game } from "../core/state.ts";
import { emptyNote, Panel } from "./panel.ts";

async function addTokens(): Promise<void> {
  const outside: Data[] = canvas.scene?.tokens.filter((token: Data) => !token.inCombat) ?? [];
  const rows = outside.map(({ id, name, object }) =>
    formGroup(name, h("input", { type: "checkbox", name: id, checked: object.controlled })),
  );
  const chosen = await ask(
    "Add tokens",
    "Add",
    ...rows,
    !rows.length && emptyNote("There is no token left to add."),
  );
  for (const token of outside) if (chosen?.[token.id]) await token.toggleCombatant({ active: true });
}

async function toggleDefeated(combatant: Data): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
    overlay: true,
    active: defeated,
  });
}

function initiativeOf(combatant: Data): Child {
  const { id, name, initiative, parent: combat } = combatant;
  if (initiative === null) {
    return (
      combatant.isOwner &&
      iconButton("dice-d20", `Roll initiative for ${name}`, () => combat.rollInitiative([id]))
    );
  }
  const onchange = ({ target }: Data) =>
    combat.setInitiative(id, target.value === "" ? null : Number(target.value));
  return game.user.isGM
    ? h("input", {
        type: "number",
        step: "any",
        value: initiative,
        "aria-label": `Initiative of ${name}`,
        onchange,
      })
    : h("span", {}, String(initiative));
}

function row(combatant: Data): HTMLElement {
  const { id, name, img, parent: combat } = combatant;
  const controls = game.user.isGM && [
    iconButton("eye-slash", `Hide ${name}`, () => combatant.update({ hidden: !combatant.hidden }), {
      "aria-pressed": String(combatant.hidden),
    }),
    iconButton("skull", `Mark ${name} defeated`, () => toggleDefeated(combatant), {
      "aria-pressed": String(combatant.isDefeated),
    }),
    iconButton("xmark", `Remove ${name}`, () => combatant.delete()),
  ];
  return h(
    "li",
    {
      class: classes(
        "combatant",
        combat.combatant === combatant && "active",
        combatant.isDefeated && "defeated",
      ),
      "data-combatant-id": id,
    },
    h("img", { class: "token-image thumbnail", src: img, alt: "" }),
    h(
      "div",
      { class: "token-name" },
      h("strong", { class: "name" }, name),
      h("div", { class: "combatant-controls" }, controls),
    ),
    h("div", { class: "token-initiative" }, initiativeOf(combatant)),
  );
}

function turnControls(combat: Data): Child[] {
  if (!game.user.isGM) return [combat.combatant?.isOwner && button("End Turn", () => combat.nextTurn())];
  const end = button("End Combat", () => combat.endCombat());
  if (!combat.started)
    return [combat.turns.length > 0 && button("Begin Combat", () => combat.startCombat()), end];
  return [
    iconButton("backward-step", "Previous Round", () => combat.previousRound()),
    iconButton("arrow-left", "Previous Turn", () => combat.previousTurn()),
    end,
    iconButton("arrow-right", "Next Turn", () => combat.nextTurn()),
    iconButton("forward-step", "Next Round", () => combat.nextRound()),
  ];
}

export class CombatTracker extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "combat", slot: "sidebar-content", classes: ["sidebar-tab"] };

  /** An encounter with no scene is listed in every scene. */
  get viewed(): Data | null {
    const listed: Data[] = game.combats.filter(
      (combat: Data) => !combat.scene || combat.scene === canvas.scene,
    );
    return listed.findLast((combat) => combat.active) ?? listed[0] ?? null;
  }

  draw(): Child[] {
    const combat = this.viewed;
    const title = combat?.started ? `Round ${combat.round}` : combat ? "Not started" : "No encounter";
    const tools = game.user.isGM && [
      button("Add tokens", addTokens),
      combat && button("Roll All", () => combat.rollAll()),
      combat && button("Roll NPCs", () => combat.rollNPC()),
    ];
    return [
      h(
        "header",
        { class: "combat-tracker-header" },
        h("h2", { class: "encounter-title" }, title),
        h("div", { class: "flexrow" }, tools),
      ),
      h(
        "ol",
        { class: "combat-tracker" },
        combat?.turns.filter((combatant: Data) => combatant.visible).map(row),
      ),
      combat && h("nav", { class: "combat-controls", "aria-label": "Turns" }, turnControls(combat)),
    ];
  }
}
