// What the GM's desk shows of each runner, and this game's buttons there. The desk asks through the game module.
import { nameOf } from "../../../core/actors/model.ts";
import { t } from "../../../core/foundry/language.ts";
import type { DeskRules } from "../../../core/game-parts.ts";
import { idsOf, withoutBlanks } from "../../../core/rules/common.ts";
import { pipsView } from "../../../core/sheets/pips.ts";
import { STANDING_BUTTONS, standingText } from "../campaign/standing/view.ts";
import { checkSin } from "../campaign/contacts/scan.ts";
import { awardEdge } from "../edge/awards.ts";
import { forcesOf } from "../groups/desk.ts";
import { rollSurprise } from "../hazards/surprise.ts";
import { rest } from "../healing/rest.ts";
import { addSpirit } from "../magic/spirits/hostile.ts";
import { addHost } from "../matrix/hosts/create.ts";
import { OVERWATCH_DESK } from "../matrix/overwatch/desk.ts";
import { addSprite } from "../matrix/resonance/sprite-fields.ts";
import { addOpposition } from "../opponents/index.ts";
import { POOL_SKILLS } from "../rules/tables.ts";
import type { Runner } from "./model.ts";
import { letTimePass } from "./time.ts";
import { actionsText, woundsText } from "./view.ts";

export const POOL_DESK: DeskRules<Runner> = {
  buttons: {
    opposition: { label: "Opponents.add", press: () => addOpposition() },
    spirit: { label: "Spirit.add", press: () => addSpirit() },
    sprite: { label: "Sprite.add", press: () => addSprite() },
    host: { label: "Host.add", press: () => addHost() },
    edge: { label: "Button.awardEdge", isUnderParty: true, press: () => awardEdge() },
    surprise: { label: "Role.surprise", press: () => rollSurprise() },
    scan: { label: "Label.scan", isUnderParty: true, press: () => checkSin() },
    time: { label: "Button.timePasses", isUnderParty: true, press: () => letTimePass() },
    rest: { label: "Button.restParty", isUnderParty: true, press: () => rest() },
    ...STANDING_BUTTONS,
  },
  member(actor) {
    const { edge, edgeLimit, physical, stun, stats } = actor.system;
    const damage = t("Desk.damage", {
      physical: physical.value,
      physicalBoxes: stats.monitors.physical,
      stun: stun.value,
      stunBoxes: stats.monitors.stun,
    });
    return {
      facts: [
        { label: t("Field.damage"), text: withoutBlanks([damage, woundsText(actor)]).join(" · ") },
        { text: actionsText(actor) },
        { text: standingText(actor) },
      ],
      pips: pipsView("edge", t("Counter.edge"), edge.value, edgeLimit),
    };
  },
  secrets: OVERWATCH_DESK,
  forces: forcesOf,
  skills: (actor) =>
    idsOf(POOL_SKILLS)
      .filter((id) => actor.system.skills[id].rank)
      .map((id) => [t(`Test.${id}`), `${nameOf(actor)} ${actor.system.skills[id].rank}`]),
};
