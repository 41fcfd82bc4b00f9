// A vehicle's own sheet. Its buttons are those of a runner's, and people can be dropped on it.
import { nameOf } from "../../../core/actors/model.ts";
import { actorOptions } from "../../../core/forms/common-fields.ts";
import { optionsOf } from "../../../core/forms/fields.ts";
import { closestTo } from "../../../core/foundry/applications.ts";
import { counted, listed, t, term } from "../../../core/foundry/language.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { idsOf, withoutBlanks } from "../../../core/rules/common.ts";
import { gameSheet } from "../../../core/sheets/game-sheet.ts";
import type { Write } from "../../../core/sheets/saving.ts";
import { explained, poolView } from "../runner/breakdowns.ts";
import { RunnerSheet } from "../runner/sheet.ts";
import { actionsText, runnerView } from "../runner/view.ts";
import { autosoftsFor, autosoftsOn } from "./control.ts";
import { aboard, asVehicle, namedBy, personAt } from "./crew.ts";
import { DRIVING_MACROS, drivingView } from "./driving/view.ts";
import type { Vehicle } from "./model.ts";
import { vehicleRow } from "./row.ts";
import { autosoftSlots, CRAFTS } from "./rules/vehicle.ts";
import { peopleFor, playersLeftOut, seat } from "./seats.ts";
import { doerOf } from "./ties.ts";

const BY_GROUND = ["handling", "speedInterval"] as const;
const FIGURES = ["acceleration", "topSpeed", "seats"] as const;

/** Each figure, with the fields that it is typed in. */
function figuresView({ system }: Vehicle): object[] {
  const stored = (path: string): unknown => foundry.utils.getProperty(system._source, path);
  const figure = (name: string, value: unknown, ...fields: [path: string, label?: string][]): object => ({
    name,
    value,
    fields: fields.map(([path, label = name]) => ({ path: `system.${path}`, label, value: stored(path) })),
  });
  return [
    ...BY_GROUND.map((id) => {
      const name = t(`Vehicle.${id}`);
      const { onRoad, offRoad } = system[id];
      return figure(
        name,
        `${onRoad}/${offRoad}`,
        [`${id}.onRoad`],
        [`${id}.offRoad`, t("Vehicle.offRoad", { name })],
      );
    }),
    ...FIGURES.map((id) => figure(t(`Vehicle.${id}`), system[id], [id])),
    figure(t("Vehicle.body"), system.stats.attributes.body, ["attributes.body.base"]),
    figure(t("Field.armour"), system.armor, ["armor"]),
    ...(["pilot", "sensor"] as const).map((id) => figure(t(`Attribute.${id}`), system[id], [id])),
  ];
}

function autosoftsView(vehicle: Vehicle): object {
  const { system } = vehicle;
  const { linker } = system.ties;
  const running = autosoftsFor(system, system.ties);
  const row = ({ id, name, img, system: soft }: ItemOf<"program">, remark: string | false): object => ({
    id,
    name,
    img,
    active: soft.active,
    text: soft.autosoft
      ? withoutBlanks([`${term("Autosoft", soft.autosoft)} ${soft.rating}`, remark]).join(" · ")
      : t("Vehicle.noAutosoft"),
  });
  const isSpare = ({ system: soft }: ItemOf<"program">): boolean => soft.active && !running.includes(soft);
  return {
    own: itemsOf(vehicle, "program").map((one) => row(one, isSpare(one) && t("Vehicle.notRunning"))),
    shared:
      linker &&
      autosoftsOn(linker)
        .filter(({ system: soft }) => running.includes(soft))
        .map((one) => row(one, t("Vehicle.sharedBy", { name: nameOf(linker) }))),
    slots: counted("Vehicle.slots", autosoftSlots(system.pilot)),
  };
}

function crewView(vehicle: Vehicle): object {
  const { system } = vehicle;
  const people = actorOptions(peopleFor(vehicle), "–");
  const places = (["rigger", "driver"] as const).map((id) => {
    const gone = system[id] && !personAt(system[id]) ? [{ value: system[id], label: t("Card.deleted") }] : [];
    const options = [...people, ...gone].map((one) => ({ ...one, on: one.value === system[id] }));
    return { id, label: t(`Vehicle.${id}`), options };
  });
  const passengers = withoutBlanks(system.passengers.map((uuid) => namedBy(vehicle, uuid)));
  const count = aboard(vehicle).length;
  const leftOut = game.user.isGM ? playersLeftOut(vehicle).map(({ name }) => name) : [];
  return {
    places,
    hasSeats: !system.isDrone || system.seats || passengers.length,
    passengers: listed(passengers.map(nameOf)) || "–",
    crowded: system.seats && count > system.seats && t("Vehicle.crowded", { count, seats: system.seats }),
    leftOut: leftOut.length && t("Vehicle.leftOut", { names: listed(leftOut) }),
  };
}

const rollView = ({ system }: Vehicle, test: string): object => ({
  id: test,
  name: t(`Test.${test}`),
  ...poolView(t(`Test.${test}`), system.roller, { test, specialty: system.specialtyOn(test) }),
});

function vehicleView(vehicle: Vehicle, editing: boolean): object {
  const { system } = vehicle;
  const { rigger, driver, jumper } = system.ties;
  const doer = doerOf(vehicle);
  const isKnown = doer.isOwner || doer === vehicle;
  return {
    ...runnerView(vehicle, editing),
    row: vehicleRow(vehicle, system.atControls ?? driver ?? rigger ?? jumper),
    wounds:
      system.stats.state === "fine"
        ? system.stats.wounds && counted("Vehicle.damaged", system.stats.wounds)
        : t("Vehicle.wrecked"),
    budget:
      isKnown &&
      actionsText(doer) &&
      withoutBlanks([
        doer !== vehicle && nameOf(doer),
        actionsText(doer),
        `${t("Counter.edge")} ${doer.system.edge.value}`,
      ]).join(" · "),
    ramming: {
      total: system.rammingRating.total,
      why: explained(t("Vehicle.ramming"), system.rammingRating),
    },
    rolls: ["piloting", "defense", "stealth", "perception", "soak"].map((test) => rollView(vehicle, test)),
    craft: term("Craft", system.craft),
    crafts: optionsOf("Craft", idsOf(CRAFTS)),
    poolsPage: system.atControls ? "vehiclePools" : "pilotPools",
    figures: figuresView(vehicle),
    autosofts: autosoftsView(vehicle),
    crew: crewView(vehicle),
    driving: drivingView(vehicle),
  };
}

export class VehicleSheet extends gameSheet({
  as: asVehicle,
  header: "games/pools/vehicles/header",
  tabs: {
    main: { template: "games/pools/vehicles/sheet" },
    gear: { template: "games/pools/runner/gear" },
  },
  paper: "games/pools/vehicles/paper",
  view: vehicleView,
  macros: { rollTest: ({ test }) => ["rollPool", { test }], ...DRIVING_MACROS },
}) {
  static override DEFAULT_OPTIONS = RunnerSheet.DEFAULT_OPTIONS;

  override writeFor(input: HTMLInputElement): Write {
    const { name, value } = input;
    return name === "system.driver" && personAt(value)
      ? () => seat(this.document, value, "driver")
      : super.writeFor(input);
  }

  protected override async _onDropDocument(
    event: DragEvent,
    dropped: { documentName: string },
  ): Promise<unknown> {
    if (!(dropped instanceof Actor)) return super._onDropDocument(event, dropped);
    return attempt(() => seat(this.document, dropped, closestTo(event, "[data-place]")?.dataset.place));
  }
}
