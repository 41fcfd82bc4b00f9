import { byId, h, withHTML } from "./dom.ts";
import { i18n } from "./i18n.ts";
import type { Data } from "./loose.ts";
import { mapValues } from "./objects.ts";
import { strict } from "./strict.ts";
import { cleanHTML, escapeHTML } from "./utils.ts";

const LIFETIME = 6000;

function notify(message: string, type = "info", { localize, format, permanent, clean = true }: Data = {}) {
  let html = String(message);
  if (format) html = i18n.format(html, mapValues(format, escapeHTML));
  else if (localize) html = i18n.localize(html);
  const text = withHTML(h("p"), clean ? cleanHTML(html) : html);
  const element = h("li", { class: `notification ${type}` }, text);
  byId("notifications").append(element);
  if (!permanent) setTimeout(() => element.remove(), LIFETIME);
  return { type, message: html, element, remove: () => element.remove() };
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message: string, options?: Data) => notify(message, "info", options),
  success: (message: string, options?: Data) => notify(message, "success", options),
  warn: (message: string, options?: Data) => notify(message, "warning", options),
  error: (message: string, options?: Data) => notify(message, "error", options),
  clear: () => byId("notifications").replaceChildren(),
});
