// Brings opponents into play: as tokens on the viewed scene, or with no scene as actors of their own.
import { hasBody, party, placedOrAll } from "../../../core/actors/at-hand.ts";
import { joinFight } from "../../../core/encounters/start.ts";
import { field } from "../../../core/forms/common-fields.ts";
import type { Fields } from "../../../core/forms/fields.ts";
import { createAll, storedDataOf, typeOf } from "../../../core/foundry/documents.ts";
import { t } from "../../../core/foundry/language.ts";
import { placeTokens, viewCentre } from "../../../core/foundry/placing.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { distinctNames } from "../../../core/rules/numbering.ts";
import { isGrunt } from "../groups/members.ts";
import { formation } from "../rules/formation.ts";
import { isRunner, type Runner } from "../runner/model.ts";

export interface Newcomer {
  /** Whom they are made from. */
  actor: Runner;
  /** "" for the actor's own. Namesakes are numbered. */
  name: string;
}

const UNGROUPED = { group: { id: "", name: "", scene: "" } };

/** Whether they join the fight, and whether they come hidden. */
export const arrivalFields = (): Fields => [
  field("checkbox", "fight", {
    half: true,
    label: t(game.combat?.started ? "Desk.joinFight" : "Desk.startFight"),
  }),
  game.scenes.current && field("checkbox", "hidden", { half: true, label: t("Opponents.hidden") }),
];

export async function asTokens(
  scene: Scene,
  wanted: readonly Newcomer[],
  hidden: boolean,
): Promise<Runner[]> {
  const { size } = scene.grid;
  const inSquares = ({ x, y }: { x: number; y: number }) => ({ column: x / size, row: y / size });
  const present = scene.tokens.map(({ _source: token }) => ({
    ...inSquares(token),
    width: token.width,
    height: token.height,
  }));
  const centre = viewCentre();
  const middle = centre ? inSquares(centre) : (present[0] ?? { column: 0, row: 0 });
  const sizes = wanted.map(({ actor }) => actor.prototypeToken);
  const places = formation(sizes, present, middle).map(({ column, row }) => ({
    x: column * size,
    y: row * size,
  }));
  const tokens = await placeTokens(
    scene,
    wanted.map(({ actor, name }, index) => ({
      actor,
      data: {
        ...places[index],
        ...(name && { name }),
        ...(actor.system.group.id && { delta: { system: UNGROUPED } }),
        actorLink: false,
        hidden,
      },
    })),
  );
  return tokens.map(({ actor }) => actor).filter(isRunner);
}

export async function asActors(wanted: readonly Newcomer[]): Promise<Runner[]> {
  const names = distinctNames(
    wanted.map(({ actor, name }) => ({ name: name || actor.name, isPlain: true })),
    game.actors.map(({ name }) => name),
    true,
  );
  const copies = wanted.map(({ actor }, index) => {
    const { img, type, system, items, effects, prototypeToken } = storedDataOf(actor);
    const name = names[index];
    const token = { ...prototypeToken, name };
    return { name, img, type, items, effects, system: { ...system, ...UNGROUPED }, prototypeToken: token };
  });
  return (await createAll("Actor", copies)).filter(isGrunt);
}

/** They join the viewed encounter. If none has started, one starts, with the runners who are on the scene, or else all. */
export function enterFight(newcomers: readonly Runner[]): Promise<Combat> {
  const fighting = withoutBlanks(game.combat?.combatants.map(({ actor }) => actor) ?? []);
  // A hacker's fight with IC left the others out, and they are needed now.
  const foes = fighting.filter((actor) => typeOf(actor) !== "runner" && !actor.hasPlayerOwner);
  const wasInMatrix = foes.length > 0 && !foes.some(hasBody);
  const runners = game.combat?.started && !wasInMatrix ? [] : party("pools");
  return joinFight([...new Set([...fighting, ...placedOrAll(runners), ...newcomers])]);
}
