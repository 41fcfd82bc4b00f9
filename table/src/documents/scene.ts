import { CONST } from "../core/constants.ts";
import type { Data, Loose } from "../core/loose.ts";
import { getProperty } from "../core/objects.ts";
import { V14 } from "../core/seat.ts";
import { canvas, game } from "../core/state.ts";
import { attempt } from "../core/strict.ts";
import { BooleanField, DocumentIdField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import { SchemaField } from "../data/nested-fields.ts";
import { actorWithDelta } from "../world/records.ts";
import { Document, getDocumentClass } from "./document.ts";
import {
  commonFields,
  directoryFields,
  EmbeddedField,
  imageField,
  integerField,
  textField,
} from "./schema.ts";

/** Every scene of v14 has this one level here. */
export const ONLY_LEVEL = { id: "practiceLevel000", elevation: { base: 0 } };

const barField = (manifestKey: string) =>
  new SchemaField({
    attribute: new StringField({
      required: true,
      nullable: true,
      initial: () => game.system[manifestKey] ?? null,
    }),
  });

/** What a token shares with an actor's prototype token. */
export const tokenLookFields = () => ({
  name: textField(),
  actorLink: new BooleanField(),
  texture: new SchemaField({ src: imageField(CONST.DEFAULT_TOKEN) }),
  width: new NumberField({ required: true, nullable: false, initial: 1 }),
  height: new NumberField({ required: true, nullable: false, initial: 1 }),
  disposition: integerField(CONST.TOKEN_DISPOSITIONS.HOSTILE),
  displayName: integerField(),
  displayBars: integerField(),
  sight: new SchemaField({ enabled: new BooleanField() }),
  bar1: barField("primaryTokenAttribute"),
  bar2: barField("secondaryTokenAttribute"),
  flags: new ObjectField(),
});

export class TokenDocument extends Document {
  static override documentName = "Token";

  static override defineSchema() {
    return {
      ...commonFields(),
      ...tokenLookFields(),
      actorId: new DocumentIdField(),
      delta: new ObjectField({ nullable: true, initial: V14 ? null : {} }),
      hidden: new BooleanField(),
      x: integerField(),
      y: integerField(),
      elevation: integerField(),
      ...(V14 && { level: new DocumentIdField() }),
      sort: integerField(),
    };
  }

  get baseActor(): Loose {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Loose {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!this.ownActor) {
      const context = { parent: this, stored: true, unprepared: true };
      this.ownActor = attempt(
        `The actor of ${this.uuid}`,
        () => new (getDocumentClass("Actor"))(this.actorRecord, context),
      );
      this.ownActor?._safePrepareData();
    }
    return this.ownActor ?? null;
  }

  private get actorRecord(): Data {
    return actorWithDelta(this.baseActor._source, this._source.delta);
  }

  /** After a write to the token or its base actor. An actor that nobody has asked for yet needs nothing. */
  rebuildActor(): Data | undefined {
    if (!this.ownActor || !this.baseActor) return undefined;
    attempt(`The actor of ${this.uuid}`, () => this.ownActor.adopt(this.actorRecord));
    this.ownActor._safePrepareData();
    return this.ownActor;
  }

  get object(): Data | null {
    return (this.parent === canvas.scene && canvas.tokens.get(this.id)) || null;
  }

  get combatant(): Data | null {
    return game.combat?.combatants.find((combatant: Data) => combatant.tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getUserLevel(user: Data = game.user): number {
    return this.actor?.getUserLevel(user) ?? super.getUserLevel(user);
  }

  /** A bar can be edited only if its value is a number in the schema. */
  getBarAttribute(bar: string, { alternative }: Data = {}): Data | null {
    const attribute = alternative ?? this[bar]?.attribute;
    const held = attribute && this.actor ? getProperty(this.actor.system, attribute) : undefined;
    const stored = (path: string) => this.actor.system.schema?.getField(path) instanceof NumberField;
    if (typeof held === "number")
      return { type: "value", attribute, value: held, editable: stored(attribute) };
    if (held?.value === undefined || held.max === undefined) return null;
    return {
      type: "bar",
      attribute,
      value: held.value,
      max: held.max,
      editable: stored(`${attribute}.value`),
    };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (active === this.inCombat) return active;
    if (!active) return !(await this.combatant?.delete());
    const combat =
      game.combat ?? (await getDocumentClass("Combat").create({ scene: this.parent.id, active: true }));
    const { id: tokenId, actorId, hidden } = this;
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId, actorId, hidden, sceneId: this.parent.id },
    ]);
    return true;
  }
}

export class Scene extends Document {
  static override documentName = "Scene";

  static override defineSchema() {
    return {
      ...commonFields(),
      ...directoryFields(),
      active: new BooleanField(),
      grid: new SchemaField({
        size: integerField(100),
        distance: new NumberField({
          required: true,
          nullable: false,
          initial: () => game.system.grid.distance,
        }),
        units: new StringField({ required: true, initial: () => game.system.grid.units }),
      }),
      tokens: new EmbeddedField("Token"),
    };
  }

  activate(): Promise<Data[]> {
    return this.Class.updateDocuments(
      game.scenes.map((scene: Data) => ({ _id: scene.id, active: scene === this })),
    );
  }
}
