import { type Child, h } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import type { Data } from "../core/loose.ts";
import { settings } from "../core/settings.ts";
import { game } from "../core/state.ts";
import { Panel } from "./panel.ts";

function control(config: Data): HTMLElement {
  const current = settings.get(config.namespace, config.key);
  const choices = config.choices ?? config.type?.choices;
  const onchange = async ({ target }: Data) => {
    const value =
      target.type === "checkbox"
        ? target.checked
        : typeof current === "number"
          ? Number(target.value)
          : target.value;
    await settings.set(config.namespace, config.key, value);
    if (config.requiresReload) location.reload();
  };
  const shared = { name: config.id, "aria-label": label(config.name), onchange };
  if (typeof current === "boolean") return h("input", { ...shared, type: "checkbox", checked: current });
  if (!choices)
    return h("input", {
      ...shared,
      ...config.range,
      type: typeof current === "number" ? "number" : "text",
      value: current,
    });
  const options = Object.entries<string>(choices).map(([value, text]) =>
    h("option", { value, selected: value === String(current) }, label(text)),
  );
  return h("select", shared, options);
}

export class Settings extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings",
    slot: "sidebar-content",
    classes: ["sidebar-tab"],
  };

  draw(): Child[] {
    const offered = [...settings.settings.values()].filter(
      ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
    );
    const row = (config: Data) =>
      h(
        "div",
        { class: "setting" },
        h("label", {}, h("span", {}, label(config.name)), control(config)),
        config.hint && h("p", { class: "table-note" }, label(config.hint)),
      );
    return [h("h2", {}, `${game.system.title} ${game.system.version}`), ...offered.map(row)];
  }
}
