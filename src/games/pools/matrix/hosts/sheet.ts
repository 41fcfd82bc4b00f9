// The sheet of a host and of its IC: it ties each button to a command. What it shows comes from view.ts.
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor } from "../../../../core/actors/rights.ts";
import { showSheet } from "../../../../core/foundry/applications.ts";
import { deletion, updateUnchecked } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { attempt, Refusal } from "../../../../core/foundry/refusal.ts";
import { actorActions } from "../../../../core/sheets/actor-actions.ts";
import { gameSheet } from "../../../../core/sheets/game-sheet.ts";
import { asRunner } from "../../runner/model.ts";
import { alertHost, ownedHost } from "./alert.ts";
import { attackAtOnce, icAttack } from "./attack.ts";
import { isKnown, knownToPlayers } from "./create.ts";
import { launchIc, stopIc } from "./launch.ts";
import { resetHost } from "./reset.ts";
import { hostSheetView } from "./view.ts";

export class HostSheet extends gameSheet({
  as: asRunner,
  header: "games/pools/matrix/host-header",
  tabs: { main: { template: "games/pools/matrix/host" } },
  paper: "games/pools/matrix/host-paper",
  view: hostSheetView,
  macros: {},
}) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["le-pools", "le-host"],
    actions: actorActions(asRunner, {
      launchIc: ({ actor, data, dialog }) => launchIc(actor, data.name, { dialog }),
      icAttack: ({ data }) => (data.asks ? icAttack(data.ic) : attackAtOnce(data.ic)),
      stopIc: ({ data }) => stopIc(data.ic),
      openActor: ({ data }) => showSheet(requireActor(data.actor)),
      alertHost: ({ actor, data }) => alertHost(actor, { alerted: data.to === "true" }),
      resetHost: ({ actor }) => resetHost(actor),
      showHost: ({ actor }) => updateUnchecked(ownedHost(actor), knownToPlayers(!isKnown(actor))),
      addFile: ({ actor }) =>
        updateUnchecked(actor, { [`system.files.${foundry.utils.randomID()}`]: { name: t("Host.file") } }),
      deleteFile: ({ actor, data }) => updateUnchecked(actor, deletion("system.files", data.name ?? "")),
    }),
  };

  /** An Item would lie where no tab shows it. */
  protected override _onDropItem(): Promise<unknown> {
    return attempt(() => Promise.reject(new Refusal("holdsNoItems", { name: nameOf(this.document) })));
  }
}

export class IcSheet extends HostSheet {
  static override DEFAULT_OPTIONS: object = { position: { height: 400 } };
}
