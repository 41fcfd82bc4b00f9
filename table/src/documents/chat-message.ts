import { OWNERSHIP, STYLES } from "../core/constants.ts";
import { parseHTML } from "../core/dom.ts";
import { rollInline } from "../core/enrich.ts";
import type { Data, Loose } from "../core/loose.ts";
import { V14 } from "../core/seat.ts";
import { canvas, game, quirks } from "../core/state.ts";
import { attempt, lacking } from "../core/strict.ts";
import {
  BooleanField,
  DataField,
  DocumentIdField,
  FilePathField,
  HTMLField,
  invalid,
  NumberField,
  StringField,
} from "../data/fields.ts";
import { ArrayField, SchemaField } from "../data/nested-fields.ts";
import { applyMode, modeIn } from "../dice/roll-mode.ts";
import { Roll } from "../dice/roll.ts";
import { Document } from "./document.ts";
import { drawMessage } from "./message-html.ts";
import { commonFields, ReferenceField, typedFields } from "./schema.ts";

class RollField extends DataField {
  protected override cast(value: Loose) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override check(value: string, path: string) {
    if (!JSON.parse(value).evaluated) invalid(path, "a Roll in a message must be evaluated");
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  static override defineSchema() {
    const id = () => new DocumentIdField();
    return {
      ...commonFields(),
      ...typedFields("ChatMessage", "base"),
      style: new NumberField({ required: true, choices: Object.values(STYLES), initial: STYLES.OTHER }),
      author: new ReferenceField("User", { initial: () => game.user.id }),
      timestamp: new NumberField({
        required: true,
        nullable: false,
        initial: () => Date.now() + quirks.clockSkew,
      }),
      title: new StringField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField({ required: true })),
      sound: new FilePathField(),
      emote: new BooleanField(),
    };
  }

  static override migrateData(source: Data): Data {
    for (const [old, current] of [
      ["user", "author"],
      ["roll", "rolls"],
    ]) {
      if (old in source) invalid(old, `is gone from v14; use ${current}`);
    }
    return source;
  }

  static getSpeaker({ scene, actor, token, alias }: Data = {}): Data {
    const given = token?.document ?? token ?? actor?.token;
    const placed =
      given ?? (actor ? actor.getActiveTokens(true, true)[0] : canvas.tokens.controlled[0]?.document);
    const speaking = actor ?? (placed ? placed.actor : game.user.character);
    return {
      scene: (placed?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: speaking?.id ?? null,
      token: placed?.id ?? null,
      alias: alias ?? (placed ?? speaking ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Data = {}): Loose {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): Data[] {
    const wanted = name.toLowerCase();
    return game.users.filter(
      (user: Data) => user.name.toLowerCase() === wanted || wanted === (user.isGM ? "gm" : "players"),
    );
  }

  static get applyRollMode() {
    if (V14) throw lacking("ChatMessage.applyRollMode");
    return applyMode;
  }

  static get applyMode() {
    return V14 ? applyMode : undefined;
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  get speakerActor(): Loose {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.user.id;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  private get isAddressed(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.user.id);
  }

  override get visible(): boolean {
    return this.isRoll || this.isAddressed || this.isAuthor;
  }

  get isContentVisible(): boolean {
    return this.isAddressed || (this.isAuthor && !(this.isRoll && this.blind));
  }

  override getUserLevel(user: Data = game.user): number {
    return user.isGM || user.id === this._source.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  /** The `system` model is prepared first, and sees the rolls as JSON. */
  override prepareDerivedData(): void {
    this.rolls = this._source.rolls.flatMap(
      (json: string) => attempt(`A roll of ${this.uuid}`, () => Roll.fromJSON(json)) ?? [],
    );
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  override async _preCreate(data: Data, options: Data, user: Data): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeIn(options);
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    const content = await rollInline(this.content, this.content.includes("[[") ? this.getRollData() : {});
    if (content !== this.content) this.updateSource({ content });
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return drawMessage(this, options);
  }

  /** It ignores privacy, as Foundry's does. */
  export(): string {
    const rolls = this.rolls.map((roll: Roll) => `${roll.formula} = ${roll.result} = ${roll.total}`);
    const heading = `[${new Date(this.timestamp).toLocaleString()}] ${this.alias}`;
    return [heading, parseHTML(this.content).textContent, ...rolls].filter(Boolean).join("\n");
  }
}
