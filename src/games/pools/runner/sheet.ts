// A runner's or a grunt's sheet: it ties each button to a command. What it shows comes from view.ts.
import type { RenderOptions } from "../../../core/foundry/applications.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { actorActions } from "../../../core/sheets/actor-actions.ts";
import { gameSheet } from "../../../core/sheets/game-sheet.ts";
import { reload } from "../ammunition/reload.ts";
import { CAMPAIGN_CLICKS, hasLifeTab } from "../campaign/view.ts";
import { spendAction } from "../combat/action-commands.ts";
import { awardEdge } from "../edge/awards.ts";
import { notDeadYet, restoreEdge, spendEdge } from "../edge/commands.ts";
import { groupGrunts, leaveGroup } from "../groups/commands.ts";
import { suffer } from "../hazards/round-end.ts";
import { stimCrash } from "../healing/crash.ts";
import { rest } from "../healing/rest.ts";
import { treat } from "../healing/treat.ts";
import { importRunner } from "../import/index.ts";
import { counterspell } from "../magic/counterspelling/commands.ts";
import { convertSpell } from "../magic/gear/convert.ts";
import { SPIRIT_ACTIONS, SPIRIT_MACROS } from "../magic/spirits/view.ts";
import { ASTRAL_CLICKS, ASTRAL_MACROS } from "../magic/astral/index.ts";
import { useFocus } from "../magic/foci/commands.ts";
import { dropSpell } from "../sustaining/commands.ts";
import { hasMagicTab } from "../magic/view.ts";
import { swapByDragging } from "../matrix/persona/dragging.ts";
import { hasMatrixTab, MATRIX_CLICKS, MATRIX_MACROS } from "../matrix/view.ts";
import { setStatus } from "../statuses/commands.ts";
import { rollPool } from "../tests/commands.ts";
import { giveVehicle } from "../vehicles/seats.ts";
import { isVehicle } from "../vehicles/ties.ts";
import { hasVehiclesTab, VEHICLE_CLICKS, VEHICLE_MACROS } from "../vehicles/view.ts";
import { asRunner } from "./model.ts";
import { letTimePass } from "./time.ts";
import { runnerView } from "./view.ts";

const testOf = ({ test, attribute, dice }: DOMStringMap) => ({ test, attribute, dice: Number(dice ?? 0) });

export class RunnerSheet extends gameSheet({
  as: asRunner,
  header: "games/pools/runner/header",
  tabs: {
    main: { template: "games/pools/runner/sheet" },
    magic: { template: "games/pools/magic/tab", isShown: hasMagicTab },
    matrix: { template: "games/pools/matrix/tab", isShown: hasMatrixTab },
    vehicles: { template: "games/pools/vehicles/tab", isShown: hasVehiclesTab },
    gear: { template: "games/pools/runner/gear" },
    life: { template: "games/pools/campaign/tab", isShown: hasLifeTab },
  },
  paper: "games/pools/runner/paper",
  view: runnerView,
  macros: {
    counterspell: () => ["counterspell"],
    ...ASTRAL_MACROS,
    rollTest: (data) => ["rollPool", testOf(data)],
    ...SPIRIT_MACROS,
    ...MATRIX_MACROS,
    ...VEHICLE_MACROS,
  },
}) {
  static override DEFAULT_OPTIONS = {
    classes: ["le-pools"],
    actions: actorActions(asRunner, {
      rollTest: ({ actor, data, dialog }) => rollPool(actor, { ...testOf(data), dialog }),
      spendAction: ({ actor, data }) => spendAction(actor, data.name, { level: Number(data.level ?? 1) }),
      setStatus: ({ actor, data }) => setStatus(actor, data.name, { dialog: true }),
      endStatus: ({ actor, data }) => setStatus(actor, data.name, { level: 0 }),
      suffer: ({ actor }) => suffer(actor),
      reload: ({ actor, item, dialog }) => reload(actor, item, { dialog }),
      treat: ({ actor, dialog }) => treat(actor, { dialog }),
      rest: ({ actor, dialog }) => rest(actor, { dialog }),
      dropSpell: ({ data }) => dropSpell(data.caster, data.name),
      counterspell: ({ actor, dialog }) => counterspell(actor, { dialog }),
      stimCrash: ({ actor }) => stimCrash(actor),
      convertSpell: ({ actor, item }) => convertSpell(actor.items.get(item) ?? ""),
      useFocus: ({ actor, item, dialog }) => useFocus(actor, item, { dialog }),
      ...ASTRAL_CLICKS,
      ...SPIRIT_ACTIONS,
      ...MATRIX_CLICKS,
      ...VEHICLE_CLICKS,
      ...CAMPAIGN_CLICKS,

      spendEdge: ({ actor }) => spendEdge(actor),
      awardEdge: ({ actor }) => awardEdge(actor),
      notDeadYet: ({ actor }) => notDeadYet(actor),
      restoreEdge: ({ actor }) => restoreEdge(actor),
      letTimePass: ({ actor }) => letTimePass(actor),
      groupGrunts: ({ actor }) => groupGrunts(actor),
      leaveGroup: ({ actor }) => leaveGroup(actor),
      importRunner: ({ actor }) => importRunner(undefined, { into: actor }),
    }),
  };

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    swapByDragging(this.element, () => this.document);
  }

  protected override async _onDropDocument(
    event: DragEvent,
    dropped: { documentName: string },
  ): Promise<unknown> {
    if (!(dropped instanceof Actor && isVehicle(dropped))) return super._onDropDocument(event, dropped);
    return attempt(() => giveVehicle(this.document, dropped));
  }
}
