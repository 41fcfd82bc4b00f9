/**
 * The part of Playwright's `Locator` that reads a card and presses its buttons, or fills in a form on the way.
 * Where Playwright tries again and again, this waits until the world is idle and looks once.
 */
import type { Page } from "./page.ts";
import { isDisabled, isHidden, isMatch, labelsOf, nameOf, shownText, squeezed, withRole } from "./reading.ts";

type Text = string | RegExp;
type Find = (root: Element) => Element[];

interface Filter {
  has?: Locator;
  hasNot?: Locator;
  hasText?: Text;
  hasNotText?: Text;
}

const all = (root: Element, selector: string) => [...root.querySelectorAll(selector)];

/** The ways to look for elements, within a page or within what a locator has found. */
export abstract class Scope {
  protected abstract within(description: string, find: Find): Locator;

  locator(selector: string, filter?: Filter): Locator {
    // happy-dom gives a wrong answer to these, and no error.
    if (/:checked|:(not|is)\([^)]*[^,)]\s/.test(selector))
      throw new Error(
        `In Node, a selector can have no :checked, nor a space within :not() or :is(): ${selector}`,
      );
    const found = this.within(selector, (root) => all(root, selector));
    return filter ? found.filter(filter) : found;
  }

  getByRole(role: string, { name, exact, ...unknown }: { name?: Text; exact?: boolean } = {}): Locator {
    if (Object.keys(unknown).length) throw new Error("In Node, getByRole takes only `name` and `exact`.");
    return this.within(`${role} ${name ?? ""}`, (root) =>
      withRole(root, role).filter((one) => name === undefined || isMatch(nameOf(one, role), name, exact)),
    );
  }

  getByLabel(text: Text, { exact = false } = {}): Locator {
    return this.within(`label ${text}`, (root) =>
      all(root, "*").filter((one) => labelsOf(one).some((label) => isMatch(label, text, exact))),
    );
  }

  /** The innermost elements that hold the text. */
  getByText(text: Text, { exact = false } = {}): Locator {
    const holds = (one: Element) => isMatch(one.textContent, text, exact);
    return this.within(`text ${text}`, (root) =>
      all(root, "*").filter((one) => holds(one) && ![...one.children].some(holds)),
    );
  }
}

export class Locator extends Scope {
  private readonly tab: Page;
  readonly description: string;
  private readonly find: Find;

  constructor(tab: Page, description: string, find: Find) {
    super();
    this.tab = tab;
    this.description = description;
    this.find = find;
  }

  protected within(description: string, find: Find): Locator {
    return this.narrowed(description, (found) => [...new Set(found.flatMap(find))]);
  }

  private narrowed(description: string, narrow: (found: Element[], root: Element) => Element[]): Locator {
    return new Locator(this.tab, `${this.description} › ${description}`, (root) =>
      narrow(this.find(root), root),
    );
  }

  filter({ has, hasNot, hasText, hasNotText }: Filter): Locator {
    const says = ({ textContent }: Element, text: Text) => isMatch(textContent, text);
    const keeps = (one: Element) =>
      (!has || has.find(one).length > 0) &&
      !hasNot?.find(one).length &&
      (hasText === undefined || says(one, hasText)) &&
      (hasNotText === undefined || !says(one, hasNotText));
    return this.narrowed(`with ${hasText ?? has?.description ?? "a filter"}`, (found) => found.filter(keeps));
  }

  and(other: Locator): Locator {
    return this.narrowed(`and ${other.description}`, (found, root) => {
      const others = other.find(root);
      return found.filter((one) => others.includes(one));
    });
  }

  nth(index: number): Locator {
    return this.narrowed(`number ${index}`, (found) => found.slice(index, index + 1 || undefined));
  }

  page = () => this.tab;
  first = () => this.nth(0);
  last = () => this.nth(-1);

  async elements(): Promise<any[]> {
    await this.tab.idle();
    return this.find(this.tab.realm.global.document.documentElement);
  }

  /** As in Playwright, it is an error if there is none or there are several. */
  async element(): Promise<any> {
    const found = await this.elements();
    if (found.length === 1) return found[0];
    const texts = found.map((one) => `\n  ${squeezed(one.textContent).slice(0, 200)}`).join("");
    throw new Error(`Expected one element, and found ${found.length}: ${this.description}${texts}`);
  }

  count = async () => (await this.elements()).length;
  all = async () => (await this.elements()).map((_, index) => this.nth(index));
  textContent = async () => (await this.element()).textContent;
  innerText = async () => shownText(await this.element()).trim();
  innerHTML = async () => (await this.element()).innerHTML;
  allInnerTexts = async () => (await this.elements()).map((one) => shownText(one).trim());
  allTextContents = async () => (await this.elements()).map((one) => one.textContent);
  getAttribute = async (name: string) => (await this.element()).getAttribute(name);

  async evaluate(work: Function, arg?: unknown) {
    const element = await this.element();
    return this.tab.inPage((realm) => realm.evaluate(work, element, realm.copyIn(arg)));
  }

  async evaluateAll(work: Function, arg?: unknown) {
    const elements = await this.elements();
    return this.tab.inPage((realm) =>
      realm.evaluate(work, realm.global.Array.from(elements), realm.copyIn(arg)),
    );
  }

  async dispatchEvent(type: "click" | "keydown", init = {}) {
    const element = await this.element();
    await this.tab.inPage(({ global }) =>
      send(element, type === "click" ? global.MouseEvent : global.KeyboardEvent, type, init),
    );
  }

  /** Does something that a user could do only to a control that is shown and enabled. */
  private async use(work: (element: any, global: any) => void) {
    const element = await this.element();
    if (isHidden(element) || isDisabled(element)) throw new Error(`Hidden or disabled: ${this.description}`);
    await this.tab.inPage(({ global }) => work(element, global));
  }

  click({ modifiers = [] as string[], button = "left" } = {}) {
    const init = { shiftKey: modifiers.includes("Shift"), button: button === "right" ? 2 : 0 };
    return this.use((element, { MouseEvent }) => {
      element.closest("button, input, select, textarea, summary, [tabindex]")?.focus();
      send(element, MouseEvent, button === "right" ? "contextmenu" : "click", init);
    });
  }

  private enter(change: (element: any) => void) {
    return this.use((element, { Event }) => {
      change(element);
      for (const type of ["input", "change"]) send(element, Event, type);
    });
  }

  /** Unlike Playwright's, this also leaves the field, so that its `change` is sent. */
  fill(text: string) {
    return this.enter((field) => (field.value = text));
  }

  selectOption(wanted: string | { label: string }) {
    return this.enter((select) => {
      const option = [...select.options].find(({ value, textContent }) =>
        typeof wanted === "string"
          ? [value, squeezed(textContent)].includes(wanted)
          : squeezed(textContent) === wanted.label,
      );
      if (!option || option.disabled)
        throw new Error(`No option ${JSON.stringify(wanted)}: ${this.description}`);
      select.value = option.value;
    });
  }

  async setChecked(checked: boolean) {
    if ((await this.element()).checked !== checked) await this.click();
  }

  check = () => this.setChecked(true);
  uncheck = () => this.setChecked(false);
}

function send(element: Element, Class: typeof Event, type: string, init = {}): void {
  element.dispatchEvent(new Class(type, { bubbles: true, cancelable: true, composed: true, ...init }));
}
