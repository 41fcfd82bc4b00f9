import DOMPurify from "dompurify";
import type { Data } from "./loose.ts";

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % 62]).join("");
}

const ENTITIES: Data = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text: unknown) => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign]);

/** Removes scripts and event handlers. Names such as `name` and `target` stay, since forms use them. */
export const cleanHTML = (html: string): string => DOMPurify.sanitize(html, { SANITIZE_DOM: false });

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number) {
  let timer: number | undefined;
  return (...args: A): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback(...args), delay);
  };
}

export function isNewerVersion(a: string | number, b: string | number): boolean {
  return String(a).localeCompare(String(b), "en", { numeric: true }) > 0;
}

const SORT_GAP = 100_000;

/** The sort values that put `source` beside `target`: one if there is room, else one for every sibling. */
export function performIntegerSort(
  source: Data,
  { target, siblings = [], sortKey = "sort", sortBefore }: Data,
) {
  const others: Data[] = siblings.toSorted((a: Data, b: Data) => a[sortKey] - b[sortKey]);
  const before = sortBefore ?? (source[sortKey] ?? 0) > (target?.[sortKey] ?? 0);
  const place = others.includes(target) ? others.indexOf(target) + (before ? 0 : 1) : others.length;
  const [low, high] = [others[place - 1]?.[sortKey], others[place]?.[sortKey]];
  const move = (document: Data, sort: number) => ({ target: document, update: { [sortKey]: sort } });
  if (high === undefined) return [move(source, (low ?? 0) + SORT_GAP)];
  if (low === undefined) return [move(source, high - SORT_GAP)];
  if (high - low > 1) return [move(source, Math.round((low + high) / 2))];
  return others.toSpliced(place, 0, source).map((document, index) => move(document, (index + 1) * SORT_GAP));
}

export const bySort = (a: Data, b: Data) => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name);
