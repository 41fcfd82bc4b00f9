import { typeOf } from "../compat/documents.ts";
import { t } from "../compat/language.ts";
import { modeNamed, MODES } from "../compat/modes.ts";
import { Refusal, warn } from "../compat/refusal.ts";
import { isCharacter, nameOf, type OurActor } from "../data/actors.ts";
import { mayRead } from "../data/audience.ts";
import { itemsOf } from "../data/items.ts";
import { knownSkills } from "../data/library.ts";
import { gameOfType, plays, settings, type Game } from "../data/settings.ts";
import { actorOptions, field, select } from "../dialogs/common-fields.ts";
import { describe, gainText } from "../dialogs/effects.ts";
import { optionsOf, present, type Fields } from "../dialogs/fields.ts";
import type { Question } from "../dialogs/form.ts";
import { knownCategory } from "../dialogs/skill-roll.ts";
import { inSight, party } from "../play/cast.ts";
import * as initiative from "../play/initiative.ts";
import * as edge from "../play/pools/edge.ts";
import { TESTS } from "../play/pools/prepare.ts";
import * as tests from "../play/pools/tests.ts";
import { requireThread } from "../play/post.ts";
import { foresee } from "../play/receipts.ts";
import { request, requestFacts, type RequestChoices } from "../play/requests.ts";
import {
  actsFor,
  existing,
  owned,
  ownedCharacter,
  ownedRunner,
  requireGm,
  type ActorLike,
} from "../play/rights.ts";
import * as session from "../play/session.ts";
import { awardLegendDice } from "../play/skills/no-roll.ts";
import { followerOf } from "../play/follow-up.ts";
import { ATTRIBUTES } from "../rules/pools/tables.ts";
import { CATEGORIES } from "../rules/skills/categories.ts";
import { choose, first, someoneAt, uuidOf, withDefaults, type Asking, type Posted } from "./choose.ts";
import { answerPoolRequest, type PoolOptions } from "./pool-tests.ts";
import { answerSkillRequest, type SkillOptions } from "./skill-rolls.ts";

/** One actor, several, or (left out) the party. */
export type Several = ActorLike | ActorLike[];

export const several = (who: Several, game?: Game): OurActor[] =>
  who ? [who].flat().map(existing) : party(game);
const uuids = (actors: readonly Actor[]): string[] => actors.map(({ uuid }) => uuid);

export interface RequestOptions extends Partial<Omit<RequestChoices, "mode">>, Asking {
  actors?: Several;
  /** P21: demands the roll as a Setup for this character. */
  setupFor?: ActorLike;
}

type RequestForm = RequestChoices & { actors: string[]; setupFor: string };

const REQUEST_DEFAULTS = {
  task: "",
  skill: "",
  category: "",
  longShot: false,
  unskilled: false,
  advantage: 0,
  test: "",
  attribute: "",
  second: "",
  dice: 0,
  modifier: 0,
  threshold: null,
  hidden: false,
};

function skillRequestFields(known: Map<string, string>): Fields {
  const nets = [
    [0, "plain"],
    [1, "advantage"],
    [-1, "disadvantage"],
  ].map(([by, net]) => ({ value: String(by), label: t(`Net.${net}`) }));
  return [
    field("text", "skill", { half: true, suggestions: [...known.keys()] }),
    select("category", optionsOf("Category", CATEGORIES, "–"), { half: true }),
    select("advantage", nets, { half: true }),
    select("setupFor", actorOptions(inSight("skills"), "–"), { half: true }),
    field("checkbox", "longShot", { half: true }),
    field("checkbox", "unskilled", { half: true }),
  ];
}

function poolRequestFields({ test, attribute }: RequestForm): Fields {
  return [
    select("test", optionsOf("Test", TESTS, t("Dialog.noSkill")), { half: true }),
    select("attribute", optionsOf("Attribute", ATTRIBUTES, "–"), { half: true }),
    !test &&
      (attribute
        ? select("second", optionsOf("Attribute", ATTRIBUTES, "–"), { half: true })
        : field("number", "dice", { half: true })),
    field("number", "modifier", { half: true, label: t("Field.situation") }),
    field("number", "threshold", { half: true, optional: true }),
    field("checkbox", "hidden", { half: true }),
  ];
}

/** Asks one, several or all characters for a roll. */
export async function requestRoll(options: RequestOptions = {}): Posted {
  requireGm();
  const hinted =
    options.game ??
    (options.skill ? "skills" : options.test || options.attribute || options.dice ? "pools" : undefined);
  const [sample] = several(options.actors, hinted);
  const played: Game = sample
    ? gameOfType(typeOf(sample))
    : (hinted ?? (plays("skills") ? "skills" : "pools"));
  const asked = several(options.actors, played);
  const held = party("skills").flatMap((actor) => itemsOf(actor, "skill"));
  const known = new Map([
    ...held.map(({ name, system }) => [name, system.category] as const),
    ...(await knownSkills()),
  ]);
  const values: RequestForm = {
    ...withDefaults(REQUEST_DEFAULTS, options),
    game: played,
    mode: modeNamed(options.mode ?? "public"),
    actors: uuids(asked),
    setupFor: uuidOf(options.setupFor),
  };
  values.category ||= knownCategory(known, values.skill);

  const question: Question<RequestForm> = {
    title: t("Button.request"),
    game: played,
    page: "whenToRoll",
    pageLabel: t("Button.whenToRoll"),
    confirm: () => t("Dialog.ask"),
    fields: (form) => [
      !options.actors &&
        !hinted &&
        plays("skills") &&
        plays("pools") &&
        field("radios", "game", { options: optionsOf("Game", ["skills", "pools"]) }),
      field("checks", "actors", {
        options: actorOptions([...new Set([...several(options.actors, form.game), ...party(form.game)])]),
      }),
      ...(form.game === "skills" ? skillRequestFields(known) : poolRequestFields(form)),
      select("mode", optionsOf("Mode", MODES), { half: true }),
      field("text", "task"),
    ],
    adjust(form, changed) {
      if (changed === "game") Object.assign(form, { actors: uuids(party(form.game)), setupFor: "" });
      if (changed === "skill") form.category = knownCategory(known, form.skill) || form.category;
      if (changed === "test" || changed === "attribute") Object.assign(form, { dice: 0, second: "" });
    },
    check: (form) => void requestFacts(form.actors.map(existing), form),
  };
  const chosen = await choose(question, values, options);
  return chosen && request(chosen.actors.map(existing), chosen, someoneAt(chosen.setupFor));
}

