// A runner as plain data, which can be edited by hand and updated from a file as play/import does it.
import { readExport } from "../../../../../src/games/pools/import/readers/read.ts";
import { BLANK_VALUES, importableValues } from "../../../../../src/games/pools/import/merge/traits.ts";
import { compareWithFile, saidBy } from "../../../../../src/games/pools/import/merge/compare.ts";
import { resolveDifferences, summaryAfter } from "../../../../../src/games/pools/import/merge/resolve.ts";
import { SORT_STEP } from "../../../../../src/games/pools/import/merge/sheet.ts";
import { writeSnapshot } from "../../../../../src/games/pools/import/merge/snapshot.ts";
import { bytesOf } from "../fixtures/index.ts";

export class StoredRunner {
  values = { ...BLANK_VALUES.runner, name: "Blank" };
  items = [];
  imported = { name: "", edge: 0, karma: 0, snapshot: "" };
  discarded = new Set();
  #made = 0;

  /** `step` picks what an earlier release read. */
  static from(file, step = (whole) => whole) {
    const reading = step(readExport(bytesOf(file)));
    const { name, system, items } = reading.runner;
    const runner = new StoredRunner();
    runner.values = importableValues("runner", reading.runner);
    for (const item of items) runner.add(item);
    const snapshot = writeSnapshot({ ...saidBy(reading.runner), open: [], noted: [] });
    const known = reading.unstated.has("name") ? "" : name;
    runner.imported = { name: known, edge: system.edge.rank, karma: system.karma, snapshot };
    return runner;
  }

  /** As the release before contacts and the modifiers of implants left it. */
  static beforeCampaign(file) {
    return StoredRunner.from(file, ({ machines }) => machines);
  }

  /** As the first release left it. */
  static withoutSnapshot(file) {
    const runner = StoredRunner.from(file);
    runner.imported.snapshot = "";
    return runner;
  }

  add({ key = "", ...item }) {
    const count = ++this.#made;
    const values = importableValues(item.type, item);
    const rest = { id: `item${count}`, sort: count * SORT_STEP, initiativeDice: 0, isCustomised: false };
    const rules = item.type === "gear" ? Object.values(item.system.modifiers ?? {}) : [];
    this.items.push({ rules, key, type: item.type, name: item.name, values, ...rest });
    return this.items.at(-1);
  }

  item(name) {
    return this.items.find((item) => item.name === name);
  }

  rename(item, name) {
    item.name = item.values.name = name;
  }

  remove(name) {
    this.items.splice(this.items.indexOf(this.item(name)), 1);
  }

  /** Returns what differed, by cause. `take` lists the ids that go the file's way, or is true for all. */
  update(file, { take = [], wasAsked = true } = {}) {
    const reading = readExport(bytesOf(file));
    const comparison = compareWithFile(this, reading);
    const update = resolveDifferences(comparison, ({ id }) => take === true || take.includes(id));
    const summary = summaryAfter(this, update, reading.runner);
    const causes = {};
    for (const { cause, kind, id, held } of comparison.differences)
      (causes[cause] ??= []).push(
        { value: id, add: `+${id}`, convert: `~${id}`, remove: `-${held?.name}` }[kind],
      );

    this.values = { ...this.values, ...update.runner };
    this.items = this.items.filter(({ id }) => !update.remove.has(id));
    for (const item of this.items) {
      const { importKey = item.key, ...values } = update.items.get(item.id) ?? {};
      Object.assign(item, { key: importKey, values: { ...item.values, ...values } });
      item.name = item.values.name;
    }
    for (const item of update.create) this.add(item);
    const open = wasAsked ? [] : update.kept.map(({ id }) => id);
    this.imported.snapshot = writeSnapshot({ ...comparison.said, open, noted: [] });
    if (!reading.unstated.has("name")) this.imported.name = reading.runner.name;
    return { causes, summary, kinship: comparison.kinship };
  }

  /** All that a file can set, whatever the items' ids and order. */
  get state() {
    return [this.values, Object.fromEntries(this.items.map(({ key, values }) => [key, values]))];
  }
}
