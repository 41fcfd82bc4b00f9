import type { Data, Loose } from "../core/loose.ts";
import { notifications } from "../core/notifications.ts";
import { canvas, game, ui } from "../core/state.ts";
import { messageOf, report } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { Document, getDocumentClass } from "./document.ts";
import {
  commonFields,
  directoryFields,
  imageField,
  ReferenceField,
  SubtypeField,
  textField,
} from "./schema.ts";

const AsyncFunction: Loose = (async () => {}).constructor;

export class Macro extends Document {
  static override documentName = "Macro";

  /** Foundry's server reads a system's compendium, and has no user to put down as a macro's author. */
  constructor(data: Data, options: Data = {}) {
    if (options.pack?.startsWith(`${game.system.id}.`) && data.author === undefined)
      throw new Error(`Macro [${data._id}] validation errors: author may not be undefined`);
    super(data, options);
  }

  static override defineSchema() {
    return {
      ...commonFields(),
      ...directoryFields(),
      type: new SubtypeField("Macro", "chat"),
      author: new ReferenceField("User", { initial: () => game.user.id }),
      img: imageField("icons/svg/dice-target.svg"),
      scope: textField("global"),
      command: textField(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.user.id;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void notifications.warn("You may not run this macro.");
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const Message = getDocumentClass("ChatMessage");
    const speaker = Message.getSpeaker(scope);
    const token = canvas.tokens.get(speaker.token) ?? null;
    const names = {
      speaker,
      actor: Message.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    try {
      return await new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(
        this,
        Object.values(names),
      );
    } catch (error) {
      notifications.error(escapeHTML(`The macro ${this.name} failed: ${messageOf(error)}`));
      return report(`Macro ${this.name}`, error);
    }
  }
}
