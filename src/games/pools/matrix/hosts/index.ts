// What hosts and IC register, and their part of the API.
import type { ActorType } from "../../../../core/games.ts";
import { RunnerSheet } from "../../runner/sheet.ts";
import { HostData, IcData, type Host, type Ic } from "./model.ts";

const HOST: ActorType<Host> = {
  model: HostData,
  sheet: RunnerSheet,
  isBodiless: true,
  trackable: { bar: [], value: [] },
  // Its tokens are all the one host, which keeps one set of books.
  onArrival: () => ({ "prototypeToken.actorLink": true }),
};

const IC: ActorType<Ic> = {
  model: IcData,
  sheet: RunnerSheet,
  isBodiless: true,
  trackable: { bar: ["physical"], value: [] },
  damageBars: ["physical"],
};

export const HOST_ACTORS = { host: HOST, ic: IC };
export const HOST_ITEMS = {};
export const HOST_CALLS = {};

export function registerHosts(): void {
  // The game's index.ts calls this as Foundry starts.
}
