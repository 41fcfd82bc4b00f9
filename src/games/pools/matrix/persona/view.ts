// What the Matrix tab shows of a persona, and its clicks there.
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { counted, signed, t, term } from "../../../../core/foundry/language.ts";
import type { MacroCall } from "../../../../core/items/hotbar.ts";
import { findItem, itemsOf } from "../../../../core/items/model.ts";
import { breakdown } from "../../../../core/modifiers/words.ts";
import { idsOf, sum, withoutBlanks } from "../../../../core/rules/common.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import { pipsView } from "../../../../core/sheets/pips.ts";
import { BOXES_PER_WOUND } from "../../rules/runner.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import { explained } from "../../runner/breakdowns.ts";
import type { Runner } from "../../runner/model.ts";
import { figureLines } from "../../tests/lines.ts";
import { INTERFACE_MODES } from "../rules/interface.ts";
import { NOISE_BY_DISTANCE } from "../rules/noise.ts";
import { devicePenalty, mostBonus } from "../rules/persona.ts";
import type { Persona } from "./base.ts";
import { dumpPersona, reboot, switchInterface } from "./commands.ts";
import { formatCounter } from "./counters.ts";
import { kitView } from "./kit-view.ts";
import { initiativeIn } from "./leaving.ts";
import {
  attributesText,
  inOrder,
  reconfigure,
  spreadBonus,
  storeConfiguration,
  swappable,
} from "./reconfigure.ts";
import { hindrance, isOwnSort, wordsFor } from "./require.ts";
import { postDumpshock, shocksWithNoCard } from "./shock.ts";
import { runProgram, switchDevice } from "./switches.ts";

export const PERSONA_CLICKS: Record<string, (click: SheetClick<Runner>) => unknown> = {
  reconfigure: ({ actor, data }) => reconfigure(actor, { attribute: data.name, stored: "stored" in data }),
  storeConfiguration: ({ actor }) => storeConfiguration(actor),
  spreadBonus: ({ actor, data }) => spreadBonus(actor, { [data.name ?? ""]: Number(data.to) }),
  switchInterface: ({ actor, data }) => switchInterface(actor, { to: data.name }),
  reboot: ({ actor, dialog }) => reboot(actor, { dialog }),
  dumpPersona: ({ actor }) => dumpPersona(actor),
  postDumpshock: ({ actor }) => postDumpshock(actor),
  runProgram: ({ actor, item }) => runProgram(actor, item),
  switchDevice: ({ actor, item, dialog }) => switchDevice(actor, item, { dialog }),
};

export const PERSONA_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {
  switchInterface: ({ name }) => ["switchInterface", { to: name }],
};

function tilesView(actor: Runner, persona: Persona): object[] {
  const { attributes, arranged, bonus, figures, kind } = persona;
  const able = isOwnSort(persona) && swappable(actor).length > 1 ? swappable(actor) : [];
  const hasSpare = sum(Object.values(bonus)) < persona.deviceRating;
  return MATRIX_ATTRIBUTES.filter((id) => attributes[id] || arranged[id]).map((id) => ({
    id,
    name: term("Attribute", id),
    value: attributes[id],
    isLowered: attributes[id] < arranged[id],
    swaps: able.includes(id),
    sources: figureLines(figures[id]),
    bonus: kind === "living" && {
      less: bonus[id] - 1,
      more: bonus[id] + 1,
      isLeast: !bonus[id],
      isMost: !hasSpare || bonus[id] >= mostBonus(arranged[id]),
    },
  }));
}

/** What is wrong, each with the button that deals with it. */
function troublesOf(actor: Runner, persona: Persona): object[] {
  const [why, { arranged }] = [hindrance(actor), persona];
  const reinstall = {
    action: "setCounter",
    name: formatCounter(persona.device?.id),
    label: t("Persona.reinstall"),
  };
  const hasFainted = persona.kind === "living" && actor.system.stats.state !== "fine";
  const isStranded = persona.mode !== "ar" && (persona.down || persona.isCut || hasFainted);
  return withoutBlanks([
    why && { text: why.message, ...(persona.down === "wiped" && reinstall) },
    isStranded && { text: t("Persona.stranded"), action: "dumpPersona", label: t("Persona.dump") },
    persona.kind === "device" &&
      !arranged.dataProcessing &&
      !arranged.firewall && { text: t("Persona.halfMade") },
    persona.isFormatted && { text: t("Persona.isFormatted"), ...reinstall },
    persona.isLinkLocked && { text: t("Refusal.linkLocked", wordsFor(actor)) },
    shocksWithNoCard(actor).length > 0 && {
      text: t("Persona.shockWaits"),
      action: "postDumpshock",
      label: t("Persona.postCard"),
    },
  ]);
}

