/** How an element reads without a screen: its text, role and name, and whether the markup hides it. */

/** Only the roles that tests ask for. Any other is an error, since it would match nothing. */
const ROLES: Record<string, string> = {
  alert: "",
  alertdialog: "",
  button: "button, input:is([type=button], [type=submit])",
  cell: "td",
  checkbox: "input[type=checkbox]",
  combobox: "select, input[list]",
  dialog: "dialog",
  group: "fieldset, details, optgroup",
  heading: "h1, h2, h3, h4, h5, h6",
  img: "img:not([alt=''])",
  link: "a[href]",
  list: "ul, ol, menu",
  listitem: "li",
  option: "option",
  radio: "input[type=radio]",
  radiogroup: "",
  region: "section:is([aria-label], [aria-labelledby])",
  row: "tr",
  spinbutton: "input[type=number]",
  status: "output",
  tab: "",
  table: "table",
  tabpanel: "",
  textbox: "textarea, input:not([list], [type]), input[type=text]:not([list])",
};
const NAMED_BY_CONTENT = ["button", "cell", "checkbox", "heading", "link", "option", "radio", "row", "tab"];
const BLOCKS =
  "br, dd, details, div, dl, dt, fieldset, footer, h1, h2, h3, h4, header, li, ol, p, section, summary, td, th, tr, ul";

export const squeezed = (text: string | null) => (text ?? "").replace(/\s+/g, " ").trim();

/**
 * As in Playwright, a string is looked for in any case, unless it must be the whole text,
 * and a pattern meets the text with its white space as it is.
 */
export function isMatch(text: string | null, wanted: string | RegExp, exact = false): boolean {
  if (wanted instanceof RegExp) return wanted.test(text ?? "");
  return exact
    ? squeezed(text) === squeezed(wanted)
    : squeezed(text).toLowerCase().includes(squeezed(wanted).toLowerCase());
}

export function isHidden(element: Element): boolean {
  for (let at: Element | null = element; at; at = at.parentElement) {
    const isFolded = at.parentElement?.matches("details:not([open])") && at.localName !== "summary";
    if (isFolded || at.matches("[hidden], .tab:not(.active)")) return true;
  }
  return false;
}

export const isDisabled = (element: Element) => element.closest("[disabled], [aria-disabled=true]") !== null;

export function withRole(root: Element, role: string): Element[] {
  if (!(role in ROLES))
    throw new Error(`The Node host does not know the role "${role}": see ${import.meta.url}`);
  return [...root.querySelectorAll([`[role=${role}]`, ROLES[role]].filter(Boolean).join())].filter(
    (one) =>
      (one.getAttribute("role") ?? role) === role && !isHidden(one) && !one.closest("[aria-hidden=true]"),
  );
}

/** What is left of the text when hidden parts are dropped, with each block on a line of its own. */
export function shownText(node: Node, asHeard = false): string {
  if (node.nodeType === node.TEXT_NODE) return node.textContent!;
  if (node.nodeType !== node.ELEMENT_NODE) return "";
  const element = node as Element;
  if (isHidden(element) || (asHeard && element.getAttribute("aria-hidden") === "true")) return "";
  const label = asHeard && (element.getAttribute("aria-label") ?? element.getAttribute("alt"));
  const text = label || [...element.childNodes].map((child) => shownText(child, asHeard)).join("");
  return element.matches(BLOCKS) ? `\n${text}\n` : text;
}

/** The texts that label an element, by whichever means comes first. */
export function labelsOf(element: Element): string[] {
  const ids = element.getAttribute("aria-labelledby")?.split(" ");
  if (ids) return ids.map((id) => element.ownerDocument.getElementById(id)?.textContent ?? "");
  const own = element.getAttribute("aria-label");
  if (own) return [own];
  return Array.from((element as HTMLInputElement).labels ?? [], (label) => label.textContent!);
}

export function nameOf(element: Element, role: string): string {
  const caption = [...element.children].find((child) => child.matches("legend, caption"));
  const content = NAMED_BY_CONTENT.includes(role) ? shownText(element, true) : caption?.textContent;
  return squeezed(labelsOf(element).join(" ") || content?.trim() || element.getAttribute("alt"));
}
