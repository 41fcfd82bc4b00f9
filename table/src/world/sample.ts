/** The records of a new world. They pass through `_preCreate` as the GM's, whichever seat opens first. */
import { OWNERSHIP } from "../core/constants.ts";
import type { Data } from "../core/loose.ts";
import { throughJSON } from "../core/objects.ts";
import { SEATS } from "../core/seat.ts";
import { CONFIG, game } from "../core/state.ts";
import { bySort, randomID } from "../core/utils.ts";
import { SQUARE } from "../interface/squares.ts";
import type { World } from "./records.ts";
import { stampNew } from "./stamps.ts";

const PARTIES = [
  { pack: "characters", hero: "character", opponent: "npc", row: 1, gap: 4 },
  { pack: "runners", hero: "runner", opponent: "grunt", row: 4, gap: 10 },
];

/** Each player's second runner, who is not on the scene, and a host that both can find. */
const SPECIALISTS = ["Latchkey", "Tailwind"];
const HOST = "Pawnshop Back Office";

export const emptyWorld = (): World => ({
  User: throughJSON(Object.values(SEATS)).map((user) => ({ ...user, _stats: { createdTime: Date.now() } })),
});

async function created(type: string, data: Data): Promise<Data> {
  const document = new CONFIG[type].documentClass({ ...data, _id: randomID() });
  await document._preCreate(data, {}, game.users.get(SEATS.gm._id));
  return stampNew(type, throughJSON(document.toObject()), SEATS.gm._id, Date.now());
}

function tokenOf(actor: Data, actorLink: boolean, [column, row]: number[], name: string = actor.name): Data {
  const place = { x: column * SQUARE, y: row * SQUARE };
  return { ...actor.prototypeToken, ...place, _id: randomID(), name, actorId: actor._id, actorLink };
}

const packed = async (pack: string): Promise<Data[]> =>
  (await game.packs.get(`${game.system.id}.${pack}`)?.getDocuments()) ?? [];

const ownedBy = (player: Data): Data => ({ default: OWNERSHIP.NONE, [player._id]: OWNERSHIP.OWNER });

/** The system leaves it to a GM to make a runner's vehicles, and this world may be played without one. */
async function vehiclesFor(runner: Data): Promise<Data[]> {
  const waiting = Object.values<string>(runner.system.garage ?? {}).map((json): Data => JSON.parse(json));
  if (waiting.length) runner.system.garage = {};
  const { disposition, sight } = runner.prototypeToken;
  const rigger = `Actor.${runner._id}`;
  return Promise.all(
    waiting.map((data) =>
      created("Actor", {
        ...data,
        system: { ...data.system, rigger, driver: data.system.mode === "manual" ? rigger : "" },
        prototypeToken: { ...data.prototypeToken, disposition, sight },
        ownership: runner.ownership,
      }),
    ),
  );
}

export async function sampleWorld(): Promise<World> {
  const world = emptyWorld();
  const actors: Data[] = [];
  const tokens: Data[] = [];
  const bringIn = async (source: Data, ownership: Data) => {
    const actor = await created("Actor", { ...game.actors.fromCompendium(source), ownership });
    actors.push(actor, ...(await vehiclesFor(actor)));
    return actor;
  };
  for (const { pack, hero, opponent, row, gap } of PARTIES) {
    const ready = await packed(pack);
    const ofType = (type: string) => ready.filter((actor) => actor.type === type).sort(bySort);
    for (const [index, source] of ofType(hero).slice(0, 2).entries()) {
      const player = world.User[index + 1];
      const actor = await bringIn(source, ownedBy(player));
      player.character ??= actor._id;
      tokens.push(tokenOf(actor, true, [2 + index, row + index]));
    }
    for (const source of ofType(opponent).slice(0, 1)) {
      const actor = await bringIn(source, { default: OWNERSHIP.NONE });
      tokens.push(
        ...[1, 2].map((number) =>
          tokenOf(actor, false, [gap + 2 * number, row + number - 1], `${actor.name} ${number}`),
        ),
      );
    }
  }
  for (const source of [...(await packed("runners")), ...(await packed("hosts"))]) {
    const seat = SPECIALISTS.indexOf(source.name) + 1;
    if (seat) await bringIn(source, ownedBy(world.User[seat]));
    else if (source.name === HOST) await bringIn(source, { default: OWNERSHIP.LIMITED });
  }
  return {
    ...world,
    Actor: actors,
    Scene: [await created("Scene", { name: "Practice scene", active: true, tokens })],
  };
}
