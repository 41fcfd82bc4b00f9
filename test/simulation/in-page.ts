/** Functions that run on a seat's page. */
import type { Model } from "./model/model.ts";
import type { Held, Round } from "./model/resources.ts";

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
    editDelta: (uuid, path, value) => fromUuidSync(uuid).token.update({ [`delta.${path}`]: value }),
    editBaseActor: (stun) => game.actors.getName("Ganger").update({ "system.stun.value": stun }),
    async moveBar(uuid, bar, by) {
      // A bar shows its failure, and does not throw it.
      const count = () =>
        fromUuidSync(uuid).system.folded.entries.filter(({ nonce }) => nonce.startsWith(mark)).length;
      await fromUuidSync(uuid).modifyTokenAttribute(bar, by, true);
      if (!count()) throw new Error("The bar did not move.");
    },
    link: (uuid) => fromUuidSync(uuid).token.update({ actorLink: true }),
    importText: (text, into) => api.importRunner(new TextEncoder().encode(text), { into }),
    previousRound: () => game.combats.find((combat) => combat.started).previousRound(),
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

/** A receipt's key and writer, and what had reached that writer: the round, and the replies. What it does is never read. */
export interface Receipt {
  key: string;
  nonce: string;
  /** The key of its label, which tells apart those that no move asked for. */
  label: string;
  round?: Round;
  closes: string[];
}

export interface ActorSeen {
  uuid: string;
  held: Held;
  items: string[];
  conditions: { id: string; major: boolean }[];
  round?: Round;
  /** A runner's statuses in words, the ids that Foundry has for them, and whether the tracker has them as defeated. */
  statuses?: string[];
  statusIds: string[];
  isDefeated?: boolean;
  /** What they sustain and have summoned, in words. */
  magic: string[];
  /** Their access and backdoors, in words. */
  books: string[];
  sins: string[];
  receipts: Receipt[];
  unfinished: string[];
  folded: boolean;
}

export interface Seen {
  actors: ActorSeen[];
  /** The receipts of those who have just left the cast, as they were at that instant. */
  departed: Pick<ActorSeen, "uuid" | "receipts">[];
  spirits: Model["spirits"];
  session: number;
  /** Each message, with what has been written on it since it was posted. */
  messages: { id: string; voided: string; closedAt: number; revealed: boolean }[];
  /** The grunts' base actor, which no card is ever for. */
  baseReceipts: string[];
  newest: { id: string; time: number; type: string; facts: any; revealed: boolean; isBlind: boolean }[];
  /** What each of the log's last cards shows, by the id of its thread. */
  drawn: Record<string, { outcome: string; changes: string }>;
}

/** Notes the receipts of each actor that is deleted or linked, since they cannot be read afterwards. */
export function watchDepartures(): void {
  if ("departed" in globalThis) return;
  const departed: Seen["departed"] = [];
  const last = new Map<string, Receipt[]>();
  const receiptsOf = ({ system }): Receipt[] =>
    system.folded.entries.map(({ key, nonce, label, at, closes = [] }) => ({
      key,
      nonce,
      label: label.term === "Hacking.books" ? "books" : label.key,
      round: at && [at.encounter, at.round],
      closes: closes.map(({ id }) => id),
    }));
  const note = (actor) => actor && last.set(actor.uuid, receiptsOf(actor));
  const leave = (uuid: string) => departed.push({ uuid, receipts: last.get(uuid) ?? [] });
  const leaveToken = (token) => leave(`${token.uuid}.Actor.${token.actorId}`);
  Hooks.on("updateActor", note);
  Hooks.on("updateToken", (token) => (token.actorLink ? leaveToken(token) : note(token.actor)));
  Hooks.on("deleteActor", (actor) => leave(actor.uuid));
  Hooks.on("deleteToken", leaveToken);
  Object.assign(globalThis, { departed, receiptsOf });
}

interface Asked {
  uuids: string[];
  categories: string[];
  /** How many of the log's last cards to read. */
  rows: number;
  /** The newest of the messages that the model has. */
  known: string[];
}

