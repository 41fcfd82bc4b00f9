// Hosts on the GM's desk, each with its IC, and IC's button in the tracker.
import { nameOf } from "../../../../core/actors/model.ts";
import { showSheet } from "../../../../core/foundry/applications.ts";
import { listed, t, term } from "../../../../core/foundry/language.ts";
import type { DeskButton, DeskFoe, DeskForce } from "../../../../core/game-parts.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { sidebarButton } from "../../../../core/sheets/sidebar.ts";
import type { Runner } from "../../runner/model.ts";
import { accessOf } from "../overwatch/books.ts";
import { alertText, intrudersOf, isAlerted } from "./alert.ts";
import { attackAtOnce, attackLabel } from "./attack.ts";
import { ice, launchIc, nextIc, runningIn } from "./launch.ts";
import { isHost, isIc, type Host, type Ic } from "./model.ts";
import { icName } from "./words.ts";

/** One click attacks, with no dialog unless there is nobody to aim at. */
export function icButtons(actor: Runner): DeskButton[] {
  if (!isIc(actor) || !actor.isOwner || ice.hasLeft(actor)) return [];
  const short = attackLabel(actor);
  const press = (): unknown => attackAtOnce(actor);
  return [{ id: `ic ${actor.uuid}`, label: `${nameOf(actor)}: ${short}`, short, press }];
}

export const icControls = (actor: Runner): HTMLElement[] =>
  icButtons(actor).map((one) => sidebarButton(one.short ?? "", () => one.press(false), one.label));

function forceOf(host: Host, foeOf: (ic: Ic) => DeskFoe): DeskForce {
  const { name, uuid } = host;
  const intruders = intrudersOf(host).map((one) => `${nameOf(one)} (${term("Access", accessOf(one, uuid))})`);
  const next = nextIc(host);
  const launch = next && t("Ic.launchNamed", { name: icName(next) });
  return {
    name,
    text: withoutBlanks([`${t("Field.rating")} ${host.system.rating}`, listed(intruders)]).join(" · "),
    warning: isAlerted(host) ? alertText(host) : undefined,
    buttons: withoutBlanks([
      launch && {
        id: `launch ${uuid} ${next}`,
        label: `${name}: ${launch}`,
        short: launch,
        press: (dialog: boolean) => launchIc(host, next, { dialog }),
      },
      {
        id: `open ${uuid}`,
        label: `${t("Host.open")}: ${name}`,
        icon: "fa-server",
        press: () => showSheet(host),
      },
    ]),
    members: runningIn(host).map(foeOf),
  };
}

/** A host is listed while it is on the scene, or anything goes on in it. */
export const hostForces = (foes: readonly Runner[], foeOf: (ic: Ic) => DeskFoe): DeskForce[] =>
  [...new Set([...game.actors.contents, ...foes])]
    .flatMap((actor) => (isHost(actor) ? [actor] : []))
    .filter(
      (host) => foes.includes(host) || isAlerted(host) || intrudersOf(host).length || runningIn(host).length,
    )
    .map((host) => forceOf(host, foeOf));

export const isListedByHost = (actor: Runner): boolean =>
  isHost(actor) || (isIc(actor) && ice.servantFor(actor) !== undefined);
