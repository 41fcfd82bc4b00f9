// What an aura holds, and the words for each of its layers (M16). A card keeps all of them as they were when it was
// read, since Edge can buy further hits, and shows only those that its hits reveal.
import type { Row } from "../../../../core/cards/view.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  numberField,
  textField,
  type DataField,
} from "../../../../core/foundry/fields.ts";
import { grouped, listed, t, term } from "../../../../core/foundry/language.ts";
import type { Runner } from "../../runner/model.ts";
import { levelOf } from "../../statuses/changes.ts";
import { implantsOf } from "../essence/essence.ts";
import { workingFoci } from "../foci/held.ts";
import { compared, healthOf, type AuraLayer } from "../rules/astral.ts";
import { isBodiless } from "./planes.ts";

const FULL_ESSENCE = 6;
const AILMENTS = ["unconscious", "poisoned", "nauseated", "fatigued"];
const MOODS = ["frightened", "panicked", "confused", "dazed", "surprised"];

export const auraField = () =>
  groupField({
    health: textField(),
    statuses: listField(textField()),
    isSpirit: booleanField(),
    hasImplants: booleanField(),
    implants: listField(textField()),
    essence: numberField(FULL_ESSENCE),
    magic: integerField(),
    /** How each stands to the reader's own. */
    compared: groupField({ essence: textField(), magic: textField() }),
    foci: listField(groupField({ name: textField(), force: integerField() })),
    isTechnomancer: booleanField(),
  });

type Aura = ReturnType<typeof auraField> extends DataField<infer T> ? T : never;

export function auraOf(subject: Runner, { system: reader }: Runner): Aura {
  const { stats, essence, essences, physical, stun } = subject.system;
  const { magic, resonance } = stats.attributes;
  const implants = implantsOf(subject).map(({ name }) => name);
  const shares = [
    physical.value / stats.monitors.physical,
    stun.value / (stats.monitors.stun || stats.monitors.physical),
  ];
  return {
    health: stats.state === "dead" ? "dead" : healthOf(...shares),
    statuses: [...AILMENTS, ...MOODS].filter((id) => levelOf(subject, id)),
    isSpirit: isBodiless(subject),
    hasImplants: implants.length > 0 || (!isBodiless(subject) && essences.lasting < FULL_ESSENCE),
    implants,
    essence,
    magic,
    compared: {
      essence: compared(essence, reader.essence),
      magic: compared(magic, reader.stats.attributes.magic),
    },
    foci: workingFoci(subject).map(({ name, system }) => ({ name, force: system.focus.force })),
    isTechnomancer: resonance > 0,
  };
}

const statusesAmong = (ids: readonly string[], { statuses }: Aura): string[] =>
  statuses.filter((id) => ids.includes(id)).map((id) => term("Status", id));

/** Essence, and Magic or Force for one who has any. */
const ratings = (aura: Aura, words: (id: "essence" | "magic") => string): Record<string, string> => ({
  "Field.essence": words("essence"),
  ...(aura.magic && { [aura.isSpirit ? "Focus.Field.force" : "Attribute.magic"]: words("magic") }),
});

/** What each layer shows, by the key of its heading. An exact figure takes the place of a comparison. */
const LAYERS: Record<AuraLayer, (aura: Aura) => Record<string, string>> = {
  nature: (aura) => ({
    "Aura.nature": t(aura.isSpirit ? "Aura.spirit" : aura.magic ? "Aura.awakened" : "Aura.mundane"),
    "Aura.health": [term("AuraHealth", aura.health), ...statusesAmong(AILMENTS, aura)].join(", "),
    "Aura.mood": statusesAmong(MOODS, aura).join(", ") || t("Aura.gmSays"),
  }),
  implants: ({ hasImplants, implants }) => ({
    "Aura.implants": listed(implants) || t(hasImplants ? "Aura.gmNames" : "Aura.none"),
  }),
  power: (aura) => ratings(aura, (id) => term("AuraCompared", aura.compared[id])),
  figures: (aura) => ({
    ...ratings(aura, (id) => grouped(aura[id])),
    "Focus.title": aura.foci.map(({ name, force }) => t("Focus.kind", { kind: name, force })).join(" · "),
  }),
  resonance: ({ isTechnomancer }) => ({ "Aura.technomancer": t(isTechnomancer ? "Aura.yes" : "Aura.no") }),
};

export function auraRows(aura: Aura, layers: readonly AuraLayer[]): Row[] {
  const shown: Record<string, string> = Object.assign({}, ...layers.map((layer) => LAYERS[layer](aura)));
  return Object.entries(shown).flatMap(([key, detail]) => (detail ? { name: `${t(key)}:`, detail } : []));
}
