// What sort of Awakened a file's runner is. Few files say, so most of it is inferred, and reported as such.
import { clamp, sum } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { JsonNode } from "../../../import/readers/json-node.ts";
import { attributeNamed } from "../../../import/readers/names.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import type { AnyItem } from "../../../import/readers/types.ts";
import { qiPoints } from "../../rules/foci.ts";
import { costOfPower } from "../../rules/powers.ts";
import { traditionOf, TRADITIONS, type Awakened, type Path } from "../../rules/traditions.ts";

const PATH_WORDS: [Path, RegExp][] = [
  ["mysticAdept", /^(mystic|magieradept)/],
  ["adept", /^adept/],
  ["magician", /magi(cian|er)/],
];

/** Eden gives everyone Logic, so that says nothing unless the tradition is named too. */
function statedTradition(node: JsonNode): Partial<Awakened> {
  const name = node.isGroup ? node.at("genesisID", "name").id : node.id;
  const named = /^(hermeti)|^sc?haman/.exec(name);
  if (named) return { tradition: named[1] ? "hermetic" : "shaman" };
  const attribute = attributeNamed(node.at("attribute").text);
  if (!attribute || (attribute === "logic" && !name)) return {};
  const tradition = Object.keys(TRADITIONS).find((id) => TRADITIONS[id] === attribute);
  return tradition ? { tradition } : { attribute };
}

export function readAwakened(builder: RunnerBuilder, items: AnyItem[], root = new JsonNode(null)): Awakened {
  const { system, stats } = builder;
  const awakened = { tradition: "", attribute: "", path: "", devoted: 0, grade: 0 };
  if (!stats.attributes.magic) return awakened;
  const infer = (field: string, detail: Parameters<RunnerBuilder["report"]>[2]): void =>
    builder.report("inferred", gameTerm(`Awakened.${field}`), detail);
  /** A field that has a place on the sheet is no longer among the other details. */
  const take = (key: string): JsonNode => {
    const node = root.at(key);
    builder.retract("other", `${key}: ${node.text}`);
    return node;
  };

  const powers = items.flatMap((item) =>
    item.type === "power" && item.system.kind === "adept" ? item.system : [],
  );
  const casts =
    items.some(({ type }) => type === "spell") || system.skills.sorcery.rank || system.skills.conjuring.rank;
  const kind = take("mortype").id;
  const stated = PATH_WORDS.find(([, pattern]) => pattern.test(kind))?.[0];
  // A critter has Magic, but no path.
  const isCritter = !stated && !casts && !powers.length;
  if (!isCritter) awakened.path = stated ?? (!casts ? "adept" : powers.length ? "mysticAdept" : "magician");
  if (!stated && !isCritter) infer("path", [gameTerm(`Path.${awakened.path}`)]);

  if (awakened.path === "mysticAdept") {
    const qi = builder.items.map(({ system: { focus } }) => (focus ? qiPoints(focus) : 0));
    awakened.devoted = clamp(Math.ceil(sum(powers.map(costOfPower)) - sum(qi)), 0, stats.attributes.magic);
    infer("devoted", String(awakened.devoted));
  }
  Object.assign(awakened, statedTradition(take("tradition")));
  if (!isCritter && awakened.path !== "adept" && !awakened.tradition && !awakened.attribute) {
    awakened.tradition = traditionOf({ ...system, stats, awakened });
    infer("tradition", [gameTerm(`Tradition.${awakened.tradition}`)]);
  }
  const listed = root.at("attributes.mag.initiation", "special-traits.initiation");
  const grade = listed.exists ? listed : take("initiation");
  if (!grade.exists) builder.unstated.add("awakened.grade");
  return { ...awakened, grade: builder.integer(gameTerm("Awakened.grade"), grade) };
}