/** Makes the roll that a request asks of this actor: by default, the first of the user's who has yet to. */
export async function answerRequest(
  message: ChatMessage,
  who?: ActorLike,
  options: SkillOptions & PoolOptions = {},
): Posted {
  const { root } = requireThread(message);
  if (root.type !== "request") throw new Refusal("outOfTurn");
  const asked = root.facts.asked.map(({ actor }) => actor);
  const mine = asked.filter(actsFor);
  const actor = owned(
    who ?? mine.find((uuid) => !followerOf({ card: root, as: "request" }, uuid)) ?? first(mine),
  );
  if (!asked.includes(actor.uuid)) throw new Refusal("notAsked", { name: nameOf(actor) });
  return isCharacter(actor)
    ? answerSkillRequest(root, actor, options)
    : answerPoolRequest(root, actor, options);
}

/** Ends the game session. Straight after the last one ended it does nothing, unless `force` is set. */
export async function endSession(options: Asking & { force?: boolean } = {}): Posted {
  requireGm();
  const number = settings.session.get();
  const again = session.justEnded();
  const lists = party().map((actor) => {
    const now = describe(foresee(actor, session.sessionChanges(actor)).effects);
    const earlier = session
      .gainsOf(actor)
      .filter(({ audience }) => mayRead(audience))
      .map(gainText);
    const items = present([
      now.length && t("Dialog.gainsNow", { gains: now.join(", ") }),
      earlier.length && t("Dialog.gainedEarlier", { gains: earlier.join(", ") }),
    ]);
    return { title: nameOf(actor), items: items.length ? items : [t("Card.nothingNew")] };
  });
  const question: Question<{ force: boolean }> = {
    title: t("Button.endSession"),
    intro: () => t("Dialog.endSession", { number }),
    confirm: () => t("Button.endSession"),
    fields: () => [again && field("checkbox", "force")],
    preview: () => ({ lists, warnings: again ? [{ text: t("Refusal.justEnded") }] : [] }),
    check({ force }) {
      if (again && !force) throw new Refusal("justEnded");
    },
  };
  if (again && !options.force && options.dialog === false) return warn(t("Refusal.justEnded")) ?? null;
  return (await choose(question, { force: options.force ?? false }, options)) && session.endSession(number);
}

export interface AwardOptions extends Asking {
  amount?: number;
  /** For Edge: "play" or "social". */
  reason?: string;
  note?: string;
}

async function chooseAward(
  played: Game,
  who: Several,
  options: AwardOptions,
): Promise<{ actors: string[]; amount: number; reason: string; note: string } | null> {
  requireGm();
  const given = several(who, played);
  const title = t(played === "pools" ? "Button.awardEdge" : "Button.awardLegendDie");
  const values = { ...withDefaults({ amount: 1, reason: "play", note: "" }, options), actors: uuids(given) };
  const question: Question<typeof values> = {
    title,
    game: played,
    page: played === "pools" ? "edge" : "legendDice",
    confirm: () => title,
    fields: () => [
      field("checks", "actors", { options: actorOptions([...new Set([...given, ...party(played)])]) }),
      played === "pools" && field("radios", "reason", { options: optionsOf("Award", edge.AWARD_REASONS) }),
      field("number", "amount", { half: true }),
      field("text", "note", { half: true }),
    ],
    check({ actors }) {
      if (!actors.length) throw new Refusal("nobody");
    },
  };
  return choose(question, values, options);
}

/** S8 */
export async function awardEdge(who?: Several, options: AwardOptions = {}): Posted {
  const chosen = await chooseAward("pools", who, options);
  return chosen && edge.awardEdge(chosen.actors.map(ownedRunner), chosen.amount, chosen.reason, chosen.note);
}

/** P12 */
export async function awardLegendDie(who?: Several, options: AwardOptions = {}): Posted {
  const chosen = await chooseAward("skills", who, options);
  return chosen && awardLegendDice(chosen.actors.map(ownedCharacter), chosen.amount, chosen.note);
}

/** S6. A player can declare it for their own runners. */
export async function letTimePass(who?: Several): Posted {
  const runners = several(who, "pools").map(ownedRunner);
  if (!runners.length) throw new Refusal("nobody");
  return tests.letTimePass(runners);
}

/** S9 */
export const startConfrontation = async (who?: Several): Promise<Combat> =>
  initiative.startConfrontation(several(who, "pools"));
