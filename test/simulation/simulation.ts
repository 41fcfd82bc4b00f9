/** Three seats play at random while things go wrong. After every step, they must agree with each other and the model. */
import { isDeepStrictEqual } from "node:util";
import type { SeatName } from "../support/host.ts";
import type { Seat, Table } from "../support/index.ts";
import { differences } from "./agreement.ts";
import { Audit, wasAccepted, wasCutOff } from "./audit.ts";
import { ageLedgers, CATEGORIES, completeCast } from "./cast.ts";
import { type Fault, play, type Played } from "./faults.ts";
import { look, scoresOnDesk, type Seen, watchDepartures } from "./in-page.ts";
import { loose } from "./magic-checks.ts";
import { missingCards, scoresIn, unconverged } from "./matrix-checks.ts";
import { isCost, Model } from "./model/model.ts";
import { Chooser, type Leaning } from "./moves/choose.ts";
import type { Option } from "./moves/move.ts";
import { Random } from "./random.ts";
import { settles } from "./settling.ts";

const times = <T>(count: number, card: T): T[] => Array(count).fill(card);

/** A reload takes far longer than a move, so it is the rarest. */
const FAULTS: Fault[] = [
  ...times(14, "none" as const),
  ...times(5, "delayed write" as const),
  ...times(7, "rejected write" as const),
  ...times(5, "double click" as const),
  ...times(2, "reload in mid-move" as const),
];
/** The GM is away for the last fifth of each stretch of this many moves. */
const GM_STRETCH = 60;

export interface Report {
  /** Empty if all went well. The run stops where the system and the model first part. */
  problems: string[];
  /** Every step, for finding the cause. */
  steps: string[];
  moves: Record<string, number>;
  /** Those of them that were not refused or cut off. */
  accepted: Record<string, number>;
  faults: Record<string, number>;
  /** How the system coped. */
  outcomes: Record<string, number>;
}

/** A seat that reloads as it loses to another file's import leaves the wrong receipt: see docs/limits.md. */
const suits = (fault: Fault, { call: [name], onceOnly }: Option): boolean =>
  onceOnly === true ||
  (fault !== "double click" && (fault !== "reload in mid-move" || name !== "importText"));

const told = ({ number, seat, call, fault, results }: Played) =>
  `${number} ${seat} ${JSON.stringify(call).slice(0, 400)}, fault: ${fault}, results: ${JSON.stringify(results)}`;

export class Simulation {
  private readonly table: Table;
  private readonly random: Random;
  private readonly model = new Model();
  private readonly audit = new Audit(this.model);
  private readonly chooser: Chooser;
  private readonly seats = new Map<SeatName, Seat>();
  private readonly report: Report;
  /** Where seats have disagreed, and how. The run goes on, since the model is still in step. */
  private readonly differences = new Map<string, string>();
  /** The Overwatch Scores as they were last checked. */
  private scores = {};

  constructor(table: Table, seed: number, leaning: Leaning = {}) {
    this.table = table;
    this.random = new Random(seed);
    this.chooser = new Chooser(this.model, this.random, leaning);
    const { problems } = this.audit;
    this.report = { problems, steps: [], moves: this.chooser.counts, accepted: {}, faults: {}, outcomes: {} };
    // A rejected write is logged, and so is one to something that was deleted or made at that instant.
    table.allowError(/told to fail|does not exist/);
  }

  /** Makes this many moves, or more if some kind of fault has yet to strike or a wanted move to be accepted. */
  async run(moves: number, afterStep = (_moves: number) => {}): Promise<Report> {
    const { audit, model, report } = this;
    await this.seatGm();
    await ageLedgers(this.seats.get("gm")!);
    for (const name of ["player1", "player2"] as const) this.seats.set(name, await this.table.seat(name));
    audit.startFrom(await this.look());

    const nextFault = this.random.dealer(FAULTS);
    const isDone = () =>
      model.moves >= moves &&
      !this.chooser.wanted.size &&
      FAULTS.every((fault) => fault === "none" || fault in report.faults);
    while (!isDone() && !audit.problems.length) {
      await this.letGmComeAndGo();
      // An error in a check counts as a problem, so that the steps that led to it are kept.
      await this.step(nextFault()).catch((error) => audit.problems.push(error.stack));
      afterStep(model.moves);
    }
    await this.checkScores(!audit.problems.length);
    const { actors } = await this.look(Infinity);
    report.outcomes["costs given back unasked"] = audit.refunds;
    report.outcomes["ledgers with old receipts folded away"] = actors.filter(({ folded }) => folded).length;
    report.problems.push(...this.differences.values());
    return report;
  }

