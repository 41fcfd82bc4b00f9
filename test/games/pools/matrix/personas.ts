// Deckers, technomancers and their devices, for the tests of a persona.
import type { Seat } from "../../../support/index.ts";
import { KESTREL, varied } from "../helpers.ts";

export const device = (name: string, system: object) => ({ name, type: "device", system });
export const program = (name: string, effect: string, active = true) => ({
  name,
  type: "program",
  system: { effect, active },
});

export const DECK = device("Deck", { kind: "cyberdeck", rating: 3, attack: 5, sleaze: 4, slots: 2 });
export const JACK = device("Jack", {
  kind: "cyberjack",
  rating: 2,
  dataProcessing: 6,
  firewall: 5,
  initiativeDice: 1,
});
export const COMMLINK = device("Commlink", { kind: "commlink", rating: 2, dataProcessing: 2, firewall: 1 });

const mind = (more: object = {}) => ({
  attributes: { ...KESTREL.system.attributes, intuition: { base: 4 }, willpower: { base: 4 }, ...more },
  skills: { cracking: { rank: 5 }, electronics: { rank: 4 } },
});

/** The decker of W22: Reaction 3, Intuition 4, Willpower 4, Body 4, Logic 3 and Edge 4. */
export const decker = (...items: object[]) => ({
  ...varied(KESTREL, mind(), DECK, JACK, ...items),
  name: "Glitch",
});

/** Attack 2, Sleaze 4, Data Processing 3 and Firewall 4, with Resonance 3. */
export const technomancer = (...items: object[]) => ({
  ...varied(KESTREL, mind({ resonance: { base: 3 } }), ...items),
  name: "Echo",
});

export const personaOf = (seat: Seat, actor: string) =>
  seat.run((uuid) => {
    const { persona, stats } = fromUuidSync(uuid).system;
    return (
      persona && {
        ...persona.attributes,
        ratings: [persona.attackRating, persona.defenseRating],
        device: persona.device?.name ?? "",
        boxes: persona.monitor?.boxes ?? 0,
        damage: persona.monitor?.damage ?? 0,
        mode: persona.mode,
        noise: persona.noise.total,
        down: persona.down,
        slots: persona.slots.total,
        running: [...persona.running],
        initiative: `${stats.initiative} + ${stats.initiativeDice}d6`,
      }
    );
  }, actor);
