// Asks for a roll, and answers such a request. Each game brings its own half of the dialog.
import { party } from "../../core/actors/at-hand.ts";
import { nameOf, type OurActor } from "../../core/actors/model.ts";
import {
  actsFor,
  requireActor,
  requireGm,
  requireOwned,
  someone,
  type ActorLike,
} from "../../core/actors/rights.ts";
import { NOBODY, updateCard, type Card, type Someone } from "../../core/cards/card.ts";
import { userText } from "../../core/forms/arguments.ts";
import {
  actorsOrParty,
  askUnlessSkipped,
  firstToAct,
  uuidsOf,
  withDefaults,
  type Asking,
  type Posted,
  type Several,
} from "../../core/forms/choose.ts";
import { actorOptions, field, select } from "../../core/forms/common-fields.ts";
import { optionsOf, type Option } from "../../core/forms/fields.ts";
import type { Question } from "../../core/forms/question.ts";
import { t } from "../../core/foundry/language.ts";
import { MODES, requireMode, type Mode } from "../../core/foundry/modes.ts";
import { Refusal } from "../../core/foundry/refusal.ts";
import type { RequestFacts, RequestForm } from "../../core/game-parts.ts";
import { gameIdOf, gameOf, games } from "../../core/games.ts";
import { flag, oneOf } from "../../core/rules/input.ts";
import { playedGames } from "../../core/settings.ts";
import { addressFor } from "../../core/threads/audience.ts";
import { isUnfollowed } from "../../core/threads/follow-up.ts";
import { threadOfKind } from "../../core/threads/lookup.ts";
import { post } from "../../core/threads/post.ts";
import { isGone } from "../../core/threads/verdicts.ts";

/** Those whom a request is still waiting for. */
export const stillAsked = (card: Card<"request">): Someone[] =>
  card.facts.asked.filter(({ actor }) => !isGone(actor) && isUnfollowed({ card, as: "request" }, actor));

/** Besides these, each game reads its own options. */
export interface RequestOptions extends Asking {
  actors?: Several;
  game?: string;
  task?: string;
}

interface RequestChoices {
  game: string;
  actors: string[];
  /** The mode of the rolls that answer it. */
  mode: Mode;
  task: string;
}

/** The game that the options name, or whose roll they describe. */
const gameMeantBy = (options: RequestOptions): string | undefined =>
  options.game == null
    ? games.entries.find(([, { request }]) => request.isMeantBy(options))?.[0]
    : oneOf("game", options.game, games.ids);

/** A request for private rolls is itself seen only by those asked. */
function postRequest(facts: Partial<RequestFacts>, { mode, actors }: RequestChoices): Promise<ChatMessage> {
  const address = addressFor(mode === "public" ? "public" : "gm", "", actors);
  return post({ type: "request", by: NOBODY, label: { key: "request" }, facts }, address);
}

/** Asks one, several or all characters for a roll. */
export async function requestRoll(options: RequestOptions = {}): Posted {
  requireGm();
  const meant = gameMeantBy(options);
  const [sample] = actorsOrParty(options.actors, meant);
  const played = sample ? gameIdOf(sample) : (meant ?? firstToAct(playedGames()));
  const asked = actorsOrParty(options.actors, played);
  // Every game's half is made ready, since the GM can change the game in the dialog.
  const forms = new Map<string, RequestForm<OurActor>>();
  for (const [id, { request }] of games.entries) forms.set(id, await request.form(options));
  const values: RequestChoices = Object.assign(
    {
      ...withDefaults({ task: "" }, options),
      game: played,
      mode: requireMode(options.mode ?? "public"),
      actors: uuidsOf(asked),
    },
    ...[...forms.values()].map((form) => form.values),
  );

  const factsOf = (chosen: RequestChoices): Partial<RequestFacts> => {
    const actors = chosen.actors.map(requireActor);
    if (!actors.length) throw new Refusal("nobody");
    const common = {
      game: chosen.game,
      asked: actors.map(someone),
      mode: chosen.mode,
      task: userText("task", chosen.task),
    };
    return { ...common, ...forms.get(chosen.game)?.facts(actors, chosen) };
  };
  const candidates = (chosen: RequestChoices): Option[] =>
    actorOptions([...new Set([...(options.actors ? asked : []), ...party(chosen.game)])]).map(
      ({ value, label }) => {
        const aptitude = forms.get(chosen.game)?.aptitude?.(requireActor(value), chosen);
        return { value, label: aptitude ? `${label} (${aptitude})` : label };
      },
    );
  const question: Question<RequestChoices> = {
    title: t("Button.request"),
    game: played,
    page: "whenToRoll",
    pageLabel: t("Button.whenToRoll"),
    confirm: () => t("Dialog.ask"),
    fields: (chosen) => [
      !options.actors &&
        !meant &&
        playedGames().length > 1 &&
        field("radios", "game", { options: optionsOf("Game", playedGames()) }),
      field("text", "task", { placeholder: t("Task.task") }),
      ...(forms.get(chosen.game)?.fields(chosen) ?? []),
      select("mode", optionsOf("Mode", MODES), { half: true }),
      field("checks", "actors", { options: candidates(chosen) }),
    ],
    adjust(chosen, changed) {
      if (changed === "game") chosen.actors = uuidsOf(party(chosen.game));
      for (const form of forms.values()) form.adjust(chosen, changed);
    },
    guess: (chosen) => forms.get(chosen.game)?.guess?.(chosen) ?? {},
    check: (chosen) => void factsOf(chosen),
  };
  const chosen = await askUnlessSkipped(question, values, options);
  return chosen && postRequest(factsOf(chosen), chosen);
}

/** Makes the roll that a request asks of this actor: by default, the first of the user's who has yet to. */
export async function answerRequest(message: ChatMessage, who?: ActorLike, options: Asking = {}): Posted {
  const { root } = threadOfKind(message, "request");
  const asked = root.facts.asked.map(({ actor }) => actor);
  const actor = requireOwned(
    who ?? stillAsked(root).find((other) => actsFor(other.actor))?.actor ?? firstToAct(asked.filter(actsFor)),
  );
  if (!asked.includes(actor.uuid)) throw new Refusal("notAsked", { name: nameOf(actor) });
  return gameOf(actor).request.answer(root, actor, options);
}

/** Stops waiting for those who have not answered, or with `closed` false waits for them again. */
export async function closeRequest(message: ChatMessage, closed = true): Promise<void> {
  requireGm();
  await updateCard(threadOfKind(message, "request").root, { "system.closed": flag("closed", closed) });
}
