// The figures of a device or a living persona, as files and stat blocks write them.
import { byId, idsOf } from "../../../../../core/rules/common.ts";
import { inRows, type JsonNode } from "../../../import/readers/json-node.ts";
import { figuresAfter } from "../../../import/readers/prose.ts";

/** Each figure's keys in files, and its labels in text. */
const FIGURES = {
  rating: { keys: "deviceRating devRating matrix.deviceRating", label: "Device Rating|Gerätestufe|DR|GS" },
  attack: { keys: "attack a", label: "Attack|Angriff|A" },
  sleaze: { keys: "sleaze s", label: "Sleaze|Schleicher|S" },
  dataProcessing: { keys: "dataProcessing d", label: "Data Processing|Datenverarbeitung|DP|D" },
  firewall: { keys: "firewall f", label: "Firewall|FW|F" },
  slots: { keys: "concurrentPrograms progSlots", label: "Slots|Programs|Programm(?:e|plätze)" },
};
export type Figure = keyof typeof FIGURES;
export const FIGURE_IDS = idsOf(FIGURES);

export function figuresIn(rows: readonly JsonNode[], text: string): Record<Figure, number | undefined> {
  // "A/S 5/4", "D/F 3/1" and "ASDF 5/4/3/1" give several at once.
  const [attack, sleaze, ...rest] = figuresAfter(text, "A/?S(?:/?D/?F)?");
  const [dataProcessing, firewall] = rest.length ? rest : figuresAfter(text, "DP?/FW?");
  const together: Partial<Record<Figure, number>> = { attack, sleaze, dataProcessing, firewall };
  return byId(FIGURE_IDS, (id) => {
    const { keys, label } = FIGURES[id];
    return inRows(rows, ...keys.split(" ")) ?? together[id] ?? figuresAfter(text, label)[0];
  });
}
