// Our ChatMessage class, which Foundry calls. It draws cards, and tells the index and the other cards of each change.
import { storedDataOf, updateSourceUnchecked } from "../foundry/documents.ts";
import { t } from "../foundry/language.ts";
import { cancelWrite } from "../foundry/refusal.ts";
import { onBlindChanged } from "../refresh.ts";
import { isNewer, isOlder, upgrade } from "../storage/format.ts";
import { maySpeakOn } from "../threads/verdicts.ts";
import { noteWithdrawal } from "../threads/withdrawal.ts";
import { cardOf, isCardType, type CardUpdate } from "./card.ts";
import { drawCard } from "./draw.ts";
import { textOf } from "./drawing.ts";
import { onMessageCreated, onMessageDeleted, onMessageUpdated } from "./redraws.ts";
import { readdressThread } from "./whole-thread.ts";

/** Work that must be done while the messages are still there. `isAll` is set when the whole log is cleared. */
export const beforeDeletingMessages: ((messages: ChatMessage[], isAll: boolean) => Promise<void>)[] = [];

export class LegendMessage extends ChatMessage {
  /** Only here can clearing the log be told from deleting one message: Foundry's hooks are not told. */
  static override async deleteDocuments(
    ...[ids = [], operation]: Parameters<typeof ChatMessage.deleteDocuments>
  ): ReturnType<typeof ChatMessage.deleteDocuments> {
    const isAll = operation?.deleteAll === true;
    const messages = isAll ? game.messages.contents : ids.flatMap((id) => game.messages.get(id) ?? []);
    for (const work of beforeDeletingMessages) await work(messages, isAll);
    return super.deleteDocuments(ids, operation);
  }

  override async renderHTML(...parameters: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...parameters);
    if (isCardType(this)) await drawCard(this, element);
    return element;
  }

  /** Foundry's own export prints every roll, private or not. */
  override export(): string {
    if (!isCardType(this)) return super.export();
    return `[${new Date(this.timestamp).toLocaleString(game.i18n.lang)}] ${this.author?.name ?? ""}\n${textOf(this)}`;
  }

  protected override async _preCreate(
    ...parameters: Parameters<ChatMessage["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    if (isOlder(this)) updateSourceUnchecked(this, upgrade(storedDataOf(this)));
    const card = cardOf(this);
    if (card && !maySpeakOn(card, game.user))
      updateSourceUnchecked(this, { "system.voided": "stranger" } satisfies CardUpdate);
  }

  protected override async _preUpdate(
    ...parameters: Parameters<ChatMessage["_preUpdate"]>
  ): Promise<boolean | void> {
    // It can still be revealed or made private.
    if (isNewer(this) && "system" in parameters[0]) return cancelWrite("newer", { name: t("Card.window") });
    if ((await super._preUpdate(...parameters)) === false) return false;
    if (!(await readdressThread(this, { ...parameters[0] }))) return false;
  }

  protected override async _preDelete(
    ...parameters: Parameters<ChatMessage["_preDelete"]>
  ): Promise<boolean | void> {
    if ((await super._preDelete(...parameters)) === false) return false;
    const card = cardOf(this);
    if (card) await noteWithdrawal(card);
  }

  // The index is brought up to date first, because Foundry draws the message in `super`.

  protected override _onCreate(...parameters: Parameters<ChatMessage["_onCreate"]>): void {
    onMessageCreated(this);
    super._onCreate(...parameters);
  }

  protected override _onUpdate(...parameters: Parameters<ChatMessage["_onUpdate"]>): void {
    onMessageUpdated(this);
    if ("blind" in parameters[0]) onBlindChanged(cardOf(this));
    super._onUpdate(...parameters);
  }

  protected override _onDelete(...parameters: Parameters<ChatMessage["_onDelete"]>): void {
    onMessageDeleted(this);
    super._onDelete(...parameters);
  }
}
