/** This seat's line to the world: its writes go out in order, and everyone's come back in order. */
import { activity, inBackground, oneAtATime, track } from "../core/activity.ts";
import type { Data } from "../core/loose.ts";
import { throughJSON } from "../core/objects.ts";
import type { Outcome, Request } from "./records.ts";
import { commit, logAfter, type LogEntry } from "./store.ts";

type Receiver = (outcome: Outcome) => Data[];

const channel = new BroadcastChannel("practice-table-writes");
const outgoing = oneAtATime();
const incoming = oneAtATime();

let receive: Receiver | undefined;
let seen = 0;
/** The documents that this seat's own writes touched, kept until their callers collect them. */
const answers = new Map<string, Data[]>();
let lastTicket = 0;
const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Limits a fault to one kind of document, after letting some such writes through. */
export interface Which {
  type?: string;
  after?: number;
}

function matcher({ type, after = 0 }: Which = {}) {
  return (request: Request) => (!type || type === request.type) && after-- <= 0;
}

let hold:
  { matches: (request: Request) => boolean; gate: PromiseWithResolvers<void>; reached: boolean } | undefined;
let failure: { matches: (request: Request) => boolean; left: number } | undefined;
let delay = 0;

/** What a test can do to this seat's writes. */
export const queue = {
  /** Requests sent since the page loaded, by document type. */
  writes: {} as Record<string, number>,
  /** Requests that have left their caller and not reached the world. */
  inFlight: 0,
  hold(which?: Which): void {
    hold ??= { matches: matcher(which), gate: Promise.withResolvers(), reached: false };
  },
  release(): void {
    hold?.gate.resolve();
    hold = undefined;
  },
  delay(milliseconds: number): void {
    delay = milliseconds;
  },
  fail({ count = 1, ...which }: Which & { count?: number } = {}): void {
    failure = { matches: matcher(which), left: count };
  },
  /** Catches up, then says whether anything is still going on. Work stuck behind a hold does not count. */
  async status(): Promise<{ quiet: boolean; mark: string }> {
    await catchUp();
    const quiet = activity.running === 0 && (queue.inFlight === 0 || Boolean(hold?.reached));
    return { quiet, mark: `${seen}/${activity.started}` };
  },
};

export async function send(request: Request): Promise<Data[]> {
  const ticket = `${TAB}:${++lastTicket}`;
  const sent = throughJSON({ ...request, ticket });
  queue.writes[sent.type] = (queue.writes[sent.type] ?? 0) + 1;
  queue.inFlight++;
  try {
    const entry = await outgoing(async () => {
      await obstacles(sent);
      return commit(sent);
    });
    channel.postMessage(entry);
    await track(catchUp(entry));
    return answers.get(ticket) ?? [];
  } catch (refusal) {
    // A refusal comes down the same line as the changes that caused it, and so after them.
    await track(catchUp());
    throw refusal;
  } finally {
    answers.delete(ticket);
    queue.inFlight--;
  }
}

async function obstacles(request: Request): Promise<void> {
  if (hold?.matches(request)) {
    hold.reached = true;
    await hold.gate.promise;
  }
  if (delay) await new Promise((resume) => setTimeout(resume, delay));
  if (failure?.left && failure.matches(request)) {
    failure.left--;
    throw new Error(`The practice table was told to fail this ${request.type} write.`);
  }
}

/** Applies every change that this seat has not seen. An entry in hand that is the next one saves a read. */
export function catchUp(inHand?: LogEntry): Promise<void> {
  return incoming(async () => {
    if (!receive || (inHand && inHand.number <= seen)) return;
    for (const { number, outcome } of inHand?.number === seen + 1 ? [inHand] : await logAfter(seen)) {
      if (!outcome || number !== seen + 1) {
        receive = undefined;
        return location.reload();
      }
      seen = number;
      const documents = receive(outcome);
      const { ticket } = outcome as Data;
      if (ticket.startsWith(TAB)) answers.set(ticket, documents);
    }
  });
}

export function listen(from: number, receiver: Receiver): void {
  [seen, receive] = [from, receiver];
  channel.onmessage = ({ data }) => inBackground("Receiving a change", catchUp(data ?? undefined));
  inBackground("Catching up", catchUp());
}

/** Tells the other seats to look at the log. */
export const nudgeOthers = () => channel.postMessage(null);
