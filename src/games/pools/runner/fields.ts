// What an actor of the dice-pool game stores.
import {
  booleanField,
  groupField,
  integerField,
  listField,
  mapField,
  numberField,
  signedField,
  textField,
} from "../../../core/foundry/fields.ts";
import { byId, idsOf } from "../../../core/rules/common.ts";
import { MOST_EDGE } from "../rules/edge.ts";
import { MOST_PROFESSIONAL_RATING } from "../rules/groups.ts";
import { ATTRIBUTES, MATRIX_ATTRIBUTES, POOL_SKILLS, SPECIAL_ATTRIBUTES } from "../rules/tables.ts";

const monitor = () => groupField({ value: integerField(), bonus: signedField() });

/** `rank` is the Edge attribute. A new runner has 1, and what is no person has none. */
export const edgeField = (usual = 0) =>
  groupField({ value: integerField(usual, 0, MOST_EDGE), rank: integerField(usual, 0, MOST_EDGE) });

export const runnerFields = () => ({
  attributes: groupField(
    byId(ATTRIBUTES, (id) =>
      groupField({
        base: integerField(SPECIAL_ATTRIBUTES.includes(id) ? 0 : 1, 0, 99),
        bonus: signedField(),
      }),
    ),
  ),
  essence: numberField(6),
  /** What a runner with Magic is: see magic/rules/traditions.ts. */
  awakened: groupField({
    tradition: textField(),
    attribute: textField(),
    path: textField(),
    devoted: integerField(0, 0, 99),
    grade: integerField(0, 0, 99),
  }),
  /** How their persona is set up, and the noise around it: see matrix/rules. `stored` is a Configurator's order. */
  matrix: groupField({
    order: listField(textField()),
    stored: listField(textField()),
    bonus: groupField(byId(MATRIX_ATTRIBUTES, () => integerField(0, 0, 99))),
    distance: textField("close"),
    zone: integerField(0, 0, 99),
    jamming: integerField(0, 0, 99),
  }),
  /** The target that their list of Matrix actions shows. */
  matrixTarget: textField(),
  skills: groupField(
    byId(idsOf(POOL_SKILLS), () =>
      groupField({
        rank: integerField(0, 0, 99),
        bonus: signedField(),
        specialisation: textField(),
        expertise: textField(),
      }),
    ),
  ),
  knowledge: textField(),
  languages: textField(),
  initiative: groupField({ bonus: signedField(), dice: integerField(1, 1, 5), astral: booleanField() }),
  /** They project, or are a spirit with no body. `initiative.astral` changes initiative alone. */
  astralForm: booleanField(),
  defenseBonus: signedField(),
  edge: edgeField(1),
  karma: integerField(),
  /** All the Karma that they have earned, spent or not. */
  totalKarma: integerField(),
  nuyen: integerField(0, 0, 999_999_999),
  reputation: signedField(),
  heat: integerField(),
  /** It sets how far Karma can raise their attributes (K5). */
  metatype: textField(),
  /** What the last import said, so that the next changes only what its file changed. */
  imported: groupField({
    name: textField(),
    edge: integerField(),
    karma: integerField(),
    snapshot: textField(),
    /** Which actor each of the file's vehicles became: see vehicles/import/fleet.ts. */
    fleet: textField(),
  }),
  /** The data of vehicles that have come with them, and wait to be made: see vehicles/garage.ts. */
  garage: mapField(textField()),
  physical: monitor(),
  stun: monitor(),
  overflowBonus: signedField(),
  professionalRating: integerField(0, 0, MOST_PROFESSIONAL_RATING),
  /** One monitor takes both kinds of damage (C11). */
  singleMonitor: booleanField(),
  /** A grunt's group, and the scene that it is on: see groups/members.ts. */
  group: groupField({ id: textField(), name: textField(), scene: textField() }),
});
