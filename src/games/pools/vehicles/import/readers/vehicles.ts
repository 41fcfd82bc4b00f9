// Reads a file's vehicles and drones. A figure that it lacks is guessed, and a remark says so.
import { byId, idsOf } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { bareKey, JsonNode, requireItemLimit, type FileEntry } from "../../../import/readers/json-node.ts";
import { entryName, readableId } from "../../../import/readers/names.ts";
import { bracketedIn, entriesIn, figuresAfter } from "../../../import/readers/prose.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import { readMounts } from "./mounts.ts";
import type { ImportedVehicle } from "./types.ts";

/** How many actors one import makes of them. Any beyond these are listed by name. */
export const MOST_VEHICLES = 50;

/** Each figure's keys in files, its labels in text, its limit, and what a plain drone and a plain car have. */
const FIGURES = {
  handling: { keys: ["handlOn"], label: "Handling|Hand", most: 99, usual: [3, 3] },
  speedInterval: {
    keys: ["speedIntOn", "spdiOn"],
    label: "Speed Int(?:erval)?|Geschw(?:indigkeits|\\.)?[ -]?int(?:ervall)?|Intervall?|SI",
    most: 999,
    usual: [15, 20],
  },
  acceleration: {
    keys: ["accelOn", "accOn"],
    label: "Accel(?:eration)?|Beschl(?:eunigung)?",
    most: 999,
    usual: [10, 10],
  },
  topSpeed: {
    keys: ["speed", "tspd"],
    label: "(?:Top )?Speed|(?:Höchst)?geschw(?:indigkeit)?",
    most: 9999,
    usual: [60, 140],
  },
  body: { keys: ["body", "bod"], label: "Body|Rumpf", most: 99, usual: [4, 10] },
  armor: { keys: ["armor", "arm"], label: "Armou?r|Panzerung", most: 99, usual: [2, 4] },
  pilot: { keys: ["pilot", "pil"], label: "Pilot", most: 99, usual: [2, 1] },
  sensor: { keys: ["sensor", "sen"], label: "Sensors?|Sensoren", most: 99, usual: [2, 1] },
  seats: { keys: ["seats", "sea"], label: "Seats|Sitze", most: 999, usual: [0, 4] },
};
const CRAFTS = {
  air: /\bair(?:\b|_|craft|ship)|rot(?:or|o-)|fixed.?wing|vtol|lta\b|copter|plane\b|flug|luft|hubschrauber/i,
  water: /water|boat|ship|submarine|aquatic|wasser|boot\b|schiff/i,
  ground: /ground|boden|\b(?:car|bike|van|truck)s?\b/i,
};
const OFF_ROAD = { handling: ["handlOff"], speedInterval: ["speedIntOff", "spdiOff"] };
const PATHS = {
  body: "attributes.body.base",
  handling: "handling.onRoad",
  speedInterval: "speedInterval.onRoad",
};
const ANY_FIGURE = new RegExp(
  String.raw`^(?:${Object.values(FIGURES)
    .map(({ label }) => label)
    .join("|")})\.?:? ?[\d/ –-]+$`,
  "i",
);

export const isVehicleEntry = (data: JsonNode): boolean =>
  /^(vehicle|drone)s?($|micro|mini|small|medium|large|huge)/.test(data.at("type").id);

/** A stat block's entry, such as "2 × Rotor drone (Body 3, Pilot 2, Evasion 3)". */
function partsOf(text: string): { name: string; count: number; inner: string } {
  const [outer, inner] = [text.replace(/[([].*[)\]]/, "").trim(), bracketedIn(text)];
  // A longer number with no sign is a model's name.
  const counted = /^(\d{1,3}(?= ?[x×] )|\d(?= \p{L}))(?: ?[x×])? |(?:^| )[x×] ?(\d{1,3})$/iu;
  const [, before, after] = counted.exec(outer) ?? /^()[x×] ?(\d{1,3})$/i.exec(inner) ?? [];
  const name = new JsonNode(outer.replace(counted, "")).text;
  return { name, count: Number(before || after || 1), inner: before === "" ? "" : inner };
}

