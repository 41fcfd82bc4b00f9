// "Add opposition": one dialog that places, names and groups grunts. The desk, the Actors directory and macros call it.
import { nameOf } from "../../../core/actors/model.ts";
import { requireGm, type ActorLike } from "../../../core/actors/rights.ts";
import { userText } from "../../../core/forms/arguments.ts";
import { askUnlessSkipped, withDefaults, type Asking } from "../../../core/forms/choose.ts";
import { field, numberField, select } from "../../../core/forms/common-fields.ts";
import type { Option } from "../../../core/forms/fields.ts";
import type { Preview, Question } from "../../../core/forms/question.ts";
import { counted, listed, plainText, t } from "../../../core/foundry/language.ts";
import { inQueue } from "../../../core/foundry/queue.ts";
import { inform, Refusal } from "../../../core/foundry/refusal.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { wholeNumber } from "../../../core/rules/input.ts";
import { freshName } from "../groups/commands.ts";
import { groupActors, ownedGrunt } from "../groups/grouping.ts";
import type { Runner } from "../runner/model.ts";
import { arrivalFields, asActors, asTokens, enterFight, type Newcomer } from "./arrival.ts";
import { importedCopy, inWorld, opponentNamed, opponentOptions, readyOpponents } from "./catalogue.ts";

const MOST_ADDED = 20;
const USUAL_COUNT = 5;

export interface OppositionOptions extends Asking {
  count?: number;
  lieutenant?: ActorLike;
  /** What they and their group are called. */
  name?: string;
  /** They join the encounter, or start one. By default they join one that is under way. */
  fight?: boolean;
  hidden?: boolean;
}

interface Values extends Required<Pick<OppositionOptions, "count" | "name" | "fight" | "hidden">> {
  /** Both are uuids, or "". */
  opponent: string;
  lieutenant: string;
}

/** A compendium's actors must be fetched, and a dialog cannot wait, so those that it may need are at hand. */
type Lookup = (uuid: string) => Runner;

/** What each has, and how they fight: the first paragraph of their notes. */
function describe(actor: Runner): NonNullable<Preview["lists"]> {
  const { stats, notes } = actor.system;
  const { initiative, initiativeDice, defenseRating } = stats;
  const weapons = itemsOf(actor, "weapon").map(({ name }) => name);
  const figures = t("Opponents.figures", { initiative, initiativeDice, defenseRating });
  return [
    { heading: actor.name, title: t("StatBlock.figures"), items: [figures] },
    { title: t("Sheet.weapons"), items: weapons },
    { title: "", items: withoutBlanks([plainText(/^<p>.*?<\/p>/s.exec(notes)?.[0] ?? "")]) },
  ].filter(({ items }) => items.length);
}

function questionFor(ready: readonly Runner[], lookUp: Lookup): Question<Values> {
  const optionsWith = (uuid: string, first: "grunt" | "lieutenant", none: string): Option[] => {
    const options = opponentOptions(ready, first);
    // A macro may name one of another compendium.
    const isListed = !uuid.startsWith("Compendium.") || options.some(({ value }) => value === uuid);
    return [
      { value: "", label: none },
      ...(isListed ? [] : [{ value: uuid, label: lookUp(uuid).name }]),
      ...options,
    ];
  };
  return {
    title: t("Opponents.add"),
    game: "pools",
    page: "opponents",
    focus: "opponent",
    confirm: () => t("Opponents.confirm"),
    fields: ({ opponent, lieutenant }) => [
      select("opponent", optionsWith(opponent, "grunt", t("Opponents.choose")), {
        label: t("Opponents.who"),
      }),
      numberField("count", 1, MOST_ADDED, { half: true }),
      field("text", "name", { half: true, placeholder: t("Opponents.ownName") }),
      select("lieutenant", optionsWith(lieutenant, "lieutenant", t("Opponents.none"))),
      ...arrivalFields(),
    ],
    preview({ opponent, lieutenant, count }) {
      const scene = game.scenes.current?.name;
      return {
        lines: withoutBlanks([opponent && scene && counted("Opponents.goTo", count, { scene })]),
        lists: withoutBlanks([opponent, lieutenant]).map(lookUp).flatMap(describe),
        warnings: scene ? [] : [{ text: t("Opponents.noScene") }],
      };
    },
    check({ opponent, count, name }) {
      if (!opponent) throw new Refusal("whichOpponent");
      wholeNumber("count", count, 1, MOST_ADDED);
      userText("name", name);
    },
  };
}

async function addChosen(
  { opponent, lieutenant, count, name, fight, hidden }: Values,
  lookUp: Lookup,
): Promise<Runner[]> {
  const scene = game.scenes.current;
  // Only tokens need their actor in the world.
  const patternAt = async (uuid: string): Promise<Runner> => (scene ? inWorld(lookUp(uuid)) : lookUp(uuid));
  const [actor, own] = [await patternAt(opponent), name.trim()];
  const wanted: Newcomer[] = Array.from({ length: count }, () => ({ actor, name: own }));
  if (lieutenant) wanted.push({ actor: await patternAt(lieutenant), name: "" });

  const added = await (scene ? asTokens(scene, wanted, hidden) : asActors(wanted));
  if (added.length < wanted.length) throw new Refusal("notSaved");
  const members = added.slice(0, count);
  if (count > 1) await groupActors(members, freshName(members, own || actor.name));
  if (fight) await enterFight(added.map(ownedGrunt));
  const names = listed(added.map(nameOf));
  inform(scene ? t("Opponents.placed", { names, scene: scene.name }) : t("Opponents.made", { names }));
  return added.map(ownedGrunt);
}

/** Resolves to the new opponents, with any lieutenant last, or to null if the dialog is closed. */
export async function addOpposition(
  who?: ActorLike,
  options: OppositionOptions = {},
): Promise<Actor[] | null> {
  requireGm();
  const ready = await readyOpponents();
  const named = await Promise.all(
    [who, options.lieutenant].map(async (one) => (one ? opponentNamed(one, ready) : null)),
  );
  const fetched = new Map(withoutBlanks([...ready, ...named]).map((actor) => [String(actor.uuid), actor]));
  const lookUp: Lookup = (uuid) => {
    const found = fetched.get(uuid);
    return found?.pack ? (importedCopy(found) ?? found) : ownedGrunt(uuid);
  };
  // The lists offer an imported opponent under the compendium's entry.
  const [opponent = "", lieutenant = ""] = named.map((actor) =>
    actor ? String((ready.find((one) => importedCopy(one) === actor) ?? actor).uuid) : "",
  );
  const usual = { count: USUAL_COUNT, name: "", fight: game.combat?.started === true, hidden: false };
  const values = { ...withDefaults(usual, options), opponent, lieutenant };
  const chosen = await askUnlessSkipped(questionFor(ready, lookUp), values, options);
  // A second call waits, so that it sees the squares and the names that the first has taken.
  return chosen && inQueue("opposition", () => addChosen(chosen, lookUp));
}
