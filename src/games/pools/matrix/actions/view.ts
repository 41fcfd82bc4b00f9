// The Matrix tab's target, what the books say of it, and the list of all that can be done to it.
import { t, term } from "../../../../core/foundry/language.ts";
import { refusalOf } from "../../../../core/foundry/refusal.ts";
import type { MacroCall } from "../../../../core/items/hotbar.ts";
import { idsOf, withoutBlanks } from "../../../../core/rules/common.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import type { Roller } from "../../rules/runner.ts";
import { poolView } from "../../runner/breakdowns.ts";
import { type Runner } from "../../runner/model.ts";
import { isHost } from "../hosts/model.ts";
import { accessOf, hasMark, hostAround, marksOf, ownsTarget } from "../overwatch/books.ts";
import { mayGrant, setAccess, strikeMark } from "../overwatch/commands.ts";
import { markText } from "../overwatch/counters.ts";
import { overwatchText } from "../overwatch/desk.ts";
import type { KnownFile } from "../overwatch/files.ts";
import { overwatchOf, seesOverwatch } from "../overwatch/score.ts";
import { MATRIX_ACTIONS, type MatrixActionId } from "../rules/actions.ts";
import { ACCESS_LEVELS, hasAccess, type Access } from "../rules/books.ts";
import { isDown, requireFit } from "./checks.ts";
import { actionName, actionRule, filesOn } from "./choices.ts";
import { actionForm, makeUpDevice, matrixAction, rememberTarget } from "./commands.ts";
import { poolContext } from "./prepare.ts";
import { chosenTarget, targetAt, targetedKey, targetOptions, type Target } from "./targets.ts";
import { figuresText, oppositionText } from "./words.ts";

export const HACKING_CLICKS: Record<string, (click: SheetClick<Runner>) => unknown> = {
  matrixAction: ({ actor, data: { name = "", target, file }, dialog }) =>
    matrixAction(actor, name, { target, file, dialog }),
  aimAt: ({ actor, data: { target = "" } }) => rememberTarget(actor, target),
  makeUpDevice: ({ actor }) => makeUpDevice(actor),
  setAccess: ({ actor, data }) => setAccess(actor, data.target),
  strikeMark: ({ actor, data: { name = "" } }) => strikeMark(actor, name),
};

export const HACKING_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {
  matrixAction: ({ name }) => ["matrixAction", name],
};

/** `held` is null with no target. Its heading says where access is lacking, so a row gives only any other reason. */
function actionRow(
  actor: Runner,
  roller: Roller,
  action: MatrixActionId,
  target: Target | null,
  held: Access | null,
): object {
  const { isIllegal, aim, access, damage } = actionRule(action);
  const form = actionForm(actor, action, target?.key ?? "");
  const name = actionName(action);
  const { pool, why } = poolView(name, roller, form, poolContext(actor, form));
  const isAimed = aim !== "nothing";
  const isLocked = isAimed && !(held && hasAccess(held, access));
  const obstacle = isAimed && target && !isLocked ? refusalOf(() => requireFit(actor, target, form)) : "";
  const isInVain = damage && isHost(target?.actor);
  return {
    id: action,
    name,
    pool: pool ?? "–",
    why,
    isIllegal,
    means:
      obstacle || t(isInVain ? "Hacking.noMonitor" : `MatrixMeans.${action}`, { name: target?.name ?? "" }),
    against: oppositionText(action),
    isBarred: isLocked || obstacle !== "" || pool === null,
  };
}

/** By the access that they need, with what lacks it last. */
function groupsOf(actor: Runner, target: Target | null): object[] {
  const held = target && accessOf(actor, target.network);
  const { roller } = actor.system;
  const group = (id: string, title: string): object => ({
    id,
    title,
    rows: idsOf(MATRIX_ACTIONS)
      .filter((action) => id === (actionRule(action).aim === "nothing" ? "own" : actionRule(action).access))
      .map((action) => actionRow(actor, roller, action, target, held)),
  });
  const levels = (key: string, isHeld: boolean): object[] =>
    ACCESS_LEVELS.filter((level) => hasAccess(held ?? "outsider", level) === isHeld).map((level) =>
      group(level, t(key, { access: term("Access", level) })),
    );
  return [...levels("Hacking.with", true), group("own", t("Hacking.own")), ...levels("Hacking.needs", false)];
}

function fileRow({ id, name, encryption, bomb, isBombSeen, isEdited }: KnownFile): object {
  const actions = withoutBlanks([
    isBombSeen && "disarmDataBomb",
    encryption.rating ? "crackFile" : "editFile",
  ]);
  return {
    id,
    name,
    text: withoutBlanks([
      encryption.rating ? `${t("Hacking.encryption")} ${encryption.rating}` : t("Hacking.open"),
      isBombSeen && `${t("Hacking.bomb")} ${bomb.rating}`,
      isEdited && t("Hacking.edited"),
    ]).join(" · "),
    actions: actions.map((action) => ({ action, label: actionName(action) })),
  };
}

/** The files and the access have places of their own. */
const UNLISTED = [
  "access",
  "cracked",
  "edited",
  "encrypted",
  "disarmed",
  "bombed",
  "spotted",
  "hashed",
  "bricked",
];
/** These end at the table's word. */
const STRUCK_BY_HAND = [
  "backdoor",
  "jamming",
  "spoofed",
  "controlled",
  "snooped",
  "traced",
  "hidden",
  "damaged",
  "formatted",
];

const markTags = (actor: Runner, network: string): object[] =>
  marksOf(actor, undefined, network)
    .filter(({ what }) => !UNLISTED.includes(what))
    .map((mark) => ({ text: markText(mark), counter: STRUCK_BY_HAND.includes(mark.what) && mark.counter }));

function targetView(actor: Runner, target: Target): object {
  const { key, network } = target;
  const access = accessOf(actor, network);
  return {
    key,
    access: t("Mark.access", { access: term("Access", access) }),
    mayGrant: mayGrant(network),
    figures: (hasMark(actor, "spotted", key) || ownsTarget(actor, key)) && figuresText(target),
    files: access !== "outsider" && filesOn(actor, target)?.map(fileRow),
  };
}

export function hackingView(actor: Runner): object | null {
  if (!actor.system.persona || actor.pack) return null;
  const key = chosenTarget(actor);
  const target = targetAt(key);
  const options = targetOptions(actor).map((option) => ({ ...option, on: option.value === key }));
  const offered = targetedKey(actor);
  const score = seesOverwatch(actor) ? overwatchOf(actor) : null;
  const inside = hostAround(actor);
  const minors = withoutBlanks([
    isHost(target?.actor) && key !== inside && "enterHost",
    inside && "exitHost",
    "fullMatrixDefense",
    "sendMessage",
    "changeIcon",
  ]);
  return {
    choices: [...new Set(options.map(({ group }) => group))].map((label) => ({
      label,
      options: options.filter(({ group }) => group === label),
    })),
    offered: offered !== key && targetAt(offered),
    target: target && targetView(actor, target),
    overwatch: score !== null && { score, text: overwatchText(actor, score) },
    marks: withoutBlanks([
      target && isDown(actor, target) && { text: t("Hacking.down") },
      ...(target ? markTags(actor, target.network) : []),
      ...markTags(actor, ""),
    ]),
    // Someone who has only a commlink seldom needs the list.
    isOpen: target !== null || actor.system.skills.cracking.rank > 0,
    groups: groupsOf(actor, target),
    minors: minors.map((action) => ({ action, label: actionName(action) })),
  };
}