function modesView(actor: Runner, { mode }: Persona): object[] {
  return INTERFACE_MODES.map((id) => {
    const { initiative, initiativeDice } = initiativeIn(actor, id);
    const name = t(`Interface.${id}`);
    const score = t("Sheet.initiative", { score: initiative, dice: initiativeDice });
    const lines = [
      `${t("Label.initiative")} ${score}`,
      t(`InterfaceMeans.${id}`),
      momentOf(actor) && t("ActionCost.minor"),
    ];
    return { id, name, score, on: id === mode, why: breakdown(name, withoutBlanks(lines)) };
  });
}

function monitorView({ monitor, kind }: Persona): object | null {
  if (!monitor) return null;
  const { counter, damage, boxes } = monitor;
  const dice = kind === "device" ? devicePenalty(damage) : 0;
  return {
    ...pipsView(counter, t("Counter.device"), damage, boxes, (box) => (box % BOXES_PER_WOUND ? "" : "third")),
    penalty: dice && counted("Modifier.Amount.dice", dice, { by: signed(-dice) }),
  };
}

function noiseView({ system: { matrix } }: Runner, { noise }: Persona): object {
  const own = noise.lines.filter(({ source }) => source.kind !== "limit");
  return {
    total: noise.total,
    // A reduction is not worth telling while there is nothing to reduce.
    text: own.some(({ value }) => value > 0) && figureLines({ ...noise, lines: own }).join(" · "),
    distances: idsOf(NOISE_BY_DISTANCE).map((id) => ({
      id,
      name: `${t(`NoiseDistance.${id}`)} (${NOISE_BY_DISTANCE[id]})`,
      on: id === matrix.distance,
    })),
  };
}

function configuratorView(actor: Runner, { running, order }: Persona): object | false {
  const { stored } = actor.system.matrix;
  const set = stored.length ? inOrder(actor, stored) : null;
  return (
    running.includes("configurator") && {
      text: set && attributesText(set.attributes),
      isOn: set?.order.join() === order.join(),
    }
  );
}

function ownView(actor: Runner, persona: Persona): object {
  const { kind, device, deviceRating, figures, attackRating, defenseRating, bonus } = persona;
  const isOwn = isOwnSort(persona);
  return {
    isOwn,
    // Someone with only a commlink has little use for the rest, so it is folded away.
    isQuiet:
      kind === "device" &&
      !attackRating &&
      findItem(actor, "device", device?.id ?? "")?.system.kind === "commlink",
    runsOn: kind === "living" ? t("Persona.living") : device?.name,
    deviceRating,
    attackRating,
    defenseRating,
    attackWhy: explained(t("Modifier.Target.attackRating"), figures.attackRating),
    defenseWhy: explained(t("Sheet.defenseRating"), figures.defenseRating),
    tiles: tilesView(actor, persona),
    swaps: isOwn && swappable(actor).length > 1,
    points:
      kind === "living" &&
      t("Persona.points", { left: deviceRating - sum(Object.values(bonus)), all: deviceRating }),
    configurator: configuratorView(actor, persona),
    troubles: troublesOf(actor, persona),
    mode: t(`Interface.${persona.mode}`),
    modes: isOwn && modesView(actor, persona),
    monitor: monitorView(persona),
    noise: noiseView(actor, persona),
  };
}

export function personaView(actor: Runner): object {
  const { persona } = actor.system;
  const isMeantToLive = itemsOf(actor, "complexForm").length > 0;
  return {
    own: persona && ownView(actor, persona),
    whyNone: t(isMeantToLive ? "Persona.noResonance" : "Persona.none"),
    ...kitView(actor),
  };
}
