// What the sheet of a host or of its IC shows.
import { inSight, sidebarActors } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { actorOptions, field, numberField, select } from "../../../../core/forms/common-fields.ts";
import { fieldView, optionsOf, type FormField } from "../../../../core/forms/fields.ts";
import { elementId } from "../../../../core/foundry/applications.ts";
import { byName, t, term } from "../../../../core/foundry/language.ts";
import { iconPath } from "../../../../core/foundry/system.ts";
import { idsOf, withoutBlanks } from "../../../../core/rules/common.ts";
import { pipsView } from "../../../../core/sheets/pips.ts";
import { edgeView } from "../../groups/view.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import { poolView } from "../../runner/breakdowns.ts";
import { isRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { woundsText } from "../../runner/view.ts";
import { accessOf, hackersWith, hasMark } from "../overwatch/books.ts";
import { fileState } from "../overwatch/files.ts";
import { MOST_HOST_RATING, mostIc } from "../rules/hosts.ts";
import { IC_TYPES, statsOfIc } from "../rules/ic.ts";
import { alertText, intrudersOf, isAlerted, isInside } from "./alert.ts";
import { attackLabel, IC_POOL, icContext } from "./attack.ts";
import { isKnown } from "./create.ts";
import { ice, launchWarning, nextIc, runningIn } from "./launch.ts";
import { isHost, isIc, type Host, type Ic } from "./model.ts";
import { hitText, icName, resistedText } from "./words.ts";

const kindText = (type: string, rating: number): object => ({
  does: hitText(type, rating),
  against: t("Ic.against", { pool: resistedText(type) }),
});

function runningView(ic: Ic): object {
  const { type, rating, roller, physical, stats } = ic.system;
  const [taken, boxes] = [physical.value, stats.monitors.physical];
  return {
    ...kindText(type, rating),
    ...poolView(ic.name, roller, IC_POOL, icContext(ic)),
    uuid: ic.uuid,
    name: nameOf(ic),
    img: ic.img,
    attack: attackLabel(ic),
    mayStop: ice.servantFor(ic) !== undefined,
    damage: t("Desk.monitor", { name: t("Field.damage"), taken, boxes }),
  };
}

/** Whoever holds anything on it, and whomever it has located. */
const visitorsView = (host: Host): object[] =>
  [
    ...new Set([
      ...intrudersOf(host),
      ...hackersWith("backdoor", host.uuid),
      ...hackersWith("located", host.uuid),
    ]),
  ].map((actor) => ({
    uuid: actor.uuid,
    name: nameOf(actor),
    img: actor.img,
    tags: withoutBlanks([
      t(isInside(actor, host) ? "Host.inside" : "Host.outside"),
      term("Access", accessOf(actor, host.uuid)),
      ...(["backdoor", "hidden", "located"] as const).map(
        (what) => hasMark(actor, what, host.uuid) && t(`Host.${what}`),
      ),
    ]),
  }));

function fileView(host: Host, id: string): { name: string } & Record<string, unknown> {
  const { name = "", text, encryption = 0, bomb = 0 } = host.system.files[id] ?? {};
  const now = fileState(host, id);
  const tags = withoutBlanks([
    now.encryption.rating
      ? t("Host.encrypted", { rating: now.encryption.rating })
      : encryption && t("Host.cracked"),
    now.bomb.rating ? t("Host.bombed", { rating: now.bomb.rating }) : bomb && t("Host.bombGone"),
    now.isEdited && t("Host.edited"),
  ]);
  return { id, name, text, encryption, bomb, tags };
}

function hostView(host: Host): object {
  const { rating, ic, files, onDuty } = host.system;
  const running = runningIn(host);
  const next = nextIc(host);
  const idle = ic.filter((type) => !running.some(({ system }) => system.type === type));
  return {
    isAlerted: isAlerted(host),
    alert: alertText(host),
    isKnown: isKnown(host),
    hacker: onDuty && t("Host.onDuty", { name: nameOf(onDuty), ...host.system.stats.attributes }),
    // The books are the hackers' own, and a player who may observe the host may not read them.
    visitors: game.user.isGM && visitorsView(host),
    count: `${t("Ic.count", { count: running.length, most: mostIc(rating) })} ${t("Ic.figures", statsOfIc(host.system))}`,
    running: running.map(runningView),
    idle: idle.map((type) => ({
      ...kindText(type, rating),
      type,
      name: icName(type),
      img: iconPath("ic"),
      isNext: type === next && !launchWarning(host, type),
    })),
    files: Object.keys(files)
      .map((id) => fileView(host, id))
      .sort(byName),
  };
}

function icView(ic: Ic): object {
  const { host, physical, stats, edge } = ic.system;
  return {
    ...runningView(ic),
    host: host && { uuid: host.uuid, name: host.name },
    hasLeft: ice.hasLeft(ic),
    wounds: woundsText(ic),
    initiative: t("Sheet.initiative", { score: stats.initiative, dice: stats.initiativeDice }),
    monitor: pipsView("physical", t("Field.damage"), physical.value, stats.monitors.physical),
    edge: edge.value && edgeView(ic),
  };
}

/** Anyone on the scene or in the sidebar who is no player's and has a persona. */
function hackerField({ system: { hacker } }: Host): FormField {
  const able = [...inSight("pools"), ...sidebarActors()]
    .filter(isRunner)
    .filter(
      ({ hasPlayerOwner, system }) =>
        !hasPlayerOwner && ["device", "living"].includes(system.persona?.kind ?? ""),
    );
  const all = new Set(withoutBlanks([runnerOf({ actor: hacker }), ...able]));
  return select("system.hacker", actorOptions([...all], "–"), {
    label: t("Host.hacker"),
    hint: t("Host.hackerHint"),
  });
}

/** IC that a host has launched has that host's figures, and only its type to edit. */
function fieldsView(actor: Host | Ic): object[] {
  // Ticks are stored in the order shown, which is the order of launch.
  const types = optionsOf("IcType", idsOf(IC_TYPES));
  const figures = [
    numberField("system.rating", 1, MOST_HOST_RATING, { label: t("Field.rating") }),
    ...MATRIX_ATTRIBUTES.map((id) =>
      numberField(`system.spread.${id}`, 0, 99, {
        label: t("Host.over", { attribute: t(`Attribute.${id}`) }),
        half: true,
      }),
    ),
  ];
  const fields = isHost(actor)
    ? [...figures, hackerField(actor), field("checks", "system.ic", { label: t("Ic.title"), options: types })]
    : [select("system.type", types, { label: t("Ic.title") }), ...(actor.system.host ? [] : figures)];
  return fields.map((one) =>
    fieldView(one, foundry.utils.getProperty(actor._source, one.name), elementId("host", actor.uuid)),
  );
}

export function hostSheetView(actor: Runner, editing: boolean): object {
  if (!isHost(actor) && !isIc(actor)) return {};
  const { rating, persona } = actor.system;
  return {
    figures: [
      { name: t("Field.rating"), value: rating },
      ...MATRIX_ATTRIBUTES.map((id) => ({ name: t(`Attribute.${id}`), value: persona?.attributes[id] })),
    ],
    fields: editing && fieldsView(actor),
    ...(isHost(actor) ? { host: hostView(actor) } : { ic: icView(actor) }),
  };
}
