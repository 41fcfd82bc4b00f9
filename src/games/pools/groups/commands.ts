// The commands that make, join and leave a grunt group. The desk, the sheet and macros call them.
import { sceneTokens, sidebarActors } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { userText } from "../../../core/forms/arguments.ts";
import {
  askAndSave,
  MOST_LISTED,
  uuidsOf,
  withDefaults,
  type Asking,
  type Several,
} from "../../../core/forms/choose.ts";
import { actorOptions, field, select } from "../../../core/forms/common-fields.ts";
import type { Question } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { list } from "../../../core/rules/input.ts";
import { runnerOf, type Runner } from "../runner/model.ts";
import { groupActors, ownedGrunt, ungroupActors } from "./grouping.ts";
import { groupKeyOf, groupsAmong, isGrunt, membersOf } from "./members.ts";

export interface GroupOptions extends Asking {
  name?: string;
  /** A member of the group that they join. By default they make a new one. */
  join?: ActorLike;
}

const ownGrunts = (actors: readonly (Actor | null)[]): Runner[] =>
  [...new Set(actors)].filter(isGrunt).filter(({ isOwner }) => isOwner);

const gruntsIn = (who: Several): Runner[] => [
  ...new Set(list("actors", [who].flat(), MOST_LISTED).map(ownedGrunt)),
];

/** Those on the scene, or with none there, the sidebar's. */
function candidates(): Runner[] {
  const placed = ownGrunts(sceneTokens().map(({ actor }) => actor));
  return placed.length ? placed : ownGrunts(sidebarActors());
}

const patternOf = (actor: Runner): string | undefined => actor.token?.baseActor?.name;

/** The selected tokens. With one or none, all of one sort who are in no group: that one's, or the most numerous. */
function likelyMembers(
  given = ownGrunts((canvas?.tokens?.controlled ?? []).map(({ actor }) => actor)),
): Runner[] {
  if (given.length > 1) return given;
  const free = candidates().filter((grunt) => !groupKeyOf(grunt));
  const alike = (one: Runner): Runner[] =>
    ownGrunts([one, ...free.filter((other) => other.token && patternOf(other) === patternOf(one))]);
  return (given.length ? given : free).map(alike).sort((a, b) => b.length - a.length)[0] ?? [];
}

/** A name that no other group here has. */
export function freshName([first]: readonly Runner[], sort?: string): string {
  const name = first ? t("Group.named", { name: sort ?? patternOf(first) ?? first.name }) : "";
  const taken = new Set(candidates().map(({ system }) => system.group.name));
  for (let number = 1; name; number++) {
    const numbered = number > 1 ? `${name} ${number}` : name;
    if (!taken.has(numbered)) return numbered;
  }
  return "";
}

interface Values {
  actors: string[];
  join: string;
  name: string;
}

/** The whole group as it is to be. */
function planned({ actors, join, name }: Values): Parameters<typeof groupActors> {
  const joined = join ? ownedGrunt(join) : undefined;
  if (joined && !groupKeyOf(joined)) throw new Refusal("noGroup", { name: nameOf(joined) });
  const members = [...new Set([...(joined ? membersOf(joined) : []), ...actors.map(ownedGrunt)])];
  if (members.length < 2) throw new Refusal("groupTooSmall");
  return [
    members,
    userText("name", name) || joined?.system.group.name || freshName(members),
    joined?.system.group.id,
  ];
}

/** `actors` are listed even if they are not on the scene. */
function groupQuestion(actors: readonly Runner[]): Question<Values> {
  const groups = (): Runner[] => groupsAmong(candidates()).flatMap((members) => members.slice(0, 1));
  return {
    title: t("Group.make"),
    game: "pools",
    page: "groups",
    confirm: (chosen) => t(chosen.join ? "Group.join" : "Group.make"),
    fields: (chosen) => {
      const joined = runnerOf({ actor: chosen.join });
      const others = ownGrunts([...candidates(), ...actors]).filter(
        (grunt) => !joined || groupKeyOf(grunt) !== groupKeyOf(joined),
      );
      return [
        groups().length &&
          select("join", [
            { value: "", label: t("Group.fresh") },
            ...groups().map((member) => ({
              value: groupKeyOf(member) === groupKeyOf(joined) ? chosen.join : member.uuid,
              label: member.system.group.name,
            })),
          ]),
        field("text", "name", {
          placeholder:
            joined?.system.group.name ??
            freshName(chosen.actors.flatMap((actor) => runnerOf({ actor }) ?? [])),
        }),
        field("checks", "actors", { label: t("Group.members"), options: actorOptions(others) }),
      ];
    },
    check: (chosen) => void planned(chosen),
  };
}

/** Makes a group of these grunts, or adds them to one. Resolves to false if the dialog is closed. */
export async function groupGrunts(who?: Several, options: GroupOptions = {}): Promise<boolean> {
  const given = who ? gruntsIn(who) : undefined;
  const join = options.join ? ownedGrunt(options.join).uuid : "";
  // Nobody is guessed for a group that is joined, and nobody is added to those named unless a dialog shows it.
  const isExact = join || (given && options.dialog === false);
  const actors = isExact ? (given ?? []) : likelyMembers(given);
  const values = { ...withDefaults({ name: "" }, options), join, actors: uuidsOf(actors) };
  return askAndSave(groupQuestion(actors), values, options, (chosen) => groupActors(...planned(chosen)));
}

/** Each goes back to their own Edge, and takes a turn of their own. */
export async function leaveGroup(who: Several): Promise<void> {
  await ungroupActors(gruntsIn(who).filter((grunt) => groupKeyOf(grunt)));
}
