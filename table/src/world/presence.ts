/** Who is connected. Each tab holds a Web Lock for as long as it lives, so even a crash is noticed. */
import { track } from "../core/activity.ts";
import { Hooks } from "../core/hooks.ts";
import { game } from "../core/state.ts";
import { randomID } from "../core/utils.ts";
import { catchUp } from "./queue.ts";

/** Taken before the page loses its secure-context APIs. */
export const locks = navigator.locks;

const channel = new BroadcastChannel("practice-table-seats");
const tabs = new Set<string>();
const userOf = (tab: string) => tab.split(":")[1];

let onChange = () => {};

export const watchPresence = (watcher: () => void) => void (onChange = watcher);

export const isConnected = (userId: string) => [...tabs].some((tab) => userOf(tab) === userId);

function note(tab: string, present: boolean): void {
  const before = isConnected(userOf(tab));
  if (present) tabs.add(tab);
  else tabs.delete(tab);
  const user = game.ready && game.users.get(userOf(tab));
  if (user && before !== isConnected(user.id)) Hooks.callAll("userConnected", user, present);
  onChange();
}

async function lookAround(): Promise<void> {
  const { held = [] } = await locks.query();
  const present = held.flatMap(({ name, mode }) =>
    mode === "exclusive" && name?.startsWith("seat:") ? [name] : [],
  );
  for (const tab of tabs) if (!present.includes(tab)) note(tab, false);
  for (const tab of present.filter((name) => !tabs.has(name))) {
    note(tab, true);
    void locks.request(tab, { mode: "shared" }, () => {
      note(tab, false);
      // A tab may close between storing a change and announcing it.
      return catchUp();
    });
  }
}

export async function sitDown(userId: string): Promise<void> {
  await new Promise<void>((seated) => {
    void locks.request(`seat:${userId}:${randomID()}`, () => new Promise(() => seated()));
  });
  channel.onmessage = () => track(lookAround());
  channel.postMessage(null);
  await lookAround();
}
