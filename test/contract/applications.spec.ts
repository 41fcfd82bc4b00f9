import { calls, expect, source, test, UNCONFIRMED } from "./contract.ts";

test(
  "Options merge down the class chain, and arrays concatenate",
  source("wiki: ApplicationV2; foundryvtt#11675"),
  async ({ gm }) => {
    const options = await gm.run(() => {
      class Parent extends foundry.applications.api.ApplicationV2 {
        static DEFAULT_OPTIONS = { classes: ["a"], position: { width: 1, height: 2 } };
      }
      class Child extends Parent {
        static DEFAULT_OPTIONS = { classes: ["b"], position: { width: 3 } };
      }
      const { classes, position } = new Child({ classes: ["c"] }).options;
      return [classes.filter((name) => name.length === 1), position.width, position.height];
    });
    expect(options).toEqual([["a", "b", "c"], 3, 2]);
  },
);

test(
  "A part must have one root, known helpers and loaded partials",
  source(UNCONFIRMED),
  async ({ gm, table }) => {
    table.allowError(/part|helper/i);
    const failures = await gm.run(async () => {
      const messages = [];
      for (const body of ["<p></p><p></p>", "<p>{{capitalize 1}}</p>", "<p>{{> nowhere}}</p>"])
        messages.push(await probe.failure(() => probe.open({ body })));
      return messages;
    });
    expect(failures).toEqual(
      [/single/, /Missing helper/, /partial nowhere/].map((pattern) => expect.stringMatching(pattern)),
    );
  },
);

test(
  "Templates have Foundry's helpers and can read getters",
  source("wiki: helpers; dnd5e, character-biography.hbs"),
  async ({ gm }) => {
    const html = await gm.run(() => {
      const parts = [
        '{{localize "PROBE.Hello" name=user.name}}',
        "{{ifThen (and user.isGM (gt 2 1)) 1 0}}",
        "{{numberFormat 2 sign=true}}",
        "{{checked 1}}",
      ];
      probe.template("probe/helpers.hbs", parts.join("|"));
      return foundry.applications.handlebars.renderTemplate("probe/helpers.hbs", { user: game.user });
    });
    expect(html).toBe("Hello, Gamemaster|1|+2|checked");
  },
);

test(
  "A render runs its steps in order, and a closed application needs force",
  source(UNCONFIRMED),
  async ({ gm }) => {
    const rendered = await gm.run(async () => {
      const steps = ["_prepareContext", "_preparePartContext", "_onFirstRender", "_onRender", "_onClose"];
      const members = Object.fromEntries(steps.map((step) => [step, () => probe.calls.push(step) && {}]));
      Hooks.once("renderProbeApp", (_, element) => probe.calls.push(`hook ${element.tagName}`));
      const app = await probe.open({ body: "<p></p>" }, { members });
      const listed = foundry.applications.instances.get(app.id) === app;
      await app.close();
      return [listed, (await app.render()).rendered, foundry.applications.instances.has(app.id)];
    });
    expect(await calls(gm)).toEqual([
      "_prepareContext",
      "_preparePartContext",
      "_onFirstRender",
      "_onRender",
      "hook FORM",
      "_onClose",
    ]);
    expect(rendered).toEqual([true, false, false]);
  },
);

test(
  "An action gets the application and its element, from the header's menu too",
  source("wiki: ApplicationV2"),
  async ({ gm }) => {
    await gm.run(async () => {
      function act(_, target) {
        probe.calls.push(`${this === probe.app} ${target.dataset.which ?? "menu"}`);
      }
      const window = {
        title: "Probe",
        controls: [{ action: "act", label: "From menu", icon: "fa-solid fa-star" }],
      };
      await probe.open(
        { body: '<p><button type="button" data-action="act" data-which="body"><b>Act</b></button></p>' },
        { options: { window, actions: { act } } },
      );
    });
    await gm.window("Probe").getByText("Act", { exact: true }).click();
    await gm.window("Probe").locator("[data-action=toggleControls]").click();
    await gm.page.getByText("From menu").click();
    expect(await calls(gm)).toEqual(["true body", "true menu"]);
  },
);

test("A tab link switches panes without a render", source(UNCONFIRMED), async ({ gm }) => {
  await gm.run(async () => {
    const nav =
      '<nav class="tabs">{{#each tabs}}<a data-action="tab" data-group="{{group}}" data-tab="{{id}}">Go {{id}}</a>{{/each}}</nav>';
    const panes =
      '<div>{{#each tabs}}<p class="tab {{cssClass}}" data-group="{{group}}" data-tab="{{id}}">Pane {{id}}</p>{{/each}}</div>';
    await probe.open({ nav, panes }, { tabs: { main: { tabs: [{ id: "a" }, { id: "b" }], initial: "a" } } });
    Hooks.once("renderProbeApp", () => probe.calls.push("rendered"));
  });
  await gm.window("Probe").getByText("Go b").click();
  await expect(gm.window("Probe").locator(".tab:visible")).toHaveText("Pane b");
  expect([await calls(gm), await gm.run(() => probe.app.tabGroups)]).toEqual([[], { main: "b" }]);
  await gm.run(() => void probe.app.render());
  expect(await calls(gm)).toEqual(["rendered"]);
});

