// What a spirit stores. It is a runner whose figures are worked out from its type and its Force (M12).
import { typeOf, type With } from "../../../../core/foundry/documents.ts";
import { extendModel, integerField, listField, textField } from "../../../../core/foundry/fields.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import { idsOf } from "../../../../core/rules/common.ts";
import type { OwnBases } from "../../rules/runner.ts";
import { POOL_SKILLS } from "../../rules/tables.ts";
import { edgeField } from "../../runner/fields.ts";
import { RunnerData } from "../../runner/model.ts";
import { endIfSpent, servantFields } from "../../servants/servants.ts";
import { powersOfSpirit } from "../rules/spirit-powers.ts";
import {
  attackOfSpirit,
  MOST_FORCE,
  OWN_ATTRIBUTES,
  skillsOfSpirit,
  spiritRow,
  statsOfSpirit,
  type SpiritKind,
} from "../rules/spirits.ts";

export const USUAL_SPIRIT: SpiritKind = { type: "air", force: 3 };

/** The id of the weapon that stands for a spirit's own attack. Its stored figures are only for a copy of it. */
export const OWN_ATTACK = "spiritsOwnAttack";

export const attackName = (type: string): string => term("SpiritAttack", spiritRow(type).attack);
export const spiritName = (type: string): string => term("SpiritName", type);
export const kindText = ({ type, force }: SpiritKind): string =>
  t("Spirit.kind", { name: spiritName(type), force });

export class SpiritData extends extendModel(RunnerData, () => ({
  type: textField(USUAL_SPIRIT.type),
  force: integerField(USUAL_SPIRIT.force, 1, MOST_FORCE),
  optionalPowers: listField(textField()),
  /**
   * What a banishing must take from one that nobody summoned: its Force, unless it is made with another figure. A
   * summoned one's are in its summoner's ledger.
   */
  services: integerField(),
  ...servantFields(),
  edge: edgeField(),
})) {
  /** Here and not in the base data, so that an Active Effect can change the Force. */
  override prepareDerivedData(): void {
    const { type, force, attributes, skills } = this;
    const stats = statsOfSpirit(this);
    for (const id of OWN_ATTRIBUTES) attributes[id].base = stats[id];
    attributes.magic.base = force;
    for (const id of idsOf(POOL_SKILLS)) skills[id].rank = skillsOfSpirit(type).includes(id) ? force : 0;
    Object.assign(this, { essence: force, singleMonitor: true });
    // It has no Power Points, and where a tradition's attribute counts, it has its Force.
    Object.assign(this.awakened, { path: "magician", attribute: "charisma" });

    const attack = this.parent.items.get(OWN_ATTACK);
    if (attack) {
      // Exotic Weapons need a specialisation that names the weapon.
      skills.exoticWeapons.specialisation = attack.name = attackName(type);
      Object.assign(attack.system, attackOfSpirit(this));
    }
    super.prepareDerivedData();
    endIfSpent(this, this.services, t("Spirit.banished"));
  }

  override get bases(): OwnBases {
    const stats = statsOfSpirit(this);
    return {
      initiative: stats.initiative,
      initiativeDice: stats.initiativeDice,
      "initiative:astral": stats.astralInitiative,
      "initiativeDice:astral": stats.astralDice,
      physicalBoxes: stats.boxes,
      overflowBoxes: 0,
    };
  }

  get powers(): string[] {
    return powersOfSpirit(this, this.optionalPowers);
  }
}

export type Spirit = With<Actor, SpiritData>;

export const isSpirit = (actor: Actor | null | undefined): actor is Spirit =>
  !!actor && typeOf(actor) === "spirit";
