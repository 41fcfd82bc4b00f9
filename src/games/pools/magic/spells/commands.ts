// The command behind a spell's row and `api.castSpell`: it asks for subjects, amp and area, and then posts.
import { targeted } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../../core/actors/rights.ts";
import { targetedBy } from "../../../../core/actors/sides.ts";
import { requireHeld, wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import { MOST_LISTED, uuidsOf, withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { list, wholeNumber } from "../../../../core/rules/input.ts";
import { asPatient, likeliestPatient } from "../../healing/patients.ts";
import { boxesIn, openTo } from "../../rules/healing.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { chooseTest, testForm, type TestOptions } from "../../tests/choose.ts";
import { DRAIN_CHOICES, postWithDrain } from "../../drain/post.ts";
import { isResisted, MOST_ADJUSTMENTS } from "../rules/spells.ts";
import type { Aimed } from "./area.ts";
import { castingPool, prepareSpell, type SpellChoices, type SpellForm } from "./cast.ts";
import { spellDialog } from "./dialog.ts";
import type { SpellItem } from "./model.ts";
import { caughtBy } from "./subjects.ts";

export interface SpellOptions extends TestOptions, Partial<SpellChoices> {
  /** For an area, its middle. By default the user's target, or for a spell that helps, the caster. */
  target?: ActorLike;
  /** Just these, whoever else stands in the area; an empty list for nobody. */
  targets?: ActorLike[] | Set<ActorLike>;
}

/** Sorcery is for the Awakened, and for those who have learned it. No dialog could change that. */
export function requireSorcery(actor: Runner, test: string): void {
  const { stats, skills } = actor.system;
  if (!stats.attributes.magic) throw new Refusal("magic", { name: nameOf(actor), test });
  if (!skills.sorcery.rank) throw new Refusal("untrained", { name: nameOf(actor), test: t("Test.sorcery") });
}

/** An enemy is never the guess for a spell that helps, nor the caster for one that is resisted. */
function likelySubjects(actor: Runner, { system }: SpellItem): Actor[] {
  if (isResisted(system)) return targeted("pools").filter((other) => other !== actor);
  if (system.heals) return [likeliestPatient(actor, (other) => boxesIn(openTo("heal", asPatient(other))))];
  // An area such as darkness falls wherever it is aimed.
  const aimedAt = system.range === "area" ? targeted("pools") : targetedBy(actor, "ally");
  return aimedAt.length ? aimedAt : [actor];
}

function aimOf(actor: Runner, item: SpellItem, options: SpellOptions, enlargements: number): Aimed {
  if (options.object) return { target: "", targets: [] };
  // `game.user.targets` is a Set.
  const given = options.targets instanceof Set ? [...options.targets] : options.targets;
  if (given) {
    const targets = list("targets", given, MOST_LISTED).map((one) => requireActor(one).uuid);
    return { target: targets[0] ?? "", targets };
  }
  const likely = uuidsOf(options.target ? [requireActor(options.target)] : likelySubjects(actor, item));
  const [target = ""] = likely;
  if (item.system.range !== "area") return { target, targets: likely.slice(0, 1) };
  const caught = caughtBy(
    actor,
    item,
    target,
    wholeNumber("enlargements", enlargements, 0, MOST_ADJUSTMENTS),
  );
  return { target, targets: [...new Set([...likely, ...caught])] };
}

/** Casts a spell, and resists its Drain. Its subjects then answer from the card. */
export async function castSpell(who: ActorLike, given: ItemLike, options: SpellOptions = {}): Posted {
  const actor = ownedRunner(who);
  const item = requireHeld(actor, "spell", wantedItem("spell", actor, given));
  requireSorcery(actor, item.name);

  const usual: SpellChoices = {
    ...DRAIN_CHOICES,
    amp: 0,
    enlargements: 0,
    object: "",
    raise: "body",
    mostHits: item.system.mostHits,
    anyway: false,
  };
  const choices = withDefaults(usual, options);
  const aimed = aimOf(actor, item, options, choices.enlargements);
  const { specialty, test } = castingPool(actor, item.system);
  const pool = { test, attribute: "", second: "", dice: 0, tries: 0 };
  const values: SpellForm = { ...testForm(actor, { specialty, ...options, ...pool }), ...choices, ...aimed };
  if (!options.foe && aimed.target !== actor.uuid) values.foe = aimed.target;
  const chosen = await chooseTest(spellDialog(actor, item), values, options, "spell");
  return chosen && postWithDrain(ownedRunner(actor), prepareSpell(ownedRunner(actor), item, chosen), chosen);
}
