// Launches a host's IC into the tracker, and ends them. They are its servants: their bonds are in its ledger (X11).
import { nameOf } from "../../../../core/actors/model.ts";
import { requireGm, requireOwned, type ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { combatantOf } from "../../../../core/encounters/confrontation.ts";
import { joinFight } from "../../../../core/encounters/start.ts";
import { idNamed } from "../../../../core/forms/arguments.ts";
import { modeOf, uuidsOf, withDefaults, type Asking, type Posted } from "../../../../core/forms/choose.ts";
import { confirmed } from "../../../../core/forms/form.ts";
import { create } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { inQueue } from "../../../../core/foundry/queue.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { SYSTEM_ID } from "../../../../core/foundry/system.ts";
import { detailOf, familyOf, type CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { countIn } from "../../../../core/ledger/rules/tally.ts";
import { idsOf, withoutBlanks } from "../../../../core/rules/common.ts";
import { oneOf } from "../../../../core/rules/input.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { bindChanges, callingIn } from "../../rules/bonds.ts";
import { reconcile, release } from "../../servants/presence.ts";
import { Servants } from "../../servants/servants.ts";
import { heldIn } from "../persona/counters.ts";
import { launchWarnings, mostIc } from "../rules/hosts.ts";
import { IC_TYPES } from "../rules/ic.ts";
import { ALERT, intrudersOf, isAlerted, ownedHost } from "./alert.ts";
import { isHost, isIc, type Host, type Ic } from "./model.ts";
import { hitText, icName } from "./words.ts";

export const ice: Servants<Ic> = new Servants<Ic>({
  id: "ic",
  type: "ic",
  counters: { bond: "ic", services: "icOrders" },
  is: isIc,
  nameOf: ({ type }) => icName(type),
  systemOf: ({ type, force }) => ({ type, rating: force }),
  nowOf: ({ system: { type } }) => ({ type }),
  isGmsAlone: true,
  encounterOf: (host) => (isHost(host) ? fightOf(host) : undefined),
  async onArrived(host) {
    const fight = awaitingIc(host);
    if (fight?.combatants.size) await joinFight([], fight);
  },
  labels: { deleted: "icEnded", broken: "icCrashed" },
});

const LAUNCHED = "launched";

export const HOST_COUNTERS: Record<string, CounterKind> = {
  ic: {
    words({ counter, by }) {
      const { type, force } = callingIn(detailOf(counter));
      return t(by > 0 ? "Ic.starts" : "Ic.stops", { name: icName(type), hit: hitText(type, force) });
    },
  },
  icOrders: {},
  [LAUNCHED]: { words: () => "" },
  [ALERT]: { most: 1, words: ({ by }) => t(by > 0 ? "Host.alerted" : "Host.quiet") },
};

export const runningIn = (host: Host): Ic[] => ice.of(host).flatMap(({ actor }) => actor ?? []);

/** The encounter that was made for a host with nobody in it. It starts once its first IC has joined. */
const awaitingIc = ({ uuid }: Actor): Combat | undefined =>
  game.combats.find(
    (combat) => !combat.started && foundry.utils.getProperty(combat, `flags.${SYSTEM_ID}.host`) === uuid,
  );

/** The encounter of its intruders or its IC, or else the one that is on. */
function fightOf(host: Host): Combat | undefined {
  const theirs = withoutBlanks(
    [...intrudersOf(host), ...runningIn(host)].map((one) => combatantOf(one)?.parent),
  );
  return [...theirs, game.combat].find((combat) => combat?.started) ?? theirs[0] ?? awaitingIc(host);
}

/** A host is in no encounter itself, so the counter names the round in which it launched. "" outside any. */
function launchCounter(host: Host): string {
  const fight = fightOf(host);
  return fight && (fight.started || fight === awaitingIc(host))
    ? `${LAUNCHED}:${fight.id}:${fight.round || 1}`
    : "";
}

/** The counts of encounters that are over go, so that the ledger stays small. */
function countLaunch(host: Host): Change[] {
  const old = heldIn(host.system.folded.tally, LAUNCHED).filter(([at]) => !game.combats.has(familyOf(at)));
  return [
    ...old.map(([at, held]) => add(`${LAUNCHED}:${at}`, -held)),
    ...withoutBlanks([launchCounter(host)]).map((counter) => add(counter, 1)),
  ];
}

/** Why the rules would not launch this now, or "". */
export function launchWarning(host: Host, type: string): string {
  const { rating, folded } = host.system;
  const warnings = launchWarnings(type, {
    rating,
    isAlerted: isAlerted(host),
    running: ice.of(host).map((one) => one.type),
    launchedThisRound: countIn(folded.tally, launchCounter(host)),
  });
  const words = { name: host.name, ic: icName(type), most: mostIc(rating) };
  return warnings.map((id) => t(`IcWarning.${id}`, words)).join(" ");
}

/** The first on its list that does not run. An alerted host has found its intruder, so Patrol then comes last. */
export function nextIc(host: Host): string | undefined {
  const idle = host.system.ic.filter((type) => !ice.of(host).some((one) => one.type === type));
  return idle.find((type) => (type === "patrol") !== isAlerted(host)) ?? idle[0];
}

/** A Patrol that makes its rounds in a quiet host starts no fight. */
async function openFight(host: Host, type: string): Promise<void> {
  const found = fightOf(host);
  if (!found?.started && type === "patrol" && !isAlerted(host)) return;
  const free = [...intrudersOf(host), ...runningIn(host)].filter((one) => !combatantOf(one)?.parent?.started);
  if (free.length || found?.started) await joinFight(free, found);
  else if (!found) {
    // No open system starts an encounter that is empty, so we do not count on Foundry to allow it.
    const flags = { [SYSTEM_ID]: { host: host.uuid } };
    if (!(await create("Combat", { scene: null, active: true, flags }))) throw new Refusal("notSaved");
  }
}

/** With no type named, it is the host's next. `anyway` overrules the rules' limits, which the dialog asks about. */
export async function launchIc(
  who: ActorLike,
  wanted?: string,
  options: Asking & { anyway?: boolean } = {},
): Posted {
  const host = ownedHost(who);
  const named = wanted ?? nextIc(host);
  if (named === undefined) throw new Refusal("noIcLeft", { name: host.name });
  const type = oneOf("ic", idNamed("ic", "IcType", idsOf(IC_TYPES), named), idsOf(IC_TYPES));
  const mode = modeOf(options);
  const { anyway, dialog } = withDefaults({ anyway: false, dialog: true }, options);
  const warning = (): string => launchWarning(ownedHost(host), type);
  const isAsked = dialog && !anyway && warning() !== "";
  if (isAsked && !(await confirmed(icName(type), warning, t("Ic.anyway"), "pools"))) return null;
  const requireAllowed = (): void => {
    if (!anyway && !isAsked && warning()) throw new Refusal("notLaunched", { why: warning() });
  };
  // One at a time, so that two clicks start one encounter.
  return inQueue("launch", async () => {
    requireAllowed();
    await openFight(host, type);
    const intruders = uuidsOf(intrudersOf(host));
    const { rating } = host.system;
    const calling = { by: host.uuid, card: foundry.utils.randomID(), type, force: rating, powers: [] };
    const notice = await postNotice([host], {
      label: { key: "icLaunched", term: `IcType.${type}` },
      // Only those who have come in can see it start.
      address: addressFor(intruders.length ? mode : "gm", "", intruders),
      does() {
        requireAllowed();
        return { changes: [...bindChanges(ice.sort.counters, calling, 0), ...countLaunch(host)] };
      },
    });
    await reconcile(ice, host.uuid);
    return notice;
  });
}

/** IC that still runs. */
export function ownedIc(who: ActorLike): Ic {
  const actor = requireOwned(who);
  const name = nameOf(actor);
  if (!isIc(actor)) throw new Refusal("notIc", { name });
  if (ice.hasLeft(actor)) throw new Refusal("icGone", { name });
  return actor;
}

export async function stopIc(who: ActorLike): Promise<void> {
  requireGm();
  const ic = ownedIc(who);
  const servant = ice.servantFor(ic);
  if (!servant) throw new Refusal("icWithoutHost", { name: nameOf(ic) });
  await release(ice, servant, "icEnded");
  await reconcile(ice, servant.master.uuid);
}
