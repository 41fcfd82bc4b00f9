/** What the tests of both games share. Actors and items are named by uuid, messages by id. */
import type { Locator } from "@playwright/test";
import { expect, type Seat } from "./index.ts";

/** The option by which a call takes its dialog's preselected choices. */
export const NOW = { dialog: false };

export interface Answer {
  /** A message's id, another document's uuid, or "" if the call resolved to no document. */
  id: string;
  /** Why the call was refused, or "". */
  refusal: string;
}

/**
 * Starts a call of `game.system.api` and waits for nothing else: for dialogs, held queues and races.
 * An argument that is a message's id is passed as that message.
 */
export function start(seat: Seat, name: string, ...args: unknown[]): Promise<Answer> {
  return seat.page.evaluate(
    async ([called, given]: any) => {
      const passed = given.map((arg) => (typeof arg === "string" && game.messages.get(arg)) || arg);
      try {
        const result = await game.system.api[called](...passed);
        return { id: (result?.documentName === "ChatMessage" ? result.id : result?.uuid) ?? "", refusal: "" };
      } catch (error: any) {
        return { id: "", refusal: error.message };
      }
    },
    [name, args],
  );
}

/** Makes a call that must succeed, and resolves to its message's id once every seat has drawn it. */
export async function call(seat: Seat, name: string, ...args: unknown[]): Promise<string> {
  const answer = await start(seat, name, ...args);
  expect(answer.refusal, `why ${name} was refused`).toBe("");
  await seat.table.settle();
  return answer.id;
}

/** Makes a call that must be refused, and resolves to the reason. */
export async function refusal(seat: Seat, name: string, ...args: unknown[]): Promise<string> {
  const answer = await start(seat, name, ...args);
  expect(answer.refusal, `why ${name} was refused`).not.toBe("");
  await seat.table.settle();
  return answer.refusal;
}

/** Each seat acts before it hears of the others. Their writes then land in this order. It needs the `@table` tag. */
export async function atOnce(...acts: [Seat, () => Promise<unknown>][]): Promise<any[]> {
  const done = [];
  for (const [seat, act] of acts) {
    await seat.queue.hold();
    done.push(act());
    await expect.poll(() => seat.queue.inFlight()).toBeGreaterThan(0);
  }
  for (const [seat] of acts) await seat.queue.release();
  const results = await Promise.all(done);
  await acts[0][0].table.settle();
  return results;
}

/** The same call from each of these seats, at once. */
export const callAtOnce = (seats: Seat[], name: string, ...args: unknown[]): Promise<Answer[]> =>
  atOnce(...seats.map((seat): [Seat, () => Promise<Answer>] => [seat, () => start(seat, name, ...args)]));

/** So many hand edits, which cancel out, that an actor's earlier receipts are folded away and deleted. */
export const age = (seat: Seat, uuid: string, path: string, edits = 130): Promise<void> =>
  seat.run(
    async ([id, at, count]: any) => {
      const first = foundry.utils.getProperty(fromUuidSync(id), at);
      for (let edit = 1; edit <= count; edit++) await fromUuidSync(id).update({ [at]: first + (edit % 2) });
    },
    [uuid, path, edits],
  );

/** A button, by its whole name or by a pattern. */
export const button = (within: Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

/** Clicks a button, and waits until every seat has drawn what followed. Shift skips a roll's dialog. */
export async function press(seat: Seat, within: Locator, name: string | RegExp, modifier?: "Shift") {
  await button(within, name).click({ modifiers: modifier ? [modifier] : [] });
  await seat.table.settle();
}

/** The newest of our dialogs that is open. */
export const dialog = (seat: Seat): Locator => seat.page.locator(".le-dialog").last();

/** Presses the main button of the one open dialog, which must then close. */
export async function confirm(seat: Seat) {
  const id = await dialog(seat).getAttribute("id");
  await dialog(seat).locator("[type=submit]").click();
  await expect(seat.page.locator(`[id="${id}"]`)).toHaveCount(0);
  await seat.table.settle();
}

/** The text of the option that a list shows. */
export const chosen = (list: Locator): Promise<string> =>
  list.evaluate((select: HTMLSelectElement) => select.selectedOptions[0].textContent!.trim());

/** The id of the newest message. */
export const newest = (seat: Seat): Promise<string> => seat.run(() => game.messages.contents.at(-1).id);

export const messageCount = (seat: Seat): Promise<number> => seat.run(() => game.messages.size);

/** The whole card of a thread, which its newest message draws. Ask again after a new reply. */
export async function threadCard(seat: Seat, root: string): Promise<Locator> {
  const ids: string[] = await seat.run(
    (id) => game.messages.filter((one) => one.id === id || one.system.root === id).map((one) => one.id),
    root,
  );
  const messages = seat.page.locator(ids.map((id) => `[data-message-id="${id}"]`).join());
  return seat.cards.and(messages).locator(".le-card");
}

/** The id of the message that draws a thread for this seat. The log shows none of its earlier ones. */
export const headOf = async (seat: Seat, root: string): Promise<string> =>
  (await threadCard(seat, root)).evaluate(
    (card) => card.closest<HTMLElement>("[data-message-id]")!.dataset.messageId!,
  );

/** A card's outcome in large type, with what follows it: "Success + Bonus". */
export const outcome = (card: Locator): Locator => card.locator(".le-outcome");

/** Opens a card's dice and their sources, if it has any that are folded away. */
export async function openWorkings(seat: Seat, card: Locator): Promise<Locator> {
  const closed = card.locator(".le-peek[aria-expanded=false]");
  if (await closed.count()) await closed.click();
  await seat.table.settle();
  return card;
}

/** The uuid of a document in one of the system's compendiums. */
export function fromPack(seat: Seat, pack: string, name: string): Promise<string> {
  return seat.run(
    async ([id, wanted]) => {
      const documents = await game.packs.get(`${game.system.id}.${id}`).getDocuments();
      return documents.find((document) => document.name === wanted).uuid;
    },
    [pack, name],
  );
}

/** The names of an actor's items of one type, in the sheet's order. */
export function itemNames(seat: Seat, actor: string, type: string): Promise<string[]> {
  return seat.run(
    ([uuid, wanted]) =>
      fromUuidSync(uuid)
        .items.filter((item) => item.type === wanted)
        .sort((a, b) => a.sort - b.sort)
        .map((item) => item.name),
    [actor, type],
  );
}

/** The uuid of an actor's item. */
export const itemOf = (seat: Seat, actor: string, name: string): Promise<string> =>
  seat.run(([uuid, wanted]) => fromUuidSync(uuid).items.getName(wanted).uuid, [actor, name]);

/** Updates a document, as a macro would. */
export const update = (seat: Seat, uuid: string, changes: Record<string, unknown>): Promise<void> =>
  seat.run(async ([id, given]: any) => void (await (await fromUuid(id)).update(given)), [uuid, changes]);

/** Deletes a document, by its uuid or a message's id. */
export const remove = (seat: Seat, uuid: string): Promise<void> =>
  seat.run(async (id) => void (await (game.messages.get(id) ?? (await fromUuid(id))).delete()), uuid);

/** The chat log as this seat would export it. */
export const exportedLog = (seat: Seat): Promise<string> =>
  seat.run(() =>
    game.messages
      .filter((message) => message.visible)
      .map((message) => message.export())
      .join("\n"),
  );