  private count(group: "accepted" | "faults" | "outcomes", name: string): void {
    this.report[group][name] = (this.report[group][name] ?? 0) + 1;
  }

  private async seatGm(): Promise<void> {
    const arrives = !this.seats.has("gm");
    if (arrives) this.seats.set("gm", await this.table.seat("gm"));
    this.model.hasGm = true;
    await completeCast(this.seats.get("gm")!, this.model);
    if (!arrives || !this.model.moves) return;
    // Spirits come and go as a GM arrives.
    await this.table.settle();
    const seen = await this.look();
    this.audit.follow([], seen);
    this.audit.problems.push(...loose(this.model), ...unconverged(this.model));
  }

  /** A start that was cut off leaves an encounter that has not begun. Statuses count from it, and the model has none. */
  private async removeUnbegunEncounter(): Promise<void> {
    await this.seats
      .get("gm")
      ?.run(async () => void (await game.combats.find(({ started }) => !started)?.delete()));
  }

  private async letGmComeAndGo(): Promise<void> {
    if (this.model.moves % GM_STRETCH < GM_STRETCH * 0.8) return this.seatGm();
    await this.seats.get("gm")?.close();
    this.model.hasGm = false;
    if (this.seats.delete("gm")) this.count("faults", "GM leaving");
  }

  /** A page that has just been loaded has yet to be told what to note. */
  private async watch(): Promise<void> {
    for (const { page } of this.seats.values()) await page.evaluate(watchDepartures);
  }

  /** What one seat sees, once all have been checked against it. */
  private async look(rows = 25): Promise<Seen> {
    const known = this.model.cards.slice(-25).map(({ id }) => id);
    const asked = { uuids: [...this.model.cast.keys()], categories: CATEGORIES, rows, known };
    await this.watch();
    const views = await Promise.all(
      [...this.seats].map(async ([name, { page }]): Promise<[SeatName, Seen]> => [
        name,
        JSON.parse(await page.evaluate(look, asked)),
      ]),
    );
    for (const [where, what] of differences(views, this.model))
      if (!this.differences.has(where))
        this.differences.set(where, `After move ${this.model.moves}, ${what}. ${storyOf(this.report)}`);
    // A seat that has reloaded has forgotten who left.
    const { departed } = views.map(([, seen]) => seen).find((seen) => seen.departed.length) ?? views[0][1];
    return { ...views[0][1], departed };
  }

  private async step(fault: Fault): Promise<void> {
    const { audit, chooser, model, random, report } = this;
    const seated = [...this.seats.keys()].sort();
    await this.watch();
    const move = chooser.choose(seated, (option) => suits(fault, option))!;
    const rival = random.chance(0.35) ? chooser.rivalTo(move, seated) : undefined;
    const unpaid = new Map([...model.cast.keys()].map((uuid) => [uuid, model.held(uuid).unpaid]));

    const missing = missingCards(model);

    model.steps++;
    const played = await play(rival ? [move, rival] : [move], this.seats, fault, random);
    report.steps.push(played.map(told).join("\n  at once with "));
    if (played[0].fault !== "none") this.count("faults", played[0].fault);
    if (rival) this.count("faults", "two moves at once");
    if (rival && played.every((one) => settles(one) && one.thread === move.thread))
      this.count("outcomes", "cards settled by two at once");
    for (const { results } of played) if (results[0]?.refused) this.count("outcomes", "moves refused");

    for (const { kind } of played.filter(wasAccepted)) {
      this.count("accepted", kind);
      chooser.wanted.delete(kind);
    }

    await this.removeUnbegunEncounter();
    const seen = await this.look();
    audit.follow(played, seen);
    if (!played.some((one) => wasCutOff(one) || one.kind === "deleted message"))
      for (const card of missingCards(model))
        if (!missing.includes(card)) audit.problems.push(`No card came for the ${card}`);
    // A hand edit may take away what is being spent, and a seat that is cut off cannot give way to a rival.
    const excused = rival && played.some((one) => /hand edit|bar$/.test(one.kind) || wasCutOff(one));
    audit.compare(await this.tidyUp(await this.catchUp(seen, played[0])), excused ? new Map() : unpaid);
    await this.checkScores(played.some(({ kind }) => /Undo|Take back|round|encounter|deleted/.test(kind)));
  }

