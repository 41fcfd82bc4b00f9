// What a device and a program do as Items: how their sheet draws their fields, and how one arrives.
import { optionsOf, sortedOptions } from "../../../../core/forms/fields.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import type { ItemType } from "../../../../core/games.ts";
import type { GiftPlanner } from "../../../../core/items/give.ts";
import type { ItemOf } from "../../../../core/items/model.ts";
import { toCreate } from "../../../../core/ledger/plans.ts";
import { byId } from "../../../../core/rules/common.ts";
import { HIDDEN } from "../../../../core/sheets/schema-form.ts";
import { implantLooks } from "../../magic/essence/essence.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import { ownedRunner } from "../../runner/model.ts";
import { AUTOSOFTS } from "../../vehicles/rules/vehicle.ts";
import { DEVICE_KINDS } from "../rules/devices.ts";
import { PROGRAM_IDS } from "../rules/programs.ts";
import { DeviceData, ProgramData } from "./models.ts";
import { hasSlotFor, runProgram, switchChanges, switchDevice, wouldUproot } from "./switches.ts";

/** A copy was made by no import, so none may replace it. */
const whenCopied = (): { importKey: string } => ({ importKey: "" });

const arrivesOn = (isOn: () => boolean): Promise<GiftPlanner> =>
  Promise.resolve((copy, seed) => ({
    create: [toCreate({ ...copy, system: { ...copy.system, active: isOn() } }, seed)],
  }));

export const DEVICE_ITEM: ItemType<ItemOf<"device">> = {
  model: DeviceData,
  looks: (item) => ({
    importKey: HIDDEN,
    kind: { options: optionsOf("DeviceKind", DEVICE_KINDS) },
    rating: { label: t("Attribute.deviceRating") },
    ...byId(MATRIX_ATTRIBUTES, (id) => {
      // A deck supplies two of the four, and the others supply the other two (X1).
      const isUsual = (id === "attack" || id === "sleaze") === (item.system.kind === "cyberdeck");
      return {
        label: term("Attribute", id),
        isHidden: !isUsual && !item.system[id] && item.system.kind !== "other",
      };
    }),
    ...implantLooks(item),
    ...(item.system.kind === "cyberjack" && { essenceCost: { label: t("Essence.cost") } }),
    slots: { label: t("Modifier.Target.programSlots") },
    initiativeDice: {
      label: t("Persona.diceInVr"),
      isHidden: item.system.kind !== "cyberjack" && !item.system.initiativeDice,
    },
  }),
  whenCopied: () => ({ ...whenCopied(), isCounted: false }),
  // Nobody loses their access to a deck that they have only picked up.
  prepareGift: (actor, item) => arrivesOn(() => !wouldUproot(ownedRunner(actor), item)),
  switchHeld: (actor, id, on) => switchDevice(actor, id, { on }),
  whenDiscarded: (actor, id) => switchChanges(ownedRunner(actor), id, false),
};

export const programMeans = (effect: string): string =>
  PROGRAM_IDS.some((id) => id === effect) ? t(`ProgramMeans.${effect}`) : "";

export const PROGRAM_ITEM: ItemType<ItemOf<"program">> = {
  model: ProgramData,
  looks: ({ system: { effect, autosoft, rating } }) => ({
    importKey: HIDDEN,
    effect: {
      label: t("Persona.effect"),
      options: sortedOptions("Program", PROGRAM_IDS, "–"),
      hint: programMeans(effect),
      isHidden: !!autosoft && !effect,
      isWide: true,
    },
    autosoft: {
      label: t("Persona.autosoft"),
      options: sortedOptions("Autosoft", AUTOSOFTS, "–"),
      isHidden: !!effect && !autosoft,
    },
    rating: { isHidden: !autosoft && !rating },
  }),
  whenCopied,
  // It arrives running if there is a slot for it, unless its like runs already.
  prepareGift: (actor, { system }) =>
    arrivesOn(() => {
      const now = ownedRunner(actor);
      const isDouble = system.effect && now.system.persona?.running.includes(system.effect);
      return !!system.autosoft || (!isDouble && hasSlotFor(now, system));
    }),
  switchHeld: (actor, id, on) => runProgram(actor, id, { on }),
};
