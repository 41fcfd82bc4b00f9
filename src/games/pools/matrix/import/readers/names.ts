// Recognises programs, autosofts and complex forms by their ids and their English and German names.
import { lookUpIn } from "../../../import/readers/names.ts";
import type { MatrixAttribute } from "../../../rules/tables.ts";
import type { Autosoft } from "../../../vehicles/rules/vehicle.ts";
import type { ProgramId } from "../../rules/programs.ts";

/** Each one's other names, as bare keys. */
const PROGRAMS: Record<ProgramId, string> = {
  babyMonitor: "babyphon babyfon",
  browse: "schmoker schmokern schmoeker suche",
  configurator: "konfigurator",
  edit: "editieren",
  encryption: "verschlusselung verschluesselung",
  signalScrubber: "signalreiniger",
  toolbox: "werkzeugkasten",
  virtualMachine: "virtuellemaschine",
  armor: "armour panzerung",
  biofeedback: "",
  biofeedbackFilter: "",
  blackout: "",
  decryption: "entschlusselung entschluesselung",
  defuse: "entscharfen entschaerfen",
  exploit: "ausnutzen",
  fork: "gabel",
  lockdown: "fessel",
  overclock: "ubertakten uebertakten",
  stealth: "tarnkappe schleicher",
  trace: "track aufspuren aufspueren verfolgen",
};

const AUTOSOFTS: Record<Autosoft, string> = {
  clearsight: "klarsicht",
  evasion: "ausweichen",
  maneuvering: "maneuver manoeuvring manovrieren manoevrieren",
  stealth: "heimlichkeit",
  targeting: "targetting zielerfassung",
};

const FORMS = {
  cleaner: "reiniger",
  tattletale: "petze",
  resonanceChannel: "resonanzkanal",
  pulseStorm: "signalsturm pulssturm impulssturm",
  diffusion: "senkung attributssenkung",
  infusion: "steigerung attributssteigerung",
  resonanceSpike: "resonanzspike",
  stitches: "zusammenflicken flicken",
  editor: "",
  puppeteer: "puppenspieler marionette",
};

const ATTRIBUTES: Record<MatrixAttribute, RegExp> = {
  attack: /attack|angriff/i,
  sleaze: /sleaze|schleicher/i,
  dataProcessing: /data.?proc|datenverarb/i,
  firewall: /firewall/i,
};

export const attributeIn = (text: string): string =>
  Object.entries(ATTRIBUTES).find(([, pattern]) => pattern.test(text))?.[0] ?? "";

/** A name without what stands in brackets, its rating, and the word for its sort. */
const stemOf = (name: string): string =>
  name.replace(
    /\([^()]*\)|\[[^[\]]*\]|autosoft|(?<!\p{L})(?:programm?|rating|stufe|rcc|rigger|rig|soft)(?!\p{L})|[\d*]/giu,
    "",
  );

const byStem = <Id extends string>(names: Record<Id, string>) => {
  const named = lookUpIn(names);
  return (name: string): Id | undefined => named(stemOf(name));
};

export const programNamed = byStem(PROGRAMS);
const [plainAutosoft, plainForm] = [byStem(AUTOSOFTS), byStem(FORMS)];

/** The model or the weapon that one is for may stand before its name, or after it. */
export const autosoftNamed = (name: string): Autosoft | undefined =>
  [name, ...name.split(/[\s_:-]+/)].map(plainAutosoft).find(Boolean);

/** "Diffusion of Firewall" and "Firewall-Senkung" are a Diffusion. */
export const formNamed = (name: string): keyof typeof FORMS | undefined =>
  plainForm(name) ??
  (attributeIn(name) ? plainForm(/diffusion|infusion|senkung|steigerung/i.exec(name)?.[0] ?? "") : undefined);
