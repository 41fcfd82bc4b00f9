// The desk's list of the scene's opposition, and the fight that it starts. Each game says what its own rows hold.
import { hasBody, party, placedOrAll, sceneTokens, tokensOf } from "../../core/actors/at-hand.ts";
import { isOurs, nameOf, type OurActor } from "../../core/actors/model.ts";
import { combatantOf } from "../../core/encounters/confrontation.ts";
import { joinFight } from "../../core/encounters/start.ts";
import { sharesTurn } from "../../core/encounters/turns.ts";
import { elementId } from "../../core/foundry/applications.ts";
import { t } from "../../core/foundry/language.ts";
import { Refusal } from "../../core/foundry/refusal.ts";
import type { DeskButton, DeskForce } from "../../core/game-parts.ts";
import { gameIdOf, gameOf, games } from "../../core/games.ts";
import { playedGames } from "../../core/settings.ts";

/** Those on the scene or in its encounter who are no player's, by name. */
function foes(): OurActor[] {
  const players = new Set(party());
  const unplaced = game.combat?.combatants.filter(({ token }) => !token) ?? [];
  return [...new Set([...sceneTokens(), ...unplaced].map(({ actor }) => actor))]
    .filter(isOurs)
    .filter((actor) => !actor.hasPlayerOwner && !players.has(actor) && "forces" in gameOf(actor).desk)
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), game.i18n.lang, { numeric: true }));
}

const forces = (): [played: string, DeskForce][] =>
  playedGames().flatMap((played) => {
    const theirs = foes().filter((actor) => gameIdOf(actor) === played);
    return (games.get(played).desk.forces?.(theirs) ?? []).map((force): [string, DeskForce] => [
      played,
      force,
    ]);
  });

/** The button is looked up afresh, so that it does what it would say now. */
export function pressForceButton(id: string, dialog: boolean): unknown {
  const pressed = forces()
    .flatMap(([, force]) => [force, ...force.members])
    .flatMap(({ buttons }) => buttons)
    .find((button) => button.id === id);
  if (!pressed) throw new Refusal("buttonGone");
  return pressed.press(dialog);
}

const isHidden = (actor: Actor): boolean => tokensOf(actor).some(({ hidden }) => hidden);
const isFighting = (actor: Actor): boolean => combatantOf(actor)?.parent?.started === true;

/** A hidden token lies in wait, and joins once it is shown. What has no body has its own way in. */
const newcomers = (): OurActor[] =>
  foes().filter(
    (actor) =>
      hasBody(actor) && !isFighting(actor) && !isHidden(actor) && !gameOf(actor).initiative.isOut?.(actor),
  );

/** Brings the opposition and the party into one encounter, and rolls for all who have no score. */
export function startFight(): Promise<Combat> {
  const opposed = new Set(newcomers().map(gameIdOf));
  const players = party().filter((actor) => opposed.has(gameIdOf(actor)));
  return joinFight([...placedOrAll(players), ...newcomers()]);
}

function hasTheTurn(actor: Actor): boolean {
  const combatant = combatantOf(actor);
  return combatant?.parent?.started === true && sharesTurn(combatant, combatant.parent.combatant);
}

export function oppositionView(deskId: string): object | undefined {
  const drawn = (buttons: readonly DeskButton[]): object[] =>
    buttons.map((button) => ({ ...button, element: elementId(deskId, button.id) }));
  // Those who were beaten earlier must not push the fight out of sight.
  const sitsOut = ([, { members }]: [string, DeskForce]): number =>
    Number(!members.some(({ actor }) => isFighting(actor)));
  const all = forces()
    .toSorted((a, b) => sitsOut(a) - sitsOut(b))
    .map(([played, force]) => ({
      ...force,
      played,
      uuid: force.members[0]?.actor.uuid,
      isActing: force.members.some(({ actor }) => hasTheTurn(actor)),
      buttons: drawn(force.buttons),
      members: force.members.map(({ actor, buttons, ...member }) => ({
        ...member,
        uuid: actor.uuid,
        name: nameOf(actor),
        isHidden: isHidden(actor),
        isOut: combatantOf(actor)?.isDefeated || gameOf(actor).initiative.isOut?.(actor),
        buttons: drawn(buttons),
      })),
    }));
  const fight = newcomers().length && t(foes().some(isFighting) ? "Desk.joinFight" : "Desk.startFight");
  return all.length ? { forces: all, fight } : undefined;
}
