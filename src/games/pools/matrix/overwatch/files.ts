// A host's files as hackers have left them. The GM's sheet stores each file, and every hacker's books say the rest (X8).
import { t } from "../../../../core/foundry/language.ts";
import type { Runner } from "../../runner/model.ts";
import type { Host } from "../hosts/model.ts";
import { topLayer, type Layer, type Mark, type MarkId } from "../rules/books.ts";
import { hackersWith, hasMark, marksOf } from "./books.ts";

export interface FileState {
  encryption: Layer;
  bomb: Layer;
  isEdited: boolean;
}

/** A hacker, `seenBy`, has the key to whatever they put on it themselves. */
export function fileState({ uuid, system }: Host, id: string, seenBy?: Runner): FileState {
  const hackers = hackersWith(undefined, uuid);
  const marks = (what: MarkId, but?: Runner): Mark[] =>
    hackers
      .flatMap((hacker) => (hacker.uuid === but?.uuid ? [] : marksOf(hacker, what, uuid)))
      .filter(({ details }) => details[0] === id);
  const { encryption = 0, bomb = 0 } = system.files[id] ?? {};
  return {
    encryption: topLayer(encryption, marks("encrypted", seenBy), marks("cracked")),
    bomb: topLayer(bomb, marks("bombed", seenBy), marks("disarmed")),
    isEdited: marks("edited").length > 0,
  };
}

export interface KnownFile extends FileState {
  id: string;
  name: string;
  /** They have examined the host, and found it. */
  isBombSeen: boolean;
}

/** The files as this hacker sees them. An encrypted one has no name until a Hash Check has picked it out (ruling). */
export const filesFor = (actor: Runner, host: Host): KnownFile[] =>
  Object.entries(host.system.files).map(([id, { name }], index) => {
    const state = fileState(host, id, actor);
    const isNamed = !state.encryption.rating || hasMark(actor, "hashed", host.uuid);
    return {
      ...state,
      id,
      name: (isNamed && name) || t("Hacking.numberedFile", { number: index + 1 }),
      isBombSeen: state.bomb.rating > 0 && hasMark(actor, "spotted", host.uuid),
    };
  });
