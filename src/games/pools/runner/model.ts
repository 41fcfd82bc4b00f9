// The figures of an actor of the dice-pool game, and how a command gets hold of one.
import { actorModel, nameOf, showLive } from "../../../core/actors/model.ts";
import { requireOwned, type ActorLike } from "../../../core/actors/rights.ts";
import { actorAt, type With } from "../../../core/foundry/documents.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { consequencesFor } from "../../../core/ledger/consequence.ts";
import type { Moment } from "../../../core/ledger/rules/receipt.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import { sharingOf } from "../../../core/ledger/sharing.ts";
import { modifiersOf } from "../../../core/modifiers/sources.ts";
import { attacksJoined } from "../groups/shares.ts";
import { essenceFigure } from "../magic/essence/essence.ts";
import type { Essence } from "../magic/rules/essence.ts";
import { personaBaseOf, personaOf, type Persona } from "../matrix/persona/base.ts";
import { initiativeInVr } from "../matrix/rules/interface.ts";
import type { PersonaBase } from "../matrix/rules/persona.ts";
import { actionBudget, type Budget } from "../rules/actions.ts";
import { firedCounter } from "../rules/ammunition.ts";
import { edgeLimit } from "../rules/edge.ts";
import { actionsLeft } from "../rules/ledger.ts";
import { ASTRAL, isAgainstBody } from "../rules/modifiers.ts";
import {
  astralDefenseFigure,
  defenseFigure,
  figuresOf,
  statsFrom,
  type OwnBases,
  type Roller,
  type RunnerFigures,
  type RunnerStats,
} from "../rules/runner.ts";
import { budgetUnder, ruleOf, type Held } from "../rules/statuses.ts";
import { poolSettings } from "../settings.ts";
import { statusesOf, withState } from "../statuses/held.ts";
import { runnerFields } from "./fields.ts";

/** A `runner` or a `grunt`: the same rules, on different sheets. */
export class RunnerData extends actorModel(runnerFields) {
  declare figures: RunnerFigures;
  declare stats: RunnerStats;
  /** `essence` is its total, and is stored as it was typed (M17). */
  declare essences: Essence;
  declare statuses: Held[];
  /** Null for someone who is not in the Matrix. */
  declare persona: Persona | null;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.statuses = [];
    this.essence = Number(Reflect.get(this._source, "essence"));
  }

  override prepareDerivedData(): void {
    this.statuses = statusesOf(this.parent, this.folded.tally);
    this.essences = essenceFigure(this);
    this.essence = this.essences.total;
    this.figures = figuresOf(this, modifiersOf(this.parent));
    this.stats = statsFrom(this, this.figures);
    const base = this.personaBase;
    const modifiers = base ? modifiersOf(this.parent) : [];
    this.persona = base && personaOf(this, base, modifiers);
    if (this.persona && this.persona.mode !== "ar" && !this.astralForm) {
      const mind = { ...this.stats.attributes, ...this.persona.attributes };
      Object.assign(this.figures, initiativeInVr(this.persona.mode, mind, modifiers));
      this.stats = statsFrom(this, this.figures);
    }
    this.stats.machine = { ...this.persona?.attributes, deviceRating: this.persona?.deviceRating };
    const { statuses, state } = withState(this.statuses, this.stats.state);
    this.statuses = statuses;
    this.stats.state = state;
    for (const { id } of statuses) this.parent.statuses.add(id);
    // Token bars read `max`.
    showLive(this, "edge.max", () => this.edgeLimit);
    Object.assign(this.physical, { max: this.stats.monitors.physical });
    Object.assign(this.stun, { max: this.stats.monitors.stun });
  }

  get bases(): OwnBases {
    return {};
  }

  /** What a breakdown calls those: a key under `LE.Part`. */
  get basesKind(): string {
    return "force";
  }

  /** A host, a sprite and a vehicle each have one of their own kind. */
  get personaBase(): PersonaBase | null {
    return personaBaseOf(this.parent, this.stats.attributes);
  }

  get edgeLimit(): number {
    const shared = isRunner(this.parent) && sharingOf(this.parent)?.tally();
    return edgeLimit(
      shared ? countIn(shared, "edgeRank") : this.edge.rank,
      this.folded.tally.encounter !== "",
    );
  }

  /** Gathered afresh, because wounds and an effect's last changes come after the figures. */
  get roller(): Roller {
    return { skills: this.skills, stats: this.stats, modifiers: modifiersOf(this.parent) };
  }

  /** The Defense Rating against an attack with these facts, such as its range. */
  defenseRatingWith(facts?: readonly string[]): number {
    const [{ body, intuition }, modifiers] = [this.stats.attributes, modifiersOf(this.parent)];
    const isAstral = facts?.includes(ASTRAL) || (this.astralForm && !isAgainstBody(facts));
    return (isAstral ? astralDefenseFigure(intuition, modifiers) : defenseFigure(body, modifiers, facts))
      .total;
  }

  /** The actions of a round, before any status takes from them. */
  get fullBudget(): Budget {
    return actionBudget(this.stats.initiativeDice, poolSettings.capMinors.get());
  }

  actionsLeft(at: Moment): Budget {
    const { major, minor } = actionsLeft(this.folded.tally, budgetUnder(this.fullBudget, this.statuses), at);
    return { major: major - attacksJoined(asRunner(this.parent)), minor };
  }

  /** The status that keeps them from spending Edge, if any (C1, C6). */
  get edgeBar(): Held | undefined {
    return this.statuses.find(({ id }) => ruleOf(id).barsSpendingEdge);
  }

  /** Null for a weapon whose ammunition is not counted. */
  loaded(weapon: ItemOf<"weapon">): number | null {
    const { capacity } = weapon.system;
    return capacity ? Math.max(0, capacity - countIn(this.folded.tally, firedCounter(weapon.id))) : null;
  }
}

export type Runner = With<Actor, RunnerData>;

export const isRunner = (actor: Actor | null | undefined): actor is Runner =>
  actor?.system instanceof RunnerData;

export function asRunner(actor: Actor): Runner {
  if (isRunner(actor)) return actor;
  throw new Refusal("notRunner", { name: nameOf(actor) });
}

export const ownedRunner = (who: ActorLike): Runner => asRunner(requireOwned(who));

export function runnerOf({ actor }: { actor: string }): Runner | null {
  const found = actorAt(actor);
  return isRunner(found) ? found : null;
}

export const forRunner = consequencesFor(isRunner);
