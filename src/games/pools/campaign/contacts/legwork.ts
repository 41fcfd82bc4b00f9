// The command by which a runner asks a contact. It throws the contact's dice with the runner's, so it needs no GM (K2).
import { ownActors, party } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { byClick, whoActs } from "../../../../core/actors/who-acts.ts";
import { userText, wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { field, select } from "../../../../core/forms/common-fields.ts";
import { percent } from "../../../../core/forms/odds.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal, unlessRefused } from "../../../../core/foundry/refusal.ts";
import { findItem, itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { idsOf, normalisedName, withoutBlanks } from "../../../../core/rules/common.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { settings } from "../../../../core/settings.ts";
import { startThread } from "../../../../core/threads/follow-up.ts";
import { post } from "../../../../core/threads/post.ts";
import { throwPool } from "../../dice/throws.ts";
import { boughtHits } from "../../rules/dice.ts";
import { isRunner, ownedRunner, type Runner } from "../../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog, TestForm } from "../../tests/dialog.ts";
import { requireTeamwork, unrolledTest } from "../../tests/post.ts";
import { prepareTest, TEST_DEFAULTS, type TestContext } from "../../tests/prepare.ts";
import { rollTest } from "../../tests/roll.ts";
import { sumIn } from "../nuyen.ts";
import {
  chanceOfDepth,
  contactDice,
  DEPTHS,
  LEGWORK_POOL,
  loyaltyLine,
  MOST_DEPTH,
} from "../rules/legwork.ts";
import { MOST_NUYEN } from "../rules/standing.ts";
import { priceField } from "./bargain.ts";

type Contact = ItemOf<"contact">;
type Form = TestForm & { contact: string; topic: string; price: number; teamwork: boolean };

export interface LegworkOptions extends TestOptions, Partial<Pick<Form, "topic" | "price" | "teamwork">> {
  /** A contact, or a trade such as "fixer". */
  contact?: ItemLike;
}

/** The one who is named; or else the best connected of that trade, or of all. */
function contactOf(actor: Runner, named: ItemLike = ""): Contact | undefined {
  const wanted = wantedItem("contact", actor, named);
  const [best] = itemsOf(actor, "contact")
    .filter(({ system }) => normalisedName(system.trade).includes(normalisedName(wanted)))
    .sort((a, b) => b.system.connection - a.system.connection || b.system.loyalty - a.system.loyalty);
  return findItem(actor, "contact", wanted) ?? best;
}

function contactIn(form: Form): Contact {
  const contact = findItem(ownedRunner(form.actor), "contact", form.contact);
  if (!contact) throw new Refusal("itemGone");
  return contact;
}

const legworkContext = ({ system }: Contact): TestContext => ({
  modifiers: [loyaltyLine(system.loyalty)],
});

/** The runner's dice with this contact, before any choice in the dialog. */
export const legworkDice = (actor: Runner, contact: Contact): number =>
  unlessRefused(
    () => prepareTest(actor, { ...TEST_DEFAULTS, ...LEGWORK_POOL }, legworkContext(contact)).pool.size,
  ) ?? 0;

/** This user's own choice of runner, and then those of the party, the best placed first. */
function likeliestAskers(wanted?: ItemLike): Runner[] {
  const own = ownActors("pools").filter(isRunner);
  const selected = canvas?.tokens?.controlled.map(({ actor }) => actor) ?? [];
  const meant = own.filter((actor) => actor === game.user.character || selected.includes(actor));
  const reach = (actor: Runner): number => {
    const contact = contactOf(actor, wanted);
    return contact ? Math.min(legworkDice(actor, contact), contactDice(contact.system.connection)) : 0;
  };
  const members = party("pools");
  const others = own.filter((actor) => members.includes(actor) && !meant.includes(actor));
  return [...meant, ...others.sort((a, b) => reach(b) - reach(a))];
}

function oddsText(form: Form, contact: Contact): string {
  const { thrown, pool, roll } = prepareTest(ownedRunner(form.actor), form, legworkContext(contact));
  const sure = roll.method === "buy" ? boughtHits(pool.size) : MOST_DEPTH;
  const own = roll.method === "roll" ? thrown : { dice: 0, autoHits: sure };
  const chances = idsOf(DEPTHS).map((band) => [
    band,
    percent(chanceOfDepth(own, contact.system.connection, DEPTHS[band])),
  ]);
  return t("Legwork.odds", Object.fromEntries(chances));
}

function legworkDialog(title: string, rollers: readonly Runner[], wanted?: ItemLike): TestDialog<Form> {
  return {
    title,
    page: "legwork",
    rollers,
    fixed: POOL_FIELDS,
    context: (form) => legworkContext(contactIn(form)),
    needs: () => null,
    later: ({ teamwork }) => teamwork,
    first: (form) => [
      field("text", "topic"),
      select(
        "contact",
        itemsOf(ownedRunner(form.actor), "contact").map(({ id, name, system }) => ({
          value: id,
          label: withoutBlanks([name, system.trade]).join(" · "),
        })),
      ),
    ],
    last: () => [
      field("checkbox", "teamwork", { half: true }),
      game.user.isGM && { ...priceField(), more: true },
    ],
    adjust(form, changed) {
      if (changed === "actor") form.contact = contactOf(ownedRunner(form.actor), wanted)?.id ?? "";
    },
    preview(form) {
      const contact = contactIn(form);
      // The dice of assistants, and of a Big Speech, are not known yet.
      const hasOdds = settings.odds.get() && !form.teamwork && form.boost !== "bigSpeech";
      return {
        lines: withoutBlanks([
          t("Legwork.theyRoll", { name: contact.name, dice: contactDice(contact.system.connection) }),
          hasOdds && oddsText(form, contact),
        ]),
      };
    },
    check(form) {
      userText("topic", form.topic);
      wholeNumber("price", form.price, 0, MOST_NUYEN);
      requireTeamwork(form.teamwork, form);
    },
  };
}

/** Only the players' runners have any: a card must not name the GM's. */
const teammatesOf = ({ uuid, hasPlayerOwner }: Runner): Actor[] =>
  hasPlayerOwner ? party("pools").filter((other) => other.hasPlayerOwner && other.uuid !== uuid) : [];

function postLegwork(form: Form): Promise<ChatMessage> {
  const actor = ownedRunner(form.actor);
  const contact = contactIn(form);
  const { connection, loyalty } = contact.system;
  const { price, teamwork, mode } = form;
  return startThread({ actor: actor.uuid, mode }, async (address) => {
    const context = legworkContext(contact);
    const own = teamwork ? unrolledTest(actor, form, context) : await rollTest(actor, form, context, address);
    const theirs = await throwPool({ dice: contactDice(connection), wild: 0 }, address.blind);
    const facts = {
      roll: own.roll,
      contact: { id: contact.id, name: contact.name },
      faces: theirs.faces.dice,
      topic: userText("topic", form.topic),
      loyalty,
      price,
      teamwork,
      team: teammatesOf(actor).map(someone),
    };
    const label = { key: "legwork", name: contact.name };
    const rolls = [...own.rolls, ...theirs.rolls];
    return post({ type: "legwork", by: someone(actor), label, facts, rolls, cost: own.cost }, address);
  });
}

/** With nobody named, the dialog offers each of this user's runners who has such a contact. */
export async function legwork(who?: ActorLike, options: LegworkOptions = {}): Posted {
  const wanted = options.contact;
  const candidates = who ? [ownedRunner(who)] : likeliestAskers(wanted);
  const rollers = candidates.filter((actor) => contactOf(actor, wanted));
  if (!rollers[0]) {
    if (!who) throw new Refusal("nobodysContact");
    const words = { name: nameOf(ownedRunner(who)), contact: wantedItem("contact", null, wanted ?? "") };
    throw new Refusal(wanted ? "noSuchContact" : "noContact", words);
  }
  const likeliest = who || options.dialog !== false ? rollers[0] : await whoActs(rollers, byClick(false));
  const actor = ownedRunner(likeliest);
  const values: Form = {
    ...testForm(actor, { ...options, ...LEGWORK_POOL }),
    ...withDefaults({ topic: "", teamwork: false }, options),
    price: sumIn(options.price ?? 0),
    contact: contactOf(actor, wanted)?.id ?? "",
  };
  const title = withoutBlanks([rollers.length === 1 && nameOf(actor), t("Legwork.title")]).join(": ");
  const chosen = await chooseTest(legworkDialog(title, rollers, wanted), values, options, "legwork");
  return chosen && postLegwork(chosen);
}
