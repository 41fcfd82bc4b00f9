// What an attack's card stores. post.ts writes these facts, and card.ts and consequences.ts read them.
import { someoneFields } from "../../../core/cards/card.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  optionalBooleanField,
  textField,
} from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { poolFacesField, procedureFields, type PoolThread } from "../procedures/facts.ts";
import type { Harm } from "../rules/attack-procedure.ts";

export const attackFacts = () => ({
  ...procedureFields(),
  weapon: textField(),
  range: textField(),
  firingMode: textField(),
  rating: integerField(),
  damage: integerField(),
  stun: booleanField(),
  element: textField(),
  /** Null on the card of a release that did not store it. */
  isMelee: optionalBooleanField(),
  /** It ignores a spirit's immunity (M13). */
  isMagical: booleanField(),
  isAstral: booleanField(),
  favours: textField(),
  /** It earns its attacker no Edge, as from cover (C3). */
  forfeitsEdge: booleanField(),
  moreFaces: listField(poolFacesField()),
  /** The names of its tactics, as keys under `LE`. */
  tactics: listField(textField()),
  /** Who was at the controls of a vehicle that attacks. The Edge is theirs. */
  driver: groupField(someoneFields()),
  /** The uuids of the targets that its kind of damage cannot harm (V1). */
  immune: listField(textField()),
});

export type AttackThread = PoolThread<"attack", Harm[]>;

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    attack: FactsOf<typeof attackFacts>;
  }
}

declare module "../../../core/threads/thread.ts" {
  interface Threads {
    attack: AttackThread;
  }
}

export const damageText = (damage: number, stun: boolean): string =>
  t(stun ? "Card.stunDamage" : "Card.physicalDamage", { damage });