  /** Only the desk shows them, and it is slow to draw. So it is opened when one should have moved, or `mayHaveMoved`. */
  private async checkScores(mayHaveMoved: boolean): Promise<void> {
    const [gm, right] = [this.seats.get("gm"), scoresIn(this.model)];
    if (!gm || (!mayHaveMoved && isDeepStrictEqual(right, this.scores))) return;
    this.scores = right;
    const shown = await gm.run(scoresOnDesk);
    await gm.closeWindows();
    for (const [uuid, score] of Object.entries(right))
      if ((shown[uuid] ?? 0) !== score)
        this.audit.problems.push(
          `${this.model.cast.get(uuid)!.name}: Overwatch is ${shown[uuid]}, and should be ${score}`,
        );
  }

  /** What follows a change unasked is a write of its own. If that was rejected, the page's next load must make it. */
  private async catchUp(seen: Seen, { fault, seat }: Played): Promise<Seen> {
    const left = () => [...loose(this.model), ...unconverged(this.model)];
    if (fault === "rejected write" && left().length && !this.audit.problems.length) {
      await this.seats.get(seat)!.reload();
      await this.table.settle();
      this.count("outcomes", "spells, spirits and convergence put right by a reload");
      seen = await this.look();
      this.audit.follow([], seen);
    }
    this.audit.problems.push(...left());
    return seen;
  }

  /** Does what a player does after a fault: presses Finish, or undoes a cost whose card never came. */
  private async tidyUp(seen: Seen): Promise<Seen> {
    const seatFor = (uuid: string, audience?: SeatName[]) =>
      [...this.seats].find(
        ([name]) => this.model.owns(name, uuid) && (audience?.includes(name) ?? true),
      )?.[1];
    // The cost of a blind roll stays while the GM is away.
    const stranded = this.audit.strandedCosts
      .splice(0)
      .map(({ made, audience }) => ({ made, audience: made.isOfTeam ? ["gm" as const] : audience }))
      .filter(({ made, audience }) => seatFor(made.actor, audience));
    const presses = [
      ...seen.actors.flatMap(({ uuid, unfinished }) =>
        unfinished
          .filter((slot) => !stranded.some(({ made }) => made.actor === uuid && made.slot === slot))
          .map((slot) => ({ uuid, button: "finish", slot, seat: seatFor(uuid)! })),
      ),
      // One Undo gives a cost back to both a vehicle and its driver, and takes a run's pay from the whole team.
      ...stranded
        .filter(
          ({ made }, index) =>
            !stranded
              .slice(index + 1)
              .some((other) => (isCost(made) || made.isOfTeam) && other.made.slot === made.slot),
        )
        .map(({ made: { actor, slot }, audience }) => ({
          uuid: actor,
          button: "undo",
          slot,
          seat: seatFor(actor, audience)!,
        })),
    ];
    if (!presses.length || this.audit.problems.length) return seen;
    for (const { uuid, button, slot, seat } of presses) {
      const sheet = await seat.openSheet(uuid);
      await sheet
        .locator(`[data-action="${button}Change"][data-slot="${slot}"]`)
        .first()
        .dispatchEvent("click");
      await seat.closeWindows();
      this.count(
        "outcomes",
        button === "finish" ? "changes finished from the sheet" : "costs undone from the sheet",
      );
    }
    const after = await this.look();
    this.audit.follow(
      [],
      after,
      stranded.map(({ made }) => made),
    );
    return after;
  }
}

/** A failure's message. */
export const storyOf = ({ steps }: Report): string =>
  `The last steps were:\n${steps.slice(-12).join("\n")}\n`;
