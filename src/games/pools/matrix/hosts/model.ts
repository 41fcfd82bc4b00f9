// What a host and its IC store. Both are runners, so that they can roll, and their figures come from one rating (X11, X12).
import { showLive } from "../../../../core/actors/model.ts";
import { actorAt, typeOf, type With } from "../../../../core/foundry/documents.ts";
import {
  extendModel,
  groupField,
  integerField,
  listField,
  mapField,
  textField,
} from "../../../../core/foundry/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { byId } from "../../../../core/rules/common.ts";
import type { OwnBases } from "../../rules/runner.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import { edgeField } from "../../runner/fields.ts";
import { RunnerData, runnerOf, type Runner } from "../../runner/model.ts";
import { servantFields } from "../../servants/servants.ts";
import { hostAttributes, MOST_HOST_RATING, USUAL_SPREAD, type HostFigures } from "../rules/hosts.ts";
import { statsOfIc } from "../rules/ic.ts";
import type { PersonaBase } from "../rules/persona.ts";

export const USUAL_RATING = 4;

const figureFields = () => ({
  rating: integerField(USUAL_RATING, 1, MOST_HOST_RATING),
  /** What each attribute has over the rating. */
  spread: groupField(byId(MATRIX_ATTRIBUTES, (id) => integerField(USUAL_SPREAD[id], 0, 99))),
  edge: edgeField(),
});

const baseOf = (kind: PersonaBase["kind"], figures: HostFigures): PersonaBase => ({
  kind,
  attributes: hostAttributes(figures),
  deviceRating: figures.rating,
});

/** The rating stands in for any attribute that it lacks (X8). */
function thinkWith({ attributes }: RunnerData, rating: number): void {
  for (const id of ["willpower", "logic", "intuition", "charisma"] as const) attributes[id].base = rating;
}

export class HostData extends extendModel(RunnerData, () => ({
  ...figureFields(),
  /** The uuid of the security hacker on duty, or "". */
  hacker: textField(),
  /** The types of IC that it can launch. */
  ic: listField(textField()),
  /** By id. A file with no `encryption` is open, and `bomb` is the rating of its data bomb, if it has one. */
  files: mapField(
    groupField({
      name: textField(),
      text: textField(),
      encryption: integerField(0, 0, 99),
      bomb: integerField(0, 0, 99),
    }),
  ),
})) {
  override prepareDerivedData(): void {
    thinkWith(this, this.rating);
    super.prepareDerivedData();
    // A hacker who is worse than the host does not weaken it (ruling).
    for (const id of ["willpower", "intuition"] as const) {
      const own = this.stats.attributes[id];
      showLive(this, `stats.attributes.${id}`, () =>
        Math.max(own, this.onDuty?.system.stats.attributes[id] ?? 0),
      );
    }
  }

  /** Null if it has none, or they are out, or not prepared yet. */
  get onDuty(): Runner | null {
    const hacker = runnerOf({ actor: this.hacker });
    return hacker && !isHost(hacker) && hacker.system.stats?.state === "fine" ? hacker : null;
  }

  override get personaBase(): PersonaBase {
    return baseOf("host", this);
  }
}

export class IcData extends extendModel(RunnerData, () => ({
  ...figureFields(),
  type: textField("killer"),
  ...servantFields(),
})) {
  /** Null for one that a GM has made by hand. */
  get host(): Host | null {
    const host = actorAt(this.summoned.by);
    return isHost(host) ? host : null;
  }

  override prepareDerivedData(): void {
    const { rating, spread } = this.host?.system ?? this;
    Object.assign(this, { rating, spread: { ...spread }, singleMonitor: true });
    thinkWith(this, rating);
    super.prepareDerivedData();
    for (const held of this.statuses) if (held.id === "dead") held.name = t("Ic.crashed");
  }

  override get basesKind(): string {
    return "rating";
  }

  override get bases(): OwnBases {
    const { initiative, initiativeDice, boxes } = statsOfIc(this);
    return { initiative, initiativeDice, physicalBoxes: boxes, overflowBoxes: 0 };
  }

  override get personaBase(): PersonaBase {
    return baseOf("code", this);
  }
}

export type Host = With<Actor, HostData>;
export type Ic = With<Actor, IcData>;

export const isHost = (actor: Actor | null | undefined): actor is Host => !!actor && typeOf(actor) === "host";
export const isIc = (actor: Actor | null | undefined): actor is Ic => !!actor && typeOf(actor) === "ic";
