// The Matrix compendium, with what deckers, technomancers and riggers carry, and the compendium of hosts.
import { z } from "zod";
import { actorPack } from "./actor-pack.mjs";
import { itemPack } from "./items.mjs";
import { rules } from "./rules.mjs";
import { count, named, paragraph, readSource, text } from "./sources.mjs";

/** @typedef {import("./pack.mjs").Sources} Sources */

const { byId, idsOf, MATRIX_ATTRIBUTES } = rules;
const DEVICE_FOLDERS = {
  commlink: "Commlinks",
  cyberdeck: "Cyberdecks",
  cyberjack: "Cyberjacks",
  console: "Command Consoles",
};

const rated = { description: paragraph, rating: count.min(1) };
const device = named({
  ...rated,
  ...byId([...MATRIX_ATTRIBUTES, "slots", "initiativeDice"], () => count.default(0)),
  essenceCost: z.number().positive().optional(),
});
const DEVICES = z.strictObject({
  ...byId(idsOf(DEVICE_FOLDERS), () => device),
  controlRig: named({ ...rated, essenceCost: z.number().positive() }),
});
const PROGRAMS = z.strictObject({
  programs: named({ description: paragraph, id: z.enum(rules.PROGRAM_IDS) }),
  autosofts: named({ ...rated, id: z.enum(rules.AUTOSOFTS) }),
});
const FORMS = named({ description: paragraph, id: z.enum(idsOf(rules.FORMS)) });

const HOSTS = named({
  concept: text,
  rating: count.min(1).max(rules.MOST_HOST_RATING),
  spread: z
    .strictObject(byId(MATRIX_ATTRIBUTES, () => count.max(3)))
    .refine((steps) => new Set(Object.values(steps)).size === 4, "Each step is used once"),
  ic: z.array(z.enum(idsOf(rules.IC_TYPES))),
  files: z.record(text, z.strictObject({ text, encryption: count.default(0), bomb: count.default(0) })),
  notes: paragraph,
});

/** @param {Sources} sources */
export function matrixPack(sources) {
  const { pack, add } = itemPack("matrix", "program", sources);
  const devices = readSource(sources.folder, "devices", DEVICES);
  for (const kind of idsOf(DEVICE_FOLDERS))
    for (const [name, written] of Object.entries(devices[kind]))
      add(name, { ...written, kind }, { as: "device", folder: DEVICE_FOLDERS[kind] });
  for (const [name, { rating, ...written }] of Object.entries(devices.controlRig)) {
    const modifiers = { rig: { target: "controlRig", value: rating } };
    add(name, { ...written, modifiers }, { as: "gear", tint: "vehicle", folder: "Control Rigs" });
  }

  const { programs, autosofts } = readSource(sources.folder, "programs", PROGRAMS);
  for (const [name, { id, ...written }] of Object.entries(programs)) {
    const isBasic = rules.BASIC_PROGRAMS.some((basic) => basic === id);
    const look = isBasic ? { folder: "Basic Programs" } : { folder: "Hacking Programs", tint: "ic" };
    add(name, { ...written, effect: id }, look);
  }
  for (const [name, { id, ...written }] of Object.entries(autosofts))
    add(name, { ...written, autosoft: id }, { tint: "vehicle", folder: "Autosofts" });
  for (const [name, { id, ...written }] of Object.entries(readSource(sources.folder, "forms", FORMS)))
    add(name, { ...written, effect: id }, { as: "complexForm", folder: "Complex Forms" });
  return pack;
}

/** @param {Sources} sources */
export function hostsPack(sources) {
  const { pack, add } = actorPack("hosts", sources);
  for (const [name, { files, ...written }] of Object.entries(readSource(sources.folder, "hosts", HOSTS))) {
    const keyed = Object.entries(files).map(([title, file], index) => [
      `file${index + 1}`,
      { name: title, ...file },
    ]);
    add("host", name, { ...written, files: Object.fromEntries(keyed) });
  }
  return pack;
}