test(
  "A new render keeps listed scrolling and named focus, and loses typed text",
  source("foundryvtt#11511; wiki: ApplicationV2"),
  async ({ gm }) => {
    const kept = await gm.run(async () => {
      const box = (name) =>
        `<div class="${name}" style="height: 20px; overflow: auto"><p style="height: 200px"></p></div>`;
      const app = await probe.open({
        body: `<div>${box("listed")}${box("other")}<input name="a"></div>`,
        still: '<p><input name="b"></p>',
      });
      const all = (selector) => [...app.element.querySelectorAll(selector)];
      for (const scrolled of all(".listed, .other")) scrolled.scrollTop = 50;
      for (const input of all("input")) input.value = "draft";
      all("input")[0].focus();
      await app.render({ parts: ["body"] });
      return [
        all(".listed, .other").map(({ scrollTop }) => scrollTop),
        document.activeElement!.getAttribute("name"),
        all("input").map(({ value }) => value),
      ];
    });
    expect(kept).toEqual([[50, 0], "a", ["", "draft"]]);
  },
);

test(
  "Form data is flat and cast, without disabled fields",
  source("foundryvtt#9973, #7819"),
  async ({ gm }) => {
    await gm.run(async () => {
      const body = `<div><input name="a.b" value="1"><input name="n" type="number" value="2"><input name="blank" type="number">
      <input name="off" disabled><input name="fixed" value="x" readonly><input name="box" type="checkbox" checked>
      <input name="many" type="checkbox" value="p" checked><input name="many" type="checkbox" value="q">
      <input name="one" type="radio" value="r"><input name="one" type="radio" value="s" checked><button>Send</button></div>`;
      await probe.open(
        { body },
        {
          options: { form: { closeOnSubmit: true, handler: (_, __, data) => probe.calls.push(data.object) } },
        },
      );
    });
    await gm.window("Probe").getByRole("button", { name: "Send" }).click();
    expect(await calls(gm)).toEqual([
      { "a.b": "1", n: 2, blank: null, fixed: "x", box: true, many: ["p", null], one: "s" },
    ]);
    await expect(gm.window("Probe")).toHaveCount(0);
  },
);

test(
  "A dialog resolves to its callback's result, its action, or null on Escape",
  source("wiki: DialogV2"),
  async ({ gm }) => {
    const ask = () =>
      gm.run(() => {
        const buttons = [
          { action: "first", label: "First", callback: (_, button) => button.form.elements.word.value },
          { action: "second", label: "Second", default: true },
        ];
        foundry.applications.api.DialogV2.wait({
          window: { title: "Ask" },
          content: '<input name="word" value="typed">',
          buttons,
        }).then((answer) => probe.calls.push(answer));
      });
    for (const answer of [
      () => gm.window("Ask").locator("input").press("Enter"),
      () => gm.page.keyboard.press("Enter"),
      () => gm.page.keyboard.press("Escape"),
    ]) {
      await ask();
      await answer();
      await expect(gm.window("Ask")).toHaveCount(0);
    }
    expect(await calls(gm)).toEqual(["typed", "second", null]);
  },
);

test(
  "A dialog's string content is cleaned, and confirm gives a boolean",
  source("foundryvtt#12072; wiki: DialogV2"),
  async ({ gm }) => {
    await gm.run(
      () =>
        void foundry.applications.api.DialogV2.confirm({
          window: { title: "Sure" },
          content: '<b onclick="alert(1)">Really</b>',
        }).then((answer) => probe.calls.push(answer)),
    );
    await expect(gm.window("Sure").getByText("Really")).not.toHaveAttribute("onclick");
    await gm.window("Sure").getByRole("button", { name: "Yes" }).click();
    expect(await calls(gm)).toEqual([true]);
  },
);

test("data-tooltip is HTML, and data-tooltip-text is text", source(UNCONFIRMED), async ({ gm }) => {
  await gm.run(
    () =>
      void probe.open({
        body: '<div><p data-tooltip="<b>Kit</b>">One</p><p data-tooltip-text="<b>Kit</b>">Two</p></div>',
      }),
  );
  await gm.window("Probe").getByText("One").hover();
  await expect(gm.page.locator("#tooltip b")).toHaveText("Kit");
  await gm.window("Probe").getByText("Two").hover();
  await expect(gm.page.locator("#tooltip")).toHaveText("<b>Kit</b>");
});