function readFigures(
  builder: RunnerBuilder,
  name: string,
  data: JsonNode,
  text: string,
  isDrone: boolean,
): Pick<ImportedVehicle, "system" | "guessed"> {
  const stated = byId(
    idsOf(FIGURES),
    (id) => data.at(...FIGURES[id].keys).number ?? figuresAfter(text, FIGURES[id].label)[0],
  );
  // Eden keeps a 0 in every field that nobody has filled in.
  const isBare = !Object.values(stated).some(Boolean);
  const guessed = idsOf(FIGURES).filter(
    (id) => (isBare || stated[id] === undefined) && !(isDrone && id === "seats"),
  );
  const { handling, speedInterval, body, ...figures } = byId(idsOf(FIGURES), (id) => {
    const { usual, most } = FIGURES[id];
    return builder.integer(name, (guessed.includes(id) ? usual[Number(!isDrone)] : stated[id]) ?? 0, 0, most);
  });
  const all = { handling, speedInterval, body, ...figures };
  if (guessed.length)
    builder.report(
      "assumed",
      name,
      guessed.map((id) => ({ ...gameTerm(`Import.Vehicle.${id}`), figure: all[id] })),
    );
  // A stat block gives no type, so its words must do.
  const sort = data.isGroup ? `${data.at("vtype").text} ${data.at("subtype").text}` : `${name} ${text}`;
  const craft = idsOf(CRAFTS).find((id) => CRAFTS[id].test(sort));
  const byGround = (id: keyof typeof OFF_ROAD): ImportedVehicle["system"]["handling"] => {
    const off = data.at(...OFF_ROAD[id]).number || figuresAfter(text, FIGURES[id].label)[1];
    return { onRoad: all[id], offRoad: builder.integer(name, off ?? all[id], 0, FIGURES[id].most) };
  };
  return {
    system: {
      isDrone,
      craft: craft ?? "ground",
      handling: byGround("handling"),
      speedInterval: byGround("speedInterval"),
      attributes: { body: { base: body } },
      ...figures,
    },
    guessed: [...guessed.map((id) => Reflect.get(PATHS, id) ?? id), ...(craft ? [] : ["craft"])],
  };
}

export function readVehicles(
  builder: RunnerBuilder,
  listed: readonly FileEntry[],
  room: number,
): ImportedVehicle[] {
  const held = new Map(
    builder.items.flatMap((item) => (item.type === "weapon" ? [[bareKey(item.name), item] as const] : [])),
  );
  const vehicles: ImportedVehicle[] = [];
  const namesakes = new Map<string, number>();
  let items = 0;
  for (const { entry, data, isDrone: isListedAsDrone } of listed) {
    const id = data.at("genesisID", "id").text;
    const {
      name: written,
      count: many,
      inner,
    } = entry.isGroup || data.isGroup
      ? {
          name: data.at("customName").text || entryName(entry),
          count: data.at("count").number ?? 1,
          inner: "",
        }
      : partsOf(entry.longText);
    const name = written || readableId(id) || "?";
    const wanted = Math.max(1, Math.round(many));
    const count = Math.min(wanted, room - vehicles.length);
    if (count < wanted)
      builder.report("tooManyVehicles", wanted - count > 1 ? `${name} ×${wanted - count}` : name);
    if (!count) continue;

    const isDrone =
      Boolean(isListedAsDrone) ||
      /dro(?:ne|hne)/i.test(data.at("type").text || name) ||
      (!data.isGroup && figuresAfter(inner, FIGURES.seats.label)[0] === 0);
    const { system, guessed } = readFigures(builder, name, data, inner, isDrone);
    const carried = [
      ...["weapons", "longRangeWeapons", "closeCombatWeapons", "programs", "accessories"].flatMap((list) =>
        entriesIn(data.at(list)),
      ),
      ...entriesIn(new JsonNode(inner)).filter(({ text }) => !ANY_FIGURE.test(text)),
    ];
    const mounts = readMounts(builder, name, carried, held);
    requireItemLimit((items += count * mounts.items.length));
    if (mounts.accessories) builder.report("accessories", name, mounts.accessories);
    for (let made = 0; made < count; made++) {
      const number = (namesakes.get(name) ?? 0) + 1;
      namesakes.set(name, number);
      vehicles.push({
        key: builder.keyFor("vehicle", id || name),
        type: "vehicle",
        name: number > 1 ? `${name} ${number}` : name,
        ...structuredClone({ system, ...mounts, guessed: [...guessed, ...mounts.guessed] }),
      });
    }
  }
  return vehicles;
}
