import { byId, closest } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import { cleanHTML, escapeHTML } from "../core/utils.ts";

const DELAY = 400;
let timer: number | undefined;

/** `data-tooltip` is a language key or HTML, so a user's text is only safe in `data-tooltip-text`. */
function htmlOf({ dataset, ariaLabel }: HTMLElement): string {
  if (dataset.tooltipText !== undefined) return escapeHTML(dataset.tooltipText);
  return cleanHTML(
    dataset.tooltipHtml ?? (dataset.tooltip ? label(dataset.tooltip) : escapeHTML(ariaLabel ?? "")),
  );
}

function show(target: HTMLElement): void {
  const tooltip = byId("tooltip");
  tooltip.innerHTML = htmlOf(target);
  tooltip.hidden = !target.isConnected || !tooltip.innerHTML;
  const { left, top, bottom, width } = target.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - 4))}px`;
  tooltip.style.top = `${bottom + offsetHeight + 10 > innerHeight ? top - offsetHeight - 6 : bottom + 6}px`;
}

export function hideTooltip(): void {
  clearTimeout(timer);
  byId("tooltip").hidden = true;
}

export function watchTooltips(): void {
  document.addEventListener("pointerdown", hideTooltip);
  document.addEventListener("pointerover", (event) => {
    hideTooltip();
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (target) timer = window.setTimeout(() => show(target), DELAY);
  });
}
