/** Functions that run on a seat's page. */
import type { Held } from "./model/resources.ts";

export interface Start {
  call: [string, ...unknown[]];
  /** The start of every id that the move makes, which is how a card or a receipt is traced to it. */
  mark: string;
  dice: number[];
  clicks: number;
  trick: object;
}

export interface Result {
  error?: string;
  refused?: boolean;
}

/** Starts a move, and leaves a promise of each click's result in `underWay`. */
export function begin({ call: [name, ...given], mark, dice, clicks, trick }: Start): void {
  let [ids, thrown] = [0, 0];
  foundry.utils.randomID = (length = 16) => mark + String(ids++).padStart(length - mark.length, "0");
  CONFIG.Dice.randomUniform = () => dice[thrown++ % dice.length];

  const { api } = game.system;
  const calls = {
    ...api,
    edit: (uuid, path, value) => fromUuidSync(uuid).update({ [path]: value }),
    giveTrick: (uuid) => api.give(uuid, new Item.implementation(trick)),
    nextRound: () => game.combats.find((combat) => combat.started).nextRound(),
    endCombat: () => game.combats.find((combat) => combat.started).delete(),
    remove(uuid) {
      const document = fromUuidSync(uuid);
      return (document.documentName === "Actor" ? (document.token ?? document) : document).delete();
    },
  };
  const parameters = given.map((value: any) => (value?.card ? game.messages.get(value.card) : value));
  const click = async (): Promise<Result> => {
    try {
      await calls[name](...parameters);
      return {};
    } catch (error: any) {
      return { error: error.message, refused: error.name === "Refusal" };
    }
  };
  Object.assign(globalThis, { underWay: Promise.all(Array.from({ length: clicks }, click)) });
}

export const results = (): Promise<Result[]> => (globalThis as any).underWay;

export interface ActorSeen {
  uuid: string;
  held: Held;
  items: string[];
  conditions: { id: string; major: boolean }[];
  round?: [string, number];
  /** Each receipt's key and writer, in order. What it says that it does is never read. */
  receipts: [key: string, nonce: string][];
  unfinished: string[];
  folded: boolean;
}

export interface Seen {
  actors: ActorSeen[];
  session: number;
  messages: string[];
  newest: { id: string; time: number; type: string; facts: any }[];
  /** What each of the log's last cards shows, by message id. */
  drawn: Record<string, { outcome: string; changes: string }>;
}

/** The world as this seat has it, as JSON. */
export function look({ uuids, categories, rows }: { uuids: string[]; categories: string[]; rows: number }) {
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

  function ofCharacter({ system, items, type }): Held {
    const all = (kind: string) => items.filter((item) => item.type === kind);
    const uses = all("trick").map((trick) => system.usesLeft(trick));
    const held: Held = {
      ...(type === "character" && { legendDice: system.legendDice.value }),
      advantages: system.advantages,
      conditions: sum(all("condition").map((item) => (item.system.isMajor ? 3 : 1))),
      trickUses: sum(uses),
    };
    for (const category of categories) {
      held[`marks in ${category}`] = system.progress[category];
      held[`skills in ${category}`] = all("skill").filter((item) => item.system.category === category).length;
    }
    return held;
  }

  const ofRunner = ({ system, items }, combat): Held => ({
    edge: system.edge.value,
    physical: system.physical.value,
    stun: system.stun.value,
    ammo: system.loaded(items.getName("Rifle")),
    ...(combat && system.actionsLeft({ encounter: combat.id, round: combat.round })),
  });

  function ofActor(actor): ActorSeen {
    const combat = game.combats.find(
      ({ started, combatants }) => started && combatants.some((one) => one.actor?.uuid === actor.uuid),
    );
    const { ledger, folded } = actor.system;
    return {
      uuid: actor.uuid,
      held: ["runner", "grunt"].includes(actor.type) ? ofRunner(actor, combat) : ofCharacter(actor),
      items: actor.items.map(({ id, name }) => `${name} ${id}`).sort(),
      conditions: actor.items
        .filter(({ type }) => type === "condition")
        .map(({ id, system }) => ({ id, major: system.isMajor }))
        .sort((a, b) => (a.id < b.id ? -1 : 1)),
      round: combat && [combat.id, combat.round],
      receipts: folded.entries.map(({ key, nonce }) => [key, nonce]),
      unfinished: [...folded.latest.values()]
        .filter(({ key, plan }) => plan && !ledger.finished[key])
        .map(({ slot }) => slot),
      folded: folded.base.cut > 0,
    };
  }

  const messages = game.messages.contents
    .map(({ id, type, _stats, _source }) => ({ id, type, time: _stats.createdTime, facts: _source.system }))
    .sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1));
  const log = [...document.querySelectorAll<HTMLElement>("#chat .chat-scroll .chat-message")].slice(-rows);
  const words = (row: HTMLElement, parts: string) =>
    [...row.querySelectorAll(parts)].map((part) => part.textContent!.trim()).join(" | ");
  const shown = (row: HTMLElement) => ({
    outcome: words(row, ".le-outcome, .le-row-head"),
    changes: words(row, ".le-changes :is(.applied, .paid) b"),
  });
  const seen: Seen = {
    actors: uuids.flatMap((uuid) => fromUuidSync(uuid) ?? []).map(ofActor),
    session: game.settings.get("legend-and-edge", "session"),
    messages: messages.map(({ id }) => id),
    newest: messages.slice(-6),
    drawn: Object.fromEntries(log.map((row) => [row.dataset.messageId, shown(row)])),
  };
  return JSON.stringify(seen);
}