/** The world as this seat has it, as JSON. */
export function look({ uuids, categories, rows, known }: Asked) {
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
    ...(!system.group.id && { rank: system.edge.rank }),
    karma: system.karma,
    kits: items.filter(({ name }) => name.startsWith("Kit")).length,
    bonded: Number(items.getName("Focus")?.system.focus.isBonded ?? 0),
    focused: Number(items.getName("Focus")?.system.focus.isActive ?? 0),
    projecting: Number(system.astralForm),
    jumped: sum(
      Object.entries<number>(system.folded.tally.counters).map(([counter, count]) =>
        counter.startsWith("jumped:") ? count : 0,
      ),
    ),
    physical: system.physical.value,
    stun: system.stun.value,
    "drained physical": system.folded.tally.counters["drained-physical"] ?? 0,
    "drained stun": system.folded.tally.counters["drained-stun"] ?? 0,
    defenseRating: system.stats.defenseRating,
    ammo: system.loaded(items.getName("Rifle")),
    rounds: items.getName("Rounds").system.count,
    ...(combat && system.actionsLeft({ encounter: combat.id, round: combat.round })),
    ...(system.persona && {
      cold: system.folded.tally.counters["sim:cold"] ?? 0,
      hot: system.folded.tally.counters["sim:hot"] ?? 0,
      mode: ["ar", "cold", "hot"].indexOf(system.persona.mode),
      "shock stun": system.folded.tally.counters["shock:stun"] ?? 0,
      "shock physical": system.folded.tally.counters["shock:physical"] ?? 0,
      ...(system.persona.device && { device: system.persona.monitor.damage }),
    }),
  });

  const ofLife = ({ system, items }): Held => ({
    nuyen: system.nuyen,
    totalKarma: system.totalKarma,
    reputation: system.reputation,
    heat: system.heat,
    months: system.folded.tally.counters.monthsLived ?? 0,
    prepaid: items.getName("Flat").system.paid,
    isUnpaid: Number(items.getName("Flat").system.isUnpaid),
    loyalty: items.getName("Fixer").system.loyalty,
    favours: items.getName("Fixer").system.favours,
    stealth: system.skills.stealth.rank,
    perception: system.skills.perception.rank,
    strength: system.attributes.strength.base,
  });

  const ofType: Record<string, (actor, combat) => Held> = {
    character: ofCharacter,
    npc: ofCharacter,
    runner: (actor, combat) => ({ ...ofRunner(actor, combat), ...ofLife(actor) }),
    grunt: ofRunner,
    host: () => ({}),
    ic: ({ system }, combat) => ({
      edge: system.edge.value,
      ...(combat && { major: system.actionsLeft({ encounter: combat.id, round: combat.round }).major }),
    }),
    vehicle: ({ system, items }) => ({
      edge: system.edge.value,
      physical: system.physical.value,
      wrecked: Number(system.stats.state !== "fine"),
      speed: system.speed,
      belt: system.loaded(items.getName("Turret")),
      defenseRating: system.stats.defenseRating,
    }),
  };

  const booksIn = (counters: Record<string, number>) =>
    Object.entries(counters).flatMap(([counter, count]) => {
      const [, what, first, way, target] =
        (count && /^hack:(access|backdoor):(\w+),(\w+)[^:]*:(.*)/.exec(counter)) || [];
      if (!what) return [];
      return what === "access" ? `${first} ${way} on ${target}` : `backdoor ${target} ${first}`;
    });

  const inWords = ({ id, level, isVariant, lastRound, endsWithTime }) =>
    [
      id,
      level,
      isVariant && "Stun",
      lastRound && `until round ${lastRound}`,
      endsWithTime && "until time passes",
    ]
      .filter(Boolean)
      .join(" ");

  const magicIn = (counters: Record<string, number>) =>
    Object.entries(counters).flatMap(([counter, count]) => {
      const [, family, detail] = (count && /^(sustained|bond|sprite):(.*)/.exec(counter)) || [];
      if (!family) return [];
      const [, card, , force] = detail.split(":");
      const of = (name: string) => counters[`${name}:${detail}`] ?? 0;
      if (family !== "sustained")
        return `servant ${card} of ${force} owes ${of("services") + of("tasks")}, registered ${of("registered")}, after ${of("spriteHours")} hours`;
      const { id, name, subjects } = JSON.parse(detail);
      const hits = count - (counters[`dispelled:${id}:${name}`] ?? 0);
      return hits > 0 ? `spell ${id} at ${hits} on ${subjects.map(({ actor }) => actor).join(" and ")}` : [];
    });

  function ofActor(actor): ActorSeen {
    // A vehicle is in no tracker, and goes by the rounds of its driver or rigger.
    const combat = game.combats.find(
      ({ started, combatants }) =>
        started &&
        combatants.some(
          (one) => one.actor?.uuid === (actor.system.driver || actor.system.rigger || actor.uuid),
        ),
    );
    const isPerson = ["runner", "grunt"].includes(actor.type);
    const { ledger, folded } = actor.system;
    return {
      uuid: actor.uuid,
      held: ofType[actor.type](actor, combat),
      items: actor.items.map(({ id, name }) => `${name} ${id}`).sort(),
      conditions: actor.items
        .filter(({ type }) => type === "condition")
        .map(({ id, system }) => ({ id, major: system.isMajor }))
        .sort((a, b) => (a.id < b.id ? -1 : 1)),
      round: combat && [combat.id, combat.round],
      statuses: isPerson ? actor.system.statuses.map(inWords).sort() : undefined,
      statusIds: Array.from<string>(actor.statuses).sort(),
      isDefeated: combat?.combatants.find((one) => one.actor?.uuid === actor.uuid)?.isDefeated,
      magic: magicIn(folded.tally.counters).sort(),
      books: booksIn(folded.tally.counters).sort(),
      sins: actor.items
        .filter(({ type }) => type === "identity")
        .map(({ name, system }) => `${name} of rating ${system.rating}${system.isBurned ? ", burned" : ""}`)
        .sort(),
      receipts: (globalThis as any).receiptsOf(actor),
      unfinished: [...folded.latest.values()]
        .filter(({ key, plan }) => plan && !ledger.finished[key])
        .map(({ slot }) => slot),
      folded: folded.base.cut > 0,
    };
  }

  const messages = game.messages.contents
    .map(({ id, type, whisper, blind, _stats, _source: { system: facts } }) => {
      const time = Math.max(_stats.createdTime + facts.order.shift, facts.order.after + 1);
      return { id, type, time, facts, revealed: !whisper.length, isBlind: blind };
    })
    .sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1));
  const log = [...document.querySelector("#chat .chat-scroll .chat-log")!.children].slice(
    -rows,
  ) as HTMLElement[];
  const words = (row: HTMLElement, parts: string) =>
    [...row.querySelectorAll(parts)].map((part) => part.textContent!.trim()).join(" | ");
  const shown = (row: HTMLElement) => ({
    // Only a spirit's owners are shown the bonus in its initiative.
    outcome: words(row, ".le-outcome, .le-row-head").replace(/^(\d+) \| Bonus \S+$/, "$1"),
    // Only a GM is shown how far an Overwatch Score moves.
    changes: words(row, ".le-changes li")
      .replace(/\+\d+ Overwatch Score/g, "The Overwatch Score rises")
      .replace(/[−-]\d+ Overwatch Score/g, "The Overwatch Score falls"),
  });
  const seen: Seen = {
    actors: uuids
      .map((uuid) => fromUuidSync(uuid))
      .filter((actor) => uuids.includes(actor?.uuid))
      .map(ofActor),
    departed: (globalThis as any).departed.filter(({ uuid }) => uuids.includes(uuid)),
    spirits: game.actors
      .filter(({ type }) => type === "spirit" || type === "sprite")
      .map(({ uuid, system: { summoned } }) => ({ uuid, by: summoned.by, card: summoned.card }))
      .sort((a, b) => (a.card < b.card ? -1 : 1)),
    session: game.settings.get("legend-and-edge", "session"),
    messages: messages.map(({ id, facts: { voided, closedAt }, revealed }) => ({
      id,
      voided,
      closedAt,
      revealed,
    })),
    baseReceipts: game.actors
      .getName("Ganger")
      .system.folded.entries.filter(({ hand }) => !hand)
      .map(({ key }) => key),
    newest: messages.slice(-20).filter(({ id }) => !known.includes(id)),
    drawn: Object.fromEntries(
      log.flatMap((row) => {
        const { id, system } = game.messages.get(row.dataset.messageId);
        // The leader of a blind team is shown their turn, which must say nothing more.
        const isBareTurn =
          row.querySelector("[data-act=blindTurn]") &&
          !row.querySelector(".le-outcome, .le-row, .le-die, .le-changes");
        return row.querySelector(".le-card") && !isBareTurn
          ? [[game.messages.has(system.root) ? system.root : id, shown(row)]]
          : [];
      }),
    ),
  };
  return JSON.stringify(seen);
}

/** The Overwatch Scores on the GM's desk, by uuid. No player is shown them. */
export async function scoresOnDesk(): Promise<Record<string, number>> {
  await game.system.api.openDesk();
  const boxes = document.querySelectorAll<HTMLInputElement>(".le-desk [data-secret]");
  return Object.fromEntries([...boxes].map((box) => [box.dataset.secret, Number(box.value)]));
}
