import { button, h } from "../core/dom.ts";

export type MenuEntry = [label: string, act: (event: MouseEvent) => unknown];

export function openMenu(event: MouseEvent, given: (MenuEntry | false)[]): void {
  const entries = given.filter((entry) => entry !== false);
  if (!entries.length) return;
  event.preventDefault();
  document.getElementById("context-menu")?.remove();
  const item = ([label, act]: MenuEntry) => {
    const choose = (click: MouseEvent) => {
      menu.hidePopover();
      return act(click);
    };
    return button(label, choose, { role: "menuitem", class: "context-item" });
  };
  const onkeydown = (key: KeyboardEvent) => {
    if (key.key === "Escape") key.stopPropagation();
    const step = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" } as const;
    if (key.key in step)
      (document.activeElement?.[step[key.key as keyof typeof step]] as HTMLElement | null)?.focus();
  };
  const onfocusout = ({ relatedTarget }: FocusEvent) =>
    !menu.contains(relatedTarget as Node) && setTimeout(() => menu.remove());
  const menu: HTMLElement = h(
    "div",
    { id: "context-menu", role: "menu", popover: "manual", onkeydown, onfocusout },
    entries.map(item),
  );
  menu.addEventListener("keyup", ({ key }) => key === "Escape" && menu.hidePopover());
  document.body.append(menu);
  menu.showPopover();
  const anchor = (event.target as Element).getBoundingClientRect();
  menu.style.left = `${Math.min(event.clientX || anchor.left, innerWidth - menu.offsetWidth - 4)}px`;
  menu.style.top = `${Math.min(event.clientY || anchor.bottom, innerHeight - menu.offsetHeight - 4)}px`;
  menu.querySelector("button")?.focus();
}
