// Inputs and form groups that are drawn from a schema's fields.
import type { Seat } from "../support/index.ts";
import { expect, source, test, UNCONFIRMED } from "./contract.ts";

/** Opens a form whose template can name the probe's gear `fields`, and two `options`. */
async function draw(seat: Seat, template: string) {
  await seat.run(async (body) => {
    const options = ["a", "b"].map((value) => ({ value, label: `PROBE.Tabs.${value}` }));
    const context = { fields: CONFIG.Item.dataModels.gear.schema.fields, options, choices: { x: "Ex" } };
    await probe.open({ body }, { members: { _prepareContext: async () => context } });
  }, `<div>${template}</div>`);
  return seat.window("Probe");
}

const submitted = (seat: Seat) =>
  seat.run(() => new foundry.applications.ux.FormDataExtended(probe.app.element).object);

test(
  "A field has its path, and a label and hint from LOCALIZATION_PREFIXES, in a map's element too",
  source("wiki: localization; Draw Steel, applied-effect.mjs"),
  async ({ gm }) => {
    const seen = await gm.run(() => {
      const { schema } = CONFIG.Item.dataModels.gear;
      const { fieldPath, label } = schema.getField("size.rating");
      return [fieldPath, label, schema.fields.word.hint, schema.fields.modes.element.fields.dice.label];
    });
    expect(seen).toEqual(["system.size.rating", "Rating", "Any word", "Dice"]);
  },
);

test(
  "formGroup draws a label, the input in form-fields, and a hint",
  source("dnd5e, active-effect.mjs, for the classes"),
  async ({ gm }) => {
    const form = await draw(
      gm,
      `{{formGroup fields.word value='<b>"Kit"' classes="one two" placeholder="Type"}}
      {{formGroup fields.worn label="PROBE.Tabs.a" hint="PROBE.Tabs.b" localize=true disabled=true}}`,
    );
    await expect(form.locator(".form-group > label")).toHaveText(["Word", "First"]);
    await expect(form.locator(".form-group > p.hint")).toHaveText(["Any word", "Second"]);
    await expect(form.locator(".one.two > .form-fields > [placeholder=Type]")).toHaveValue('<b>"Kit"');
    await expect(form.getByRole("checkbox")).toBeDisabled();
  },
);

test(
  "formInput is named by its field's path or by name, and submits its field's type",
  source("Crucible, hero-header.hbs; Draw Steel, applied-effect.mjs"),
  async ({ gm }) => {
    const form = await draw(
      gm,
      `{{formInput fields.word value="7"}} {{formInput fields.worn value=true}}
      {{formInput fields.modes.element.fields.dice name=(concat "system.modes." "a.dice") value=3}}
      {{formInput fields.notes value="<p>Stored</p>" enriched="<p>Shown</p>" toggled=true}}`,
    );
    await expect(form.locator("prose-mirror")).toHaveText("Shown");
    expect(await submitted(gm)).toEqual({
      "system.word": "7",
      "system.worn": true,
      "system.modes.a.dice": 3,
      "system.notes": "<p>Stored</p>",
    });
  },
);

test(
  "A whole number with both limits needs type=number, or it is a slider",
  source("foundryvtt#10611, #11484; Draw Steel, class.hbs"),
  async ({ gm }) => {
    const form = await draw(gm, '{{formInput fields.size.fields.rating value=4 type="number"}}');
    await expect(form.locator('input[type=number][min="0"][max="6"][step="1"]')).toHaveValue("4");
    // The table has no range-picker, and throws an error that names it.
    const otherwise = await gm.run(() => {
      try {
        return CONFIG.Item.dataModels.gear.schema.getField("size.rating").toInput({ value: 4 }).localName;
      } catch (error) {
        return String(error);
      }
    });
    expect(otherwise).toContain("range-picker");
  },
);

test(
  "Options make a select, which starts with a blank if its field allows one, unless blank is false",
  source("foundryvtt#12664, #13195; dnd5e#5640; dnd5e, armor-class-config.hbs"),
  async ({ gm }) => {
    const form = await draw(
      gm,
      `{{formInput fields.word name="loose" options=options value="b" localize=true}}
      {{formInput fields.word name="firm" options=options value="b" localize=true blank=false}}
      {{formInput fields.kind name="required" options=options value="a" localize=true}}
      {{formInput fields.word name="named" choices=choices value="" blank="None"}}`,
    );
    const listed = (name: string) => form.locator(`[name=${name}] option`);
    await expect(listed("loose")).toHaveText(["", "First", "Second"]);
    await expect(listed("firm")).toHaveText(["First", "Second"]);
    await expect(listed("required")).toHaveText(["First", "Second"]);
    await expect(listed("named")).toHaveText(["None", "Ex"]);
    expect(await submitted(gm)).toEqual({ loose: "b", firm: "b", required: "a", named: "" });
  },
);

test("A select whose value is not listed submits its first option", source(UNCONFIRMED), async ({ gm }) => {
  await draw(gm, '{{formInput fields.word options=options value="newer" blank=false}}');
  expect(await submitted(gm)).toEqual({ "system.word": "a" });
});

test(
  "Only rootId ties a label to its input, by an id that has the dots of the name",
  source("foundryvtt#10627, #11622; the id's form is unconfirmed"),
  async ({ gm }) => {
    const form = await draw(
      gm,
      '{{formGroup fields.word rootId="root"}} {{formGroup fields.kind label="Kind"}}',
    );
    await expect(form.getByLabel("Word")).toHaveId("root-system.word");
    await expect(form.getByLabel("Kind")).toHaveCount(0);
  },
);

test(
  "toFormGroup gives an element, whose input can be given an id without dots",
  source("foundryvtt#10627"),
  async ({ gm }) => {
    const html = await gm.run(() => {
      const group = CONFIG.Item.dataModels.gear.schema.fields.word.toFormGroup({}, { value: "Kit" });
      group.querySelector("label").htmlFor = group.querySelector("[name]").id = "kit-word";
      return group.outerHTML;
    });
    const word = (await draw(gm, html)).getByLabel("Word");
    await word.focus();
    await gm.run(() => void probe.app.render());
    await expect(word).toBeFocused();
    await expect(word).toHaveValue("Kit");
  },
);

test("Schema, array and map fields have no input", source(UNCONFIRMED), async ({ gm }) => {
  const failures = await gm.run(() => {
    const { size, modes } = CONFIG.Item.dataModels.gear.schema.fields;
    const tried = [size, modes, modes.element.fields.tags];
    return Promise.all(tried.map((field) => probe.failure(() => field.toInput())));
  });
  expect(failures).toEqual(Array(3).fill(expect.stringMatching(/input/i)));
});
