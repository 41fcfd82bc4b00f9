// What hosts and IC register, and their part of the API.
import { loadPartials } from "../../../../core/foundry/system.ts";
import type { ActorType } from "../../../../core/games.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { registerProcedure } from "../../procedures/card.ts";
import { registerServants } from "../../servants/watch.ts";
import { alertHost } from "./alert.ts";
import { icAttack } from "./attack.ts";
import { IC_CARD } from "./card.ts";
import { addHost, hostArrival, shapeNewHost } from "./create.ts";
import { HOST_COUNTERS, ice, launchIc, stopIc } from "./launch.ts";
import { HostData, IcData, type Host, type Ic } from "./model.ts";
import { resetHost } from "./reset.ts";
import { HostSheet, IcSheet } from "./sheet.ts";
import { watchHosts } from "./watch.ts";

const HOST: ActorType<Host> = {
  model: HostData,
  sheet: HostSheet,
  isBodiless: true,
  trackable: { bar: [], value: [] },
  onArrival: hostArrival,
  onCreatedByUser: shapeNewHost,
};

const IC: ActorType<Ic> = {
  model: IcData,
  sheet: IcSheet,
  isBodiless: true,
  trackable: { bar: ["physical"], value: [] },
  damageBars: ["physical"],
  onArrival: (data) => ice.arrival(data),
  isReturning: ({ system }) => system.isReturning,
};

export const HOST_ACTORS = { host: HOST, ic: IC };
export const HOST_CALLS = { addHost, alertHost, launchIc, icAttack, stopIc, resetHost };

export function registerHosts(): void {
  registerServants(ice);
  counterKinds.registerAll(HOST_COUNTERS);
  registerProcedure("icAttack", IC_CARD);
  watchHosts();
  loadPartials({ "ic-row": "games/pools/matrix/ic-row" });
}
