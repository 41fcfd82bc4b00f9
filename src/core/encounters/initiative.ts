// Rolls initiative, for the tracker and for sheets, and draws its card. The dice, the score and the ties are each
// game's own.
import { isOurs, nameOf, type OurActor } from "../actors/model.ts";
import { requireOwned, someone, type ActorLike } from "../actors/rights.ts";
import { facesField } from "../cards/card.ts";
import type { CardKind } from "../cards/kinds.ts";
import { plainDice } from "../dice/faces.ts";
import { throwDice } from "../dice/throws.ts";
import { withDefaults, type Asking, type Posted } from "../forms/choose.ts";
import { confirmed } from "../forms/form.ts";
import { signedField, textField } from "../foundry/fields.ts";
import { signed, t } from "../foundry/language.ts";
import { selectedMode } from "../foundry/modes.ts";
import type { InitiativeFacts } from "../game-parts.ts";
import { gameIdOf, gameOf, games } from "../games.ts";
import { addressFor, mayInspect, type Address } from "../threads/audience.ts";
import { post } from "../threads/post.ts";
import { combatantOf, isSecret } from "./confrontation.ts";
import { shiftDueTo, storing } from "./scores.ts";
import { isAtTheTop } from "./turn-order.ts";
import { groupOf } from "./turns.ts";

export const INITIATIVE_CARD: CardKind<"initiative"> = {
  schema: () =>
    Object.assign(
      {
        game: textField(),
        dice: facesField(),
        bonus: signedField(),
        shift: signedField(),
        group: textField(),
      },
      ...games.all.map(({ initiative }) => initiative.schema?.()),
    ),
  view({ root: { facts } }) {
    const detail = mayInspect(facts.actor) ? t("Card.bonus", { by: signed(facts.bonus) }) : "";
    const card = {
      game: facts.game,
      what: facts.group ? `${t("Label.initiative")}: ${facts.group}` : t("Label.initiative"),
      rows: [{ dice: plainDice(facts.dice), detail }],
    };
    // The card of a game that is not installed still shows its dice.
    const rules = games.find(facts.game)?.initiative;
    if (!rules) return card;
    const score = rules.scoreOf(facts);
    const sub = facts.shift ? t("Card.shifted", { score: score + facts.shift }) : undefined;
    return rules.view(facts, { ...card, outcome: { word: String(score), sub, tone: "open" } });
  },
};

/** A hidden combatant's roll is for the GM alone. */
export const initiativeAddress = (actor: Actor, combatant = combatantOf(actor)): Address =>
  addressFor(isSecret(combatant) ? "gm" : selectedMode(), actor.uuid);

/** Throws an actor's dice. The score is as rolled: the tracker adds any shift. */
export async function throwInitiative(
  actor: OurActor,
  blind: boolean,
): Promise<{ rolls: Roll[]; facts: InitiativeFacts; score: number }> {
  const rules = gameOf(actor).initiative;
  const { dice, bonus, facts: own } = rules.rollOf(actor);
  const { rolls, faces } = await throwDice(`${dice}d6`, blind);
  const facts = { ...own, game: gameIdOf(actor), dice: faces, bonus, shift: shiftDueTo(actor) };
  return { rolls, facts, score: rules.scoreOf(facts) };
}

export async function storeScores(
  combat: Combat,
  rolled: readonly { combatant: Combatant; score: number }[],
): Promise<void> {
  const updates = rolled.map(({ combatant, score }) => storing(combatant, score));
  // Even a second roll decides who goes first, until someone has had a turn.
  await combat.updateEmbeddedDocuments("Combatant", updates, isAtTheTop(combat) ? { combatTurn: 0 } : {});
}

export async function rollInitiative(actor: OurActor, combatant = combatantOf(actor)): Promise<ChatMessage> {
  const address = initiativeAddress(actor, combatant);
  const { rolls, facts, score } = await throwInitiative(actor, address.blind);
  if (combatant?.parent) await storeScores(combatant.parent, [{ combatant, score }]);
  const group = combatant && groupOf(combatant)?.name;
  return post(
    {
      type: "initiative",
      by: someone(actor),
      label: { key: "initiative" },
      facts: { ...facts, group },
      rolls,
    },
    address,
  );
}

/** The command. With `dialog`, as from a sheet, it asks before it replaces a score. */
export async function rollInitiativeFor(who: ActorLike, options: Asking = {}): Posted {
  const actor = requireOwned(who);
  const combatant = combatantOf(actor);
  const score = combatant?.initiative ?? null;
  if (combatant && score !== null && withDefaults({ dialog: false }, options).dialog) {
    const intro = t("Dialog.rollAgain", { name: groupOf(combatant)?.name || nameOf(actor), score });
    if (!(await confirmed(t("Label.initiative"), intro, t("Dialog.replaceScore"), gameIdOf(actor))))
      return null;
  }
  return rollInitiative(requireOwned(who));
}

/** A formula's dice with a bonus after them. */
export const withBonus = (dice: string, bonus: number): string =>
  `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;

/** Negative if `a` acts first. */
export function breakTie(a: Actor | null, b: Actor | null): number {
  const [ofA = [], ofB = []] = [a, b].map((actor) =>
    isOurs(actor) ? gameOf(actor).initiative.tieBreakers?.(actor) : [],
  );
  const longer = ofA.length > ofB.length ? ofA : ofB;
  return longer.map((_, index) => (ofB[index] ?? 0) - (ofA[index] ?? 0)).find(Boolean) ?? 0;
}
