import { MODE_KEY, MODES, STYLES } from "../core/constants.ts";
import type { Data } from "../core/loose.ts";
import { V14 } from "../core/seat.ts";
import { CONFIG, quirks } from "../core/state.ts";
import { escapeHTML } from "../core/utils.ts";
import { selectedMode } from "../dice/roll-mode.ts";

const ROLL_COMMANDS: [RegExp, string | undefined][] = [
  [/^r(oll)?$/, undefined],
  [/^p(ublic)?r(oll)?$/, MODES.public],
  [/^gmr(oll)?$/, MODES.gm],
  [/^b(lind)?r(oll)?$/, MODES.blind],
  [/^s(elf)?r(oll)?$/, MODES.self],
];

/** What the chat box does with a line. A roll becomes a plain message, without `toMessage`. */
export async function processMessage(line: string): Promise<Data | undefined> {
  const Message = CONFIG.ChatMessage.documentClass;
  const speaker = Message.getSpeaker();
  const [, command, rest] = /^\/(\w+)\s*(.*)$/s.exec(line.trim()) ?? [];
  if (!command) {
    const content = line.trim().replaceAll("\n", "<br>");
    return content
      ? Message.create({ speaker, content, style: speaker.actor ? STYLES.IC : STYLES.OOC })
      : undefined;
  }
  const known = ROLL_COMMANDS.find(([pattern]) => pattern.test(command.toLowerCase()));
  if (!known) throw new Error(`/${command} is not a chat command on the practice table. Try /r 2d6kh.`);
  const mode = known[1] ?? selectedMode();
  const [typed, flavor] = rest.split(/#(.*)/s);
  if (!typed.trim()) throw new Error(`/${command} needs a formula, such as 2d6kh.`);
  const formula = V14 && quirks.escapeChatBox ? escapeHTML(typed) : typed;
  const roll = CONFIG.Dice.rolls[0].create(formula, Message.getSpeakerActor(speaker)?.getRollData() ?? {});
  await roll.evaluate({ allowInteractive: mode !== MODES.blind });
  const data = { speaker, flavor, rolls: [roll], content: String(roll.total), sound: CONFIG.sounds.dice };
  return Message.create(data, { [MODE_KEY]: mode });
}
