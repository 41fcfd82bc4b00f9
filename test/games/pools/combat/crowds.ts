// One whole attack in a world of any size. The benchmark times it, and a test counts what it reads.
import type { Seat } from "../../../support/index.ts";
import { GANGER, gear, KESTREL, PISTOL, startFight, varied } from "../helpers.ts";

export interface Size {
  actors: number;
  /** The attacker holds them all. */
  items: number;
  combatants: number;
}

export const SMALL: Size = { actors: 2, items: 2, combatants: 2 };
export const BIG: Size = { actors: 200, items: 300, combatants: 30 };

export interface Duel {
  attacker: string;
  target: string;
}

/** A third are weapons, a third give a modifier, and a third are only carried. */
const itemAt = (at: number): object =>
  [
    { ...PISTOL, name: `Pistol ${at}` },
    gear(`Charm ${at}`, { dice: 1, tests: ["stealth"] }),
    gear(`Tool ${at}`, {}),
  ][at % 3];

/** A runner fights unlinked tokens of one grunt. The other actors are runners and grunts who stand by. */
export async function populate(gm: Seat, { actors, items, combatants }: Size): Promise<Duel> {
  const held = Array.from({ length: items - KESTREL.items.length }, (_, at) => itemAt(at));
  const attacker = await gm.createActor(varied(KESTREL, {}, ...held));
  const { token } = await gm.placeToken(await gm.createActor(GANGER));
  const others = Array.from({ length: actors - 2 }, (_, at) => ({
    ...(at % 4 ? GANGER : KESTREL),
    name: `Bystander ${at}`,
  }));
  const foes = await gm.run(
    async ({ first, more, bystanders }) => {
      const placed = fromUuidSync(first);
      if (bystanders.length) await Actor.createDocuments(bystanders);
      if (more) await placed.parent.createEmbeddedDocuments("Token", Array(more).fill(placed.toObject()));
      return placed.parent.tokens.map(({ actor }) => actor.uuid);
    },
    { first: token, more: combatants - 2, bystanders: others },
  );
  await startFight(gm, attacker, ...foes);
  await gm.run(async () => void (await game.combat.rollAll()));
  await gm.table.settle();
  return { attacker, target: foes.at(-1) };
}

/**
 * The roll, the defence, the soak and Apply, each until the page is quiet. It runs in the page, on the practice table, and
 * resolves to the card's id and the milliseconds.
 */
export async function wholeAttack({ attacker, target }: Duel): Promise<{ card: string; time: number }> {
  const { api } = game.system;
  const drawn = async (made) => {
    const result = await made;
    while (!(await practiceTable.queue.status()).quiet) await new Promise((resume) => setTimeout(resume));
    return result;
  };
  const start = performance.now();
  CONFIG.Dice.randomUniform = () => 0.2;
  const card = await drawn(api.attack(attacker, "Heavy pistol", { targets: [target], dialog: false }));
  CONFIG.Dice.randomUniform = () => 0.5;
  await drawn(api.defend(card, target, { dialog: false }));
  await drawn(api.soak(card, target, { dialog: false }));
  await drawn(api.apply(card));
  const time = performance.now() - start;
  if (!fromUuidSync(target).system.physical.value) throw new Error("The attack did no damage.");
  return { card: card.id, time };
}

/** Heals the target, and gives the attacker their action and their round back. */
export async function takeAttackBack(gm: Seat, card: string): Promise<void> {
  await gm.run(async (id) => {
    const { api } = game.system;
    await api.undo(game.messages.get(id));
    const [root, ...replies] = game.messages.filter((one) => one.id === id || one.system.root === id);
    for (const message of [...replies.reverse(), root]) await api.takeBack(message);
  }, card);
  await gm.table.settle();
}
