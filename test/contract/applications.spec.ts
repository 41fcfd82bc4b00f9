// What the system relies on in Foundry's windows and dialogs.
import { calls, expect, KIT, source, test, UNCONFIRMED } from "./contract.ts";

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
  "A render's options say whether it is the first since the window opened",
  source("dnd5e, actor/api/base-actor-sheet.mjs; foundryvtt#10847"),
  async ({ gm }) => {
    const firsts = await gm.run(async () => {
      const seen = [];
      class Window extends foundry.applications.api.ApplicationV2 {
        async _prepareContext({ isFirstRender }) {
          seen.push(isFirstRender);
          return {};
        }
        _renderHTML() {}
        _replaceHTML() {}
      }
      const app = new Window();
      for (const step of ["render", "render", "close", "render", "close"]) await app[step]({ force: true });
      return seen;
    });
    expect(firsts).toEqual([true, false, true]);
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
  "The focus is restored by an unescaped id, which throws if it is no selector",
  source("foundryvtt#11742, #11119"),
  async ({ gm }) => {
    const found = await gm.run(async () => {
      const app = await probe.open({ body: '<div><input id="a-b"><input id="a.b"><input id="a:b"></div>' });
      const after: unknown[] = [];
      for (const id of ["a-b", "a.b", "a:b"]) {
        document.getElementById(id)!.focus();
        after.push([await probe.failure(() => app.render()), document.activeElement!.id]);
      }
      return after;
    });
    expect(found).toEqual([
      ["no error", "a-b"],
      ["no error", ""],
      [expect.stringContaining("not a valid selector"), ""],
    ]);
  },
);

test(
  "_replaceHTML gets the drawn parts by id, and leaves alone a part that is not passed on",
  source("dnd5e, application-v2-mixin.mjs; leaving one out is unconfirmed"),
  async ({ gm }) => {
    const found = await gm.run(async () => {
      const app = await probe.open({ kept: "<p>Kept</p>", swapped: "<p>Swapped</p>" });
      const parts = () => [...app.element.querySelectorAll("[data-application-part]")];
      const [before, replace] = [parts(), app._replaceHTML];
      app._replaceHTML = ({ kept, ...rest }, ...others) => {
        probe.calls.push(kept.dataset.applicationPart);
        replace.call(app, rest, ...others);
      };
      await app.render();
      const stayed = parts().map((part, index) => part === before[index]);
      delete app._replaceHTML;
      await app.render();
      return [stayed, parts().map((part) => [part.textContent, before.includes(part)])];
    });
    expect(await calls(gm)).toEqual(["kept"]);
    expect(found).toEqual([
      [true, false],
      [
        ["Kept", false],
        ["Swapped", false],
      ],
    ]);
  },
);

test(
  "Escape closes every window, or none while a control has the focus",
  source("foundryvtt#9752, #8654"),
  async ({ gm }) => {
    await gm.openSheet(await gm.createActor(KIT));
    await gm.run(() => void probe.open({ body: '<div><input><button type="button">Press</button></div>' }));
    const windows = gm.page.locator(".application:has(.window-title)");
    for (const control of ["input", ".window-content button"]) {
      await gm.window("Probe").locator(control).press("Escape");
      await gm.table.settle();
      await expect(windows).toHaveCount(2);
    }
    await gm.window("Probe").locator(".window-content button").blur();
    await gm.page.keyboard.press("Escape");
    await expect(windows).toHaveCount(0);
  },
);

test("A window that closes does not hand the focus back", source(UNCONFIRMED), async ({ gm }) => {
  await (await gm.openSheet(await gm.createActor(KIT))).getByLabel("Word").focus();
  const focused = await gm.run(async () => {
    const app = await probe.open({ body: "<p><input></p>" });
    app.element.querySelector("input").focus();
    await app.close();
    return document.activeElement!.localName;
  });
  expect(focused).toBe("body");
});

test(
  "A forced render brings an open window to the front",
  source("foundryvtt#6951; ptr1e#949"),
  async ({ gm }) => {
    const inFront = await gm.run(async () => {
      const [first, second] = [await probe.open({ body: "<p></p>" }), await probe.open({ body: "<p></p>" })];
      const isFirst = () => Number(first.element.style.zIndex) > Number(second.element.style.zIndex);
      await first.render();
      const unforced = isFirst();
      await first.render({ force: true });
      return [unforced, isFirst()];
    });
    expect(inFront).toEqual([false, true]);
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

test(
  "A window fires close as it closes",
  source("dnd5e, module/applications/actor/rest/base-rest-dialog.mjs"),
  async ({ gm }) => {
    const heard = await gm.run(async () => {
      const app = await probe.open({ body: "<p></p>" });
      let count = 0;
      app.addEventListener("close", () => count++, { once: true });
      await app.close();
      return count;
    });
    expect(heard).toBe(1);
  },
);
