/** A chat message's frame and default body, in the markup that systems rely on. */
import { STYLES } from "../core/constants.ts";
import { classes, h, iconButton, parseHTML, withHTML } from "../core/dom.ts";
import { enrichHTML } from "../core/enrich.ts";
import { Hooks } from "../core/hooks.ts";
import type { Data } from "../core/loose.ts";
import { game } from "../core/state.ts";
import { escapeHTML } from "../core/utils.ts";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

async function bodyOf(message: Data): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (message.isRoll && (isPrivate || !parseHTML(message.content).childElementCount)) {
    return (await Promise.all(message.rolls.map((roll: Data) => roll.render({ isPrivate, message })))).join(
      "",
    );
  }
  return enrichHTML(message.content, {
    rollData: message.getRollData(),
    secrets: message.speakerActor?.isOwner ?? game.user.isGM,
  });
}

function headerOf(message: Data, canDelete: boolean): HTMLElement {
  const hidden = message.isRoll && !message.isContentVisible;
  const author = message.author?.name ?? "";
  const flavor = hidden ? `${escapeHTML(author)} rolled in private.` : message.flavor;
  const recipients = hidden ? [] : message.whisper.map((id: string) => game.users.get(id)?.name);
  return h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, hidden ? author : message.alias),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, TIME.format(message.timestamp)),
      canDelete &&
        iconButton("trash", "Delete message", () => message.delete(), { class: "table-icon message-delete" }),
    ),
    recipients.length > 0 && h("span", { class: "whisper-to" }, `To: ${recipients.join(", ")}`),
    flavor && withHTML(h("span", { class: "flavor-text" }), flavor),
  );
}

export async function drawMessage(message: Data, options: Data): Promise<HTMLElement> {
  if (message.system.renderHTML) {
    const element = await message.system.renderHTML(options);
    Hooks.callAll("renderChatMessageHTML", message, element);
    return element;
  }
  const { canDelete = game.user.isGM } = options;
  const { whisper, blind, style } = message;
  const kinds = [
    whisper.length && "whisper",
    blind && "blind",
    style === STYLES.IC && "ic",
    style === STYLES.EMOTE && "emote",
  ];
  const element = h(
    "li",
    { class: classes("chat-message message flexcol", ...kinds), "data-message-id": message.id },
    headerOf(message, canDelete),
    withHTML(h("div", { class: "message-content" }), await bodyOf(message)),
  );
  Hooks.callAll("renderChatMessageHTML", message, element, {
    message: message.toObject(),
    user: game.user,
    canDelete,
  });
  return element;
}
