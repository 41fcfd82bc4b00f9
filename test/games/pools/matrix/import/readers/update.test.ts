// What the next import does to devices, programs and complex forms.
import { expect, test } from "vitest";
import { edited, genesis } from "../../../import/fixtures/index.ts";
import { deckers } from "../../../import/fixtures/machines.ts";
import { StoredRunner } from "../../../import/readers/stored-runner.ts";

const decker = deckers.genesis;
const withFields = (name, fields) =>
  edited(decker, (file) => Object.assign(file.items.find((item) => item.name === name).data, fields));

test.each(Object.entries(deckers))("the same %s file changes nothing", (_, file) => {
  expect(StoredRunner.from(file).update(file).causes).toEqual({});
});

test("a guess gives way to a later file's figures, and never to a correction", () => {
  const runner = StoredRunner.from(decker);
  runner.item("Pocket Phone").values.firewall = 3;
  expect(runner.update(decker).causes).toEqual({});
  expect(runner.update(withFields("Pocket Phone", { d: 4, f: 2 })).causes).toEqual({
    file: ["gear:pocketphone dataProcessing"],
    both: ["gear:pocketphone firewall"],
  });
  runner.update(decker);
  expect(runner.item("Pocket Phone").values).toMatchObject({ dataProcessing: 4, firewall: 3 });
});

test("a program or a form that was added by hand is the file's, in whichever language", () => {
  const runner = StoredRunner.from(genesis);
  runner.add({ name: "Exploit", type: "program", system: { effect: "exploit" } });
  runner.add({ name: "Cleaner", type: "complexForm", system: { effect: "cleaner" } });
  runner.add({
    name: "Diffusion",
    type: "complexForm",
    system: { effect: "diffusion", attribute: "attack" },
  });
  runner.update(decker);
  const names = (type) => runner.items.filter((item) => item.type === type).map(({ name }) => name);
  expect(names("program")).toEqual(["Exploit", "Edit", "Mapsoft (Docks, east)"]);
  expect(names("complexForm")).toEqual(["Cleaner", "Diffusion", "Firewall-Senkung", "Static Choir"]);
});

test("what the file drops goes, unless it was changed on the sheet", () => {
  const runner = StoredRunner.from(decker);
  runner.item("Slate Deck").values.attack = 7;
  const { causes } = runner.update(genesis);
  expect(causes.both).toEqual(["-Slate Deck"]);
  expect(causes.file).toEqual(
    expect.arrayContaining(["-Ausbeuter", "-Putzer", "-Pocket Phone", "-Riggerkontrolle"]),
  );
});
