// Walks a file's JSON without trusting its shape. The readers see a file only through this.
import { ImportError } from "./error.ts";

export const MOST_ITEMS = 2000;
export const MOST_CHARACTERS = 200;
const MOST_LIST_CHARACTERS = 20_000;

/** A key or an id without its case, accents and separators: "Close_Combat" and "closeCombat" are one key. */
export const bareKey = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export function requireItemLimit(count: number): void {
  if (count > MOST_ITEMS) throw new ImportError("tooMany", { most: MOST_ITEMS });
}

/** A place in the file. Anything or nothing may be there, so each getter answers for any value. */
export class JsonNode {
  #children?: Map<string, JsonNode>;
  #read = false;

  constructor(
    private readonly value: unknown,
    /** Its key, as the file spells it. */
    readonly key = "",
  ) {}

  get isGroup(): boolean {
    return typeof this.value === "object" && this.value !== null;
  }

  get exists(): boolean {
    return this.isGroup || this.text !== "";
  }

  /** Its children, by their bare keys. A Map, so that `__proto__` is a key like any other. */
  get #byKey(): Map<string, JsonNode> {
    if (!this.#children) {
      const entries = this.isGroup ? Object.entries(Object(this.value)) : [];
      requireItemLimit(entries.length);
      this.#children = new Map(entries.map(([key, value]) => [bareKey(key), new JsonNode(value, key)]));
    }
    return this.#children;
  }

  get children(): JsonNode[] {
    return [...this.#byKey.values()];
  }

  /** The children that `at` was never asked for. */
  get unread(): JsonNode[] {
    return this.children.filter((child) => !child.#read);
  }

  /** A list may be missing, an object with numbers for keys, or its only entry. */
  get list(): JsonNode[] {
    const { children } = this;
    const entries = this.isGroup && children.every(({ key }) => /^\d+$/.test(key)) ? children : [this];
    return entries.filter((entry) => entry.exists);
  }

  /** The first of these dotted paths that holds something. */
  at(...paths: string[]): JsonNode {
    const step = (node: JsonNode, key: string): JsonNode => {
      const child = node.#byKey.get(bareKey(key)) ?? new JsonNode(null);
      child.#read = true;
      return child;
    };
    const found = paths.map((path) => path.split(".").reduce(step, this));
    return found.find((node) => node.exists) ?? new JsonNode(null);
  }

  /** One short line. */
  get text(): string {
    const { value } = this;
    if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") return "";
    return String(value)
      .trim()
      .slice(0, MOST_CHARACTERS)
      .replace(/[\s\p{Cc}\p{Cs}\u200b]+/gu, " ")
      .trim()
      .normalize();
  }

  /** For a text that holds a list. */
  get longText(): string {
    return typeof this.value === "string"
      ? this.value.slice(0, MOST_LIST_CHARACTERS).replace(/\s+/g, " ")
      : "";
  }

  get id(): string {
    return bareKey(this.text);
  }

  get number(): number | undefined {
    const number = Number(this.text.replace("−", "-").replace(/,(?=\d\d?$)/, ".") || NaN);
    return Number.isFinite(number) ? number : undefined;
  }

  get flag(): boolean {
    return /^(true|1|yes|ja|wahr)$/.test(this.id);
  }
}

/** One entry of a file's list, and the part of it that holds its fields. */
export interface FileEntry {
  entry: JsonNode;
  data: JsonNode;
  /** It stands in a list of drones. */
  isDrone?: boolean;
}

/** An entry that holds its own fields, or is only a name. */
export const asEntry = (node: JsonNode): FileEntry => ({ entry: node, data: node });

/** The first of these fields that holds more than 0; or else 0, if any of them is there at all. */
export function inRows(rows: readonly JsonNode[], ...keys: string[]): number | undefined {
  const numbers = rows.flatMap((row) => keys.flatMap((key) => row.at(key).number ?? []));
  return numbers.find(Boolean) ?? numbers[0];
}
