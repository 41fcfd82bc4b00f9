// The command behind a repair: it asks who does the work, and on which vehicle or device (X2).
import { inReach, ownActors } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { sidesWith } from "../../../../core/actors/sides.ts";
import { wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import { firstToAct, withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, field, select } from "../../../../core/forms/common-fields.ts";
import type { Option } from "../../../../core/forms/fields.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { findItem, itemsOf } from "../../../../core/items/model.ts";
import { mayInspect } from "../../../../core/threads/audience.ts";
import { damageCounter } from "../../matrix/persona/counters.ts";
import { asRunner, isRunner, ownedRunner, type Runner } from "../../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog, TestForm } from "../../tests/dialog.ts";
import { requireTeamwork } from "../../tests/post.ts";
import { fleet, isPerson, requireVehicle } from "../crew.ts";
import { isVehicle } from "../ties.ts";
import { postRoll } from "./post.ts";
import { boxesOn, jobName, REPAIR_LABEL } from "./repair-card.ts";

export interface RepairOptions extends TestOptions {
  /** A vehicle, or whoever holds the device. By default it is the first that is damaged, the mechanic's own first. */
  target?: ActorLike;
  device?: ItemLike;
  /** A vehicle's Matrix damage, in place of its monitor. */
  matrix?: boolean;
  /** Others assist before the mechanic rolls (S15). */
  teamwork?: boolean;
}

interface Job {
  /** Its value in the dialog's list. */
  id: string;
  holder: Runner;
  device: string;
  counter: string;
  boxes: number;
}

type Form = TestForm & { job: string; teamwork: boolean };

const ENGINEERING = { test: "engineering", attribute: "", second: "", dice: 0 };
const REPAIRING = { targets: ["threshold"] };

/** All that is damaged of a vehicle, or of someone's devices. */
export function jobsOn(holder: Runner): Job[] {
  const own = isVehicle(holder) ? ["physical", damageCounter()] : [];
  const parts = [
    ...own.map((counter) => ({ counter, device: "" })),
    ...itemsOf(holder, "device").map(({ id, name }) => ({ counter: damageCounter(id), device: name })),
  ];
  return parts
    .map((part) => ({
      ...part,
      holder,
      id: `${holder.uuid} ${part.counter}`,
      boxes: boxesOn(holder, part.counter),
    }))
    .filter(({ boxes }) => boxes);
}

/** The jobs that these options mean, as things stand now. */
function jobsFor(who: ActorLike, options: RepairOptions): Job[] {
  const { target, device } = options;
  const { matrix } = withDefaults({ matrix: false }, options);
  if (!target && !device && !matrix) {
    const holders = new Set([who && requireActor(who), ...fleet(), ...inReach("pools")]);
    return [...holders]
      .flatMap((one) => (one && isRunner(one) && (one.hasPlayerOwner || mayInspect(one.uuid)) ? one : []))
      .flatMap(jobsOn);
  }
  const holder = matrix ? requireVehicle(target) : asRunner(requireActor(target ?? who));
  const wanted = device && wantedItem("device", holder, device);
  const item = wanted && findItem(holder, "device", wanted);
  if (wanted && !item) throw new Refusal("noItem", { name: nameOf(holder), item: wanted });
  const only = (item || matrix) && damageCounter(item ? item.id : "");
  return jobsOn(holder).filter(({ counter }) => !only || counter === only);
}

const skillOf = ({ system: { skills, stats } }: Runner): number =>
  (skills.engineering.rank || -1) + stats.attributes.logic;

/** This user's people who could do the work, the best first. */
const mechanics = (): Runner[] =>
  ownActors("pools")
    .flatMap((actor) => (isPerson(actor) && actor.system.stats.state === "fine" ? actor : []))
    .sort((a, b) => skillOf(b) - skillOf(a));

/** Whoever owns the thing, if they have learned how; or else the best on their side. */
function likeliestMechanic({ holder }: Job): Runner {
  const own = isVehicle(holder) ? [holder.system.ties.rigger, holder.system.ties.driver] : [holder];
  const all = mechanics();
  const trained = all.find((one) => own.includes(one) && one.system.skills.engineering.rank);
  return firstToAct(trained ? [trained] : [...all.filter(sidesWith(holder.uuid)), ...all]);
}

/** The one with this id, or with none the first. */
function jobAmong(jobs: readonly Job[], id?: string): Job {
  const found = jobs.find((job) => !id || job.id === id);
  if (!found) throw new Refusal("nothingToRepair");
  return found;
}

const jobOption = (job: Job): Option => ({
  value: job.id,
  label: `${jobName(nameOf(job.holder), job)}: ${counted("Repair.boxes", job.boxes)}`,
});

function dialogFor(jobs: () => Job[], rollers?: Runner[]): TestDialog<Form> {
  const jobIn = ({ job }: Form): Job => jobAmong(jobs(), job);
  return {
    title: t("Repair.title"),
    page: "repairs",
    rollers,
    fixed: POOL_FIELDS,
    context: () => REPAIRING,
    // The threshold is an aim for the first roll only if it is within reach.
    needs: (form) => (jobIn(form).boxes > skillOf(ownedRunner(form.actor)) / 2 ? null : jobIn(form).boxes),
    first: () => [select("job", jobs().map(jobOption))],
    later: ({ teamwork }) => teamwork,
    last: () => [field("checkbox", "teamwork", { half: true })],
    preview: (form) => ({
      lines: [t("Repair.how", { threshold: jobIn(form).boxes })],
      warnings: absentees([jobIn(form).holder.uuid]),
    }),
    check(form) {
      jobIn(form);
      requireTeamwork(form.teamwork, form);
    },
  };
}

/** Starts a repair. With no mechanic named, the dialog offers each of this user's. */
export async function repair(who?: ActorLike, options: RepairOptions = {}): Posted {
  const named = who ? ownedRunner(who) : null;
  if (named && !isPerson(named)) throw new Refusal("noMechanic", { name: nameOf(named) });
  const jobs = (): Job[] => jobsFor(who, options);
  const first = jobAmong(jobs());
  const dialog = dialogFor(jobs, named ? undefined : mechanics());
  const values = {
    ...testForm(named ?? likeliestMechanic(first), { ...options, ...ENGINEERING }),
    ...withDefaults({ teamwork: false }, options),
    job: first.id,
  };
  const chosen = await chooseTest(dialog, values, options, "repair");
  if (!chosen) return null;
  const { holder, device, counter, boxes } = jobAmong(jobs(), chosen.job);
  const { teamwork } = chosen;
  const facts = {
    holder: someone(holder),
    device,
    counter,
    boxes,
    since: holder.system.folded.nextSeq,
    teamwork,
  };
  const card = { label: REPAIR_LABEL, context: REPAIRING, facts, reaches: [holder], teamwork };
  return postRoll(ownedRunner(chosen.actor), { type: "repair", ...card }, chosen);
}
