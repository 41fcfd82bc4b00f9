import { guideCharacter } from "../commands/guide.ts";
import { toggleCondition } from "../commands/items.ts";
import { sourceOf, typeOf, update, updateSource, type Changes } from "../compat/documents.ts";
import { attempt } from "../compat/refusal.ts";
import { COUNTER_PATHS, isCharacter, isFromNewer, isOurs } from "../data/actors.ts";
import { upgrade } from "../data/format.ts";
import { countersIn, withHandEdits } from "../play/hand-edits.ts";
import { inTurn } from "../play/turns.ts";
import { isIn } from "../rules/common.ts";
import { CONDITIONS } from "../rules/skills/conditions.ts";
import { defaultIcon, itemArrival, refuseNewer, withOfferedTypes } from "./arrival.ts";

export class LegendActor extends Actor {
  /** Setting a counter becomes a receipt. It must happen here: later, Foundry compares with the stale stored value. */
  override update(...[data, operation]: Parameters<Actor["update"]>): Promise<this | undefined> {
    const changes: Changes = { ...data };
    if (!isOurs(this) || !countersIn(this, changes).length) return super.update(data, operation);
    return inTurn(this.uuid, async () => super.update(withHandEdits(this, changes), operation));
  }

  /** The same, for a macro that updates many at once. */
  static override async updateDocuments(
    ...[updates = [], operation]: Parameters<typeof Actor.updateDocuments>
  ): ReturnType<typeof Actor.updateDocuments> {
    const edited = updates.map((changes) => {
      const id = operation?.parent || operation?.pack ? null : changes._id;
      const actor = typeof id === "string" ? game.actors.get(id) : undefined;
      return isOurs(actor) ? withHandEdits(actor, { ...changes }) : changes;
    });
    return super.updateDocuments(edited, operation);
  }

  /** A token bar. The ledger applies the limits, which for Edge and overflow are not the bar's. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    if (!COUNTER_PATHS[typeOf(this)]?.[path])
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const before = isDelta ? Number(foundry.utils.getProperty(this.system, path)) : 0;
    await attempt(() => update(this, { [`system.${path}`]: before + value }));
    return this;
  }

  /** Our four statuses are Condition items. */
  override async toggleStatusEffect(
    ...[status, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    if (!isCharacter(this) || !isIn(CONDITIONS, status)) return super.toggleStatusEffect(status, options);
    await attempt(() =>
      inTurn(`status ${this.uuid}`, () => toggleCondition(this, status, options?.active ?? undefined)),
    );
    return this.statuses.has(status);
  }

  static override async createDialog(
    ...[data, creation, options]: Parameters<typeof Actor.createDialog>
  ): Promise<never> {
    const actor: unknown = await super.createDialog(data, creation, withOfferedTypes(options, this.TYPES));
    if (actor instanceof Actor && typeOf(actor) === "character" && !actor.pack)
      void attempt(() => guideCharacter(actor));
    return actor as never;
  }

  protected override async _preCreate(
    ...parameters: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    const source = sourceOf(this);
    const icon = defaultIcon(source);
    const given = (path: string): boolean => foundry.utils.hasProperty(parameters[0], path);
    const token: Changes = {
      ...(!given("prototypeToken.actorLink") && { actorLink: ["character", "runner"].includes(source.type) }),
      ...(icon.img ? { texture: { src: icon.img } } : {}),
      ...// The manifest's default bars are the pool game's.
      (isCharacter(this) &&
        this.prototypeToken.bar1.attribute === "physical" && {
          bar1: { attribute: source.type === "character" ? "legendDice" : null },
          bar2: { attribute: null },
        }),
    };
    updateSource(this, { ...upgrade(source), ...icon, prototypeToken: token });
    // Items that arrive inside an actor skip their own `_preCreate`.
    const items = (source.items ?? []).map((item) => foundry.utils.mergeObject(item, itemArrival(item)));
    if (items.length) updateSource(this, { items });
  }

  protected override async _preUpdate(
    ...parameters: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | void> {
    return isFromNewer(this) ? refuseNewer(this.name) : super._preUpdate(...parameters);
  }
}
