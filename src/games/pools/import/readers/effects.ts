// Collects the bonuses that a file keeps in Active Effects, for actor.ts to add to the figures that they change.
import { sum } from "../../../../core/rules/common.ts";
import type { RunnerBuilder } from "./builder.ts";
import { bareKey, type JsonNode } from "./json-node.ts";
import { attributeNamed, entryName, skillNamed } from "./names.ts";

/** Foundry's code for a change that adds: a number up to v13, then a word. */
const ADDS = ["2", "add"];

/** A dotted path, however its steps are spelled. */
const canonicalPath = (path: string): string =>
  path
    .split(".")
    .map((step) => attributeNamed(step) ?? skillNamed(step) ?? bareKey(step))
    .join(".");

interface Change {
  name: string;
  path: string;
  added?: number;
  /** The fields of the item that has the effect. */
  item?: JsonNode;
}

/**
 * Eden leaves a figure's own field at 0 when an effect raises it. Each bonus is taken once, and the rest are reported.
 */
export class EffectBonuses {
  readonly #changes = new Set<Change>();
  readonly #taken: Change[] = [];

  constructor(file: JsonNode) {
    const own = file.at("effects").list.map((effect) => ({ effect, item: undefined }));
    const passedOn = file
      .at("items")
      .list.flatMap((item) =>
        item.at("effects").list.map((effect) => ({ effect, item: item.at("system", "data") })),
      )
      .filter(({ effect }) => effect.at("transfer").id !== "false");
    for (const { effect, item } of [...own, ...passedOn]) {
      if (effect.at("disabled").flag) continue;
      for (const change of effect.at("changes", "system.changes").list) {
        const path = canonicalPath(change.at("key").text).replace(/^(system|data)\./, "");
        const adds = ADDS.includes(change.at("type", "mode").id || "add");
        this.#changes.add({
          item,
          name: entryName(effect),
          path,
          added: adds ? change.at("value").number : undefined,
        });
      }
    }
  }

  /** What the effects add to the field at this path. */
  take(path: string): number {
    const wanted = canonicalPath(path);
    let total = 0;
    for (const change of this.#changes) {
      if (change.path !== wanted || change.added === undefined) continue;
      total += change.added;
      this.#changes.delete(change);
      this.#taken.push(change);
    }
    return total;
  }

  /** What one item's effects were taken to add, by the path of each field. */
  takenFrom(item: JsonNode | undefined): (path: string) => number {
    const own = this.#taken.filter((change) => item && change.item === item);
    return (path) =>
      sum(own.flatMap(({ path: to, added = 0 }) => (to === canonicalPath(path) ? Math.round(added) : [])));
  }

  reportRest(builder: RunnerBuilder): void {
    builder.retractAll(
      "effects",
      this.#taken.map(({ name }) => name),
    );
    for (const { name } of this.#changes) builder.report("effects", name);
  }
}
