// What applying a spell does: to each subject, and to its caster (M3, M5 to M8). The spell's card asks here.
import type { Facts } from "../../../../core/cards/card.ts";
import type { ApplyChoices, Consequence } from "../../../../core/ledger/consequence.ts";
import { slotOf } from "../../../../core/ledger/rules/receipt.ts";
import { hitOn, type Harming } from "../../combat/harm.ts";
import { withMorale } from "../../groups/morale.ts";
import { healing } from "../../healing/wounds.ts";
import type { Harm } from "../../rules/attack-procedure.ts";
import { repliesBehind } from "../../rules/thread.ts";
import { forRunner, type Runner } from "../../runner/model.ts";
import { inflict } from "../../statuses/changes.ts";
import { drainConsequences, sustaining } from "../../drain/card.ts";
import { isAttack, isSustained } from "../rules/spells.ts";
import type { Cast } from "../../rules/sustaining.ts";
import type { SpellThread } from "./facts.ts";

/** What a spell that is over at once leaves behind on one subject. */
function leftOn(
  actor: Runner,
  { spell, anyway }: Facts<"spell">,
  harm: Harm,
  choices: ApplyChoices,
): Harming {
  const { netHits, damage, boxes } = harm;
  const { stun, element, status, isVariant } = spell;
  if (netHits === null) return { changes: [] };
  if (isAttack(spell))
    return damage === null || boxes === null
      ? { changes: [] }
      : hitOn(actor, { boxes, netHits, damage, stun, element }, choices);
  const given = status && netHits ? inflict(actor, status, { level: netHits, isVariant }) : [];
  const healed =
    spell.heals && healing("heal", netHits, actor, { ...choices, anyway: anyway || choices.anyway });
  return healed ? { ...healed, changes: [...healed.changes, ...given] } : { changes: given };
}

function castOf({ root, state }: SpellThread): Cast {
  const { name, img, rules, status, isVariant, amount, unit } = root.facts.spell;
  const { harms, netHits: hits, drain } = state.outcome;
  const subjects = harms.flatMap(({ opponent, netHits }) =>
    opponent.actor && netHits ? { actor: opponent.actor, name: opponent.name, hits: netHits } : [],
  );
  const gifts = { rules, status, isVariant, amount, unit };
  return { id: root.id, caster: root.facts.actor, name, img, drain: drain ?? 0, hits, subjects, ...gifts };
}

export function spellConsequences(thread: SpellThread, choices: ApplyChoices): Consequence[] {
  const { root, state, awaits, counted } = thread;
  const { facts } = root;
  const [slot, label] = [slotOf(root.id, "apply"), { key: "named", name: facts.spell.name }];
  const { taken, harms } = state.outcome;
  // All of a sustained spell is its caster's to apply, in one go, once everyone has rolled.
  if (isSustained(facts.spell))
    return withMorale(
      taken && !awaits.length
        ? forRunner(facts, slot, label, (caster) => ({
            ...sustaining(caster, castOf(thread), taken, choices),
            closes: counted,
          }))
        : [],
    );

  const ofSubjects = harms.flatMap((harm) =>
    forRunner(harm.opponent, slot, label, (actor) => ({
      ...leftOn(actor, facts, harm, choices),
      closes: repliesBehind(state, harm.opponent.actor),
      leadersHits: harm.hits,
    })),
  );
  return withMorale([...ofSubjects, ...drainConsequences(thread, state.outcome, choices)]);
}
