/** A window's chrome: header, controls menu, dragging, resizing and stacking. */
import { h, icon, iconButton } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import type { Data } from "../core/loose.ts";

const MARGIN = 8;
let topmost = 100;

export function raise(element: HTMLElement): number {
  if (element.style.zIndex !== String(topmost)) element.style.zIndex = String(++topmost);
  return topmost;
}

/** Calls `move` with how far the pointer has gone since it was pressed on the handle. */
function onDrag(handle: HTMLElement, start: () => (right: number, down: number) => void): void {
  handle.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || (press.target as Element).closest("button")) return;
    const move = start();
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => move(clientX - press.clientX, clientY - press.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function buildFrame(app: Data, element: HTMLElement): Data {
  const { window: options } = app.options;
  const title = h("h1", { class: "window-title", id: `${app.id}-window-title` });
  const controlsDropdown = h("menu", {
    class: "controls-dropdown",
    hidden: true,
    onclick: () => showControls(false),
  });
  const showControls = (open: boolean) => {
    controlsDropdown.hidden = !open;
    controls.ariaExpanded = String(open);
  };
  const controls = iconButton(
    "ellipsis-vertical",
    "Toggle Controls",
    () => showControls(Boolean(controlsDropdown.hidden)),
    {
      class: "table-icon header-control",
      "data-action": "toggleControls",
    },
  );
  const close = h(
    "button",
    {
      type: "button",
      class: "table-icon header-control",
      "data-action": "close",
      "aria-label": "Close Window",
    },
    icon("xmark"),
  );
  const symbol = options.icon && h("i", { class: `window-icon ${options.icon}`, "aria-hidden": "true" });
  const header = h("header", { class: "window-header" }, symbol, title, controls, close);
  const content = h(options.contentTag, { class: ["window-content", ...options.contentClasses].join(" ") });
  const resize = options.resizable && h("div", { class: "window-resize-handle" });

  element.append(header, controlsDropdown, content, ...(resize ? [resize] : []));
  Object.assign(element, { role: "dialog", tabIndex: -1 }).setAttribute("aria-labelledby", title.id);
  element.addEventListener("pointerdown", () => app.bringToFront());
  element.addEventListener("focusin", () => app.bringToFront());
  // A window that grows must stay on screen.
  const watcher = new ResizeObserver(() => (element.isConnected ? app.setPosition() : watcher.disconnect()));
  watcher.observe(element);
  onDrag(header, () => {
    const { left, top } = element.getBoundingClientRect();
    return (right, down) => app.setPosition({ left: left + right, top: top + down });
  });
  if (resize) {
    onDrag(resize, () => {
      const { width, height } = element.getBoundingClientRect();
      return (right, down) => app.setPosition({ width: width + right, height: height + down });
    });
  }
  return { header, title, controls, controlsDropdown, close, content, resize };
}

export function drawControls({ controls, controlsDropdown }: Data, entries: Data[], app: Data): void {
  const shown = entries.filter(({ visible = true }) =>
    typeof visible === "function" ? visible.call(app) : visible,
  );
  const item = (entry: Data) =>
    h(
      "li",
      { class: "header-control", "data-action": entry.action },
      h(
        "button",
        { type: "button", class: "control", onclick: entry.onClick },
        h("i", { class: entry.icon, "aria-hidden": "true" }),
        label(entry.label),
      ),
    );
  controls.hidden = shown.length === 0;
  controlsDropdown.replaceChildren(...shown.map(item));
}

/** Sizes a window and keeps it on screen. One with no place yet goes over the middle of the stage. */
export function place(element: HTMLElement, position: Data): void {
  for (const size of ["width", "height"] as const) {
    element.style[size] = typeof position[size] === "number" ? `${position[size]}px` : "";
  }
  const { offsetWidth: width, offsetHeight: height } = element;
  const stage = (document.getElementById("stage") ?? document.body).getBoundingClientRect();
  const within = (wanted: number, room: number) =>
    Math.round(Math.max(MARGIN, Math.min(wanted, room - MARGIN)));
  position.left = within(
    position.left ?? Math.min(stage.left + (stage.width - width) / 2, stage.right - width),
    innerWidth - width,
  );
  position.top = within(position.top ?? (innerHeight - height) / 2, innerHeight - height);
  Object.assign(element.style, { left: `${position.left}px`, top: `${position.top}px` });
}
