// What a runner's sheet shows. Each derived number comes with the lines that make it up.
import { momentOf } from "../../../core/encounters/confrontation.ts";
import { typeOf } from "../../../core/foundry/documents.ts";
import { byName, counted, grouped, signed, t } from "../../../core/foundry/language.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import { itemModifiersView } from "../../../core/modifiers/view.ts";
import { idsOf, withoutBlanks } from "../../../core/rules/common.ts";
import { pipsView } from "../../../core/sheets/pips.ts";
import { ammunitionView } from "../ammunition/words.ts";
import { campaignView } from "../campaign/view.ts";
import { rankPrice } from "../edge/burning.ts";
import { edgeView, groupView } from "../groups/view.ts";
import { treatmentText } from "../healing/gear.ts";
import { spiritView } from "../magic/spirits/view.ts";
import { implantText } from "../magic/essence/essence.ts";
import { focusText } from "../magic/foci/view.ts";
import { sustainedView } from "../sustaining/words.ts";
import { magicView } from "../magic/view.ts";
import { matrixView } from "../matrix/view.ts";
import { BOXES_PER_WOUND, type Roller } from "../rules/runner.ts";
import { ATTRIBUTES, NAMED_TESTS, POOL_SKILLS, SPECIAL_ATTRIBUTES } from "../rules/tables.ts";
import { quickActionsView, statusesView } from "../statuses/view.ts";
import { vehiclesView } from "../vehicles/view.ts";
import { breakdownsOf, explained, poolView } from "./breakdowns.ts";
import type { Runner } from "./model.ts";
import { weaponView } from "./weapon-view.ts";

const TRADE_ICONS = { majorToMinor: "fa-angles-down", minorsToMajor: "fa-angles-up" };

/** The actions that are left this round. They are counted only in a confrontation (S7). */
export function actionsText(actor: Runner): string {
  const at = momentOf(actor);
  if (!at) return "";
  const { major, minor } = actor.system.actionsLeft(at);
  const figure = (left: number): string => (left < 0 ? signed(left) : String(left));
  return t("Sheet.actionsLeft", { major: figure(major), minor: figure(minor) });
}

export function woundsText({ system: { stats, statuses } }: Runner): string {
  return withoutBlanks([
    stats.wounds && counted("Sheet.wounds", stats.wounds),
    stats.state !== "fine" &&
      (statuses.find(({ id }) => id === stats.state)?.name ?? t(`Sheet.${stats.state}`)),
  ]).join(" · ");
}

function gearView(item: ItemOf<"gear">): object {
  const { id, name, img, system } = item;
  const modifiers = itemModifiersView(item);
  const text = modifiers.map((modifier) => modifier.text).join(" · ");
  return {
    id,
    name,
    img,
    isUsed: system.treatment !== "",
    left: withoutBlanks([treatmentText(item), implantText(item), focusText(item)]).join(" · "),
    isSpell: system.kind === "spell",
    active: system.active,
    text,
    never: modifiers.find(({ never }) => never)?.never,
  };
}

function monitorsView({ system }: Runner, editing: boolean): object {
  const { physical, stun, overflow } = system.stats.monitors;
  const [damage, stunned] = [system.physical.value, system.stun.value];
  /** Marks each box at which another die is lost. */
  const third = (box: number): string => {
    const felt = box - system.figures.woundsLater.total;
    return felt > 0 && felt % BOXES_PER_WOUND === 0 ? "third" : "";
  };
  const name = t(system.singleMonitor ? "Field.damage" : "Counter.physical");
  const beyond = Math.max(0, damage - physical);
  // A single monitor has no Stun boxes, but for any that were filled before.
  const stunBoxes = stun || stunned;
  return {
    physical: pipsView("physical", name, damage, physical, third),
    overflowing: overflow > 0 && (damage >= physical || editing),
    overflow: pipsView("physical", t("Sheet.overflow"), beyond, overflow, undefined, physical),
    stun: stunBoxes && pipsView("stun", t("Counter.stun"), stunned, stunBoxes, third),
  };
}

/** An input holds what was typed, and not what effects have made of it. */
const stored = ({ system }: Runner, path: string): unknown => foundry.utils.getProperty(system._source, path);

function attributesView(actor: Runner, editing: boolean): object[] {
  const { attributes, figures, stats } = actor.system;
  const shown = ATTRIBUTES.filter(
    (id) => editing || stats.attributes[id] || !SPECIAL_ATTRIBUTES.includes(id),
  );
  return shown.map((id) => ({
    id,
    base: attributes[id].base,
    own: stored(actor, `attributes.${id}`),
    name: t(`Attribute.${id}`),
    value: stats.attributes[id],
    why: explained(t(`Attribute.${id}`), figures.attributes[id]),
    augmented: stats.attributes[id] !== attributes[id].base,
  }));
}

function testsView(actor: Runner, roller: Roller): object {
  const row = (id: string) => ({
    id,
    name: t(`Test.${id}`),
    ...poolView(t(`Test.${id}`), roller, { test: id }),
  });
  const skills = idsOf(POOL_SKILLS)
    .map((id) => {
      const { rank, specialisation, expertise } = actor.system.skills[id];
      const special = withoutBlanks([specialisation, expertise]).join(", ");
      return { ...row(id), rank, special, own: stored(actor, `skills.${id}`) };
    })
    .sort(byName);
  return {
    skills,
    trained: skills.filter(({ rank, pool }) => rank && pool !== null),
    untrained: skills.filter(({ rank, pool }) => !rank && pool !== null),
    tests: idsOf(NAMED_TESTS).map(row).sort(byName),
  };
}

export function runnerView(actor: Runner, editing: boolean): object {
  const { system } = actor;
  const { stats, roller } = system;
  return {
    compact: typeOf(actor) !== "runner",
    takesDevices: ["runner", "grunt"].includes(typeOf(actor)),
    edge: edgeView(actor),
    group: groupView(actor),
    ...monitorsView(actor, editing),
    wounds: woundsText(actor),
    actions: actionsText(actor),
    statuses: statusesView(actor),
    sustained: sustainedView(actor),
    quick: quickActionsView(actor),
    trades: Object.entries(TRADE_ICONS).map(([id, icon]) => ({ id, icon, name: t(`Action.${id}`) })),
    essence: grouped(system.essence),
    why: breakdownsOf(actor),
    rankPrice: rankPrice(actor),
    initiative: t("Sheet.initiative", { score: stats.initiative, dice: stats.initiativeDice }),
    attributes: attributesView(actor, editing),
    ...testsView(actor, roller),
    weapons: itemsOf(actor, "weapon").map((weapon) => weaponView(actor, roller, weapon)),
    // Handlebars calls it only if the list is drawn.
    gear: () => itemsOf(actor, "gear").map(gearView),
    ammunition: ammunitionView(actor),
    magic: magicView(actor),
    matrix: matrixView(actor),
    vehicles: vehiclesView(actor),
    campaign: campaignView(actor, editing),
    spirit: spiritView(actor),
    crash: countIn(system.folded.tally, "crash"),
  };
}
