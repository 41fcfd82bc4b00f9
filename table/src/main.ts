/** Starts the table, and loads the system in the order that Foundry does. */
import "../styles/index.css";
import { configure } from "./config.ts";
import { fetchText } from "./core/activity.ts";
import { byId, h } from "./core/dom.ts";
import { Hooks } from "./core/hooks.ts";
import { loadLanguage } from "./core/i18n.ts";
import type { Data, Loose } from "./core/loose.ts";
import { badChoices, seat, SEATS } from "./core/seat.ts";
import { readWorldSettingsFrom, settings } from "./core/settings.ts";
import { CONFIG, game, quirks } from "./core/state.ts";
import { messageOf, report } from "./core/strict.ts";
import { isNewerVersion } from "./core/utils.ts";
import { localizeModel } from "./data/model.ts";
import { receive } from "./documents/receive.ts";
import { exposeGlobals, removeSecureContext } from "./globals.ts";
import { drawInterface } from "./interface/interface.ts";
import { openWorld } from "./open-world.ts";
import { sitDown } from "./world/presence.ts";
import { listen, nudgeOthers, queue } from "./world/queue.ts";
import type { World } from "./world/records.ts";
import { emptyWorld } from "./world/sample.ts";
import { readWorld, replaceWorld } from "./world/store.ts";

const SYSTEM = "systems/legend-and-edge";

/** For tests. The system never looks at it. */
const practiceTable = {
  queue,
  quirks,

  dump: async () => (await readWorld()).world,
  /** Stores records as they are, past every model. Seats reload when they notice. */
  async load(world: World): Promise<void> {
    await replaceWorld({ ...emptyWorld(), ...world });
    nudgeOthers();
  },
};

function checkManifest({ id, compatibility: { minimum, maximum } = {} }: Data): void {
  if (`systems/${id}` !== SYSTEM) throw new Error(`The system's id, "${id}", is not the name of its folder.`);
  const tooNew =
    maximum && isNewerVersion(String(maximum).includes(".") ? game.version : seat.foundry, maximum);
  if (tooNew || (minimum && isNewerVersion(minimum, game.version)))
    throw new Error(`The manifest does not allow Foundry ${game.version}.`);
}

function loadStyles(entries: Loose[] = []): Promise<unknown> {
  const rules = entries.map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import url("${SYSTEM}/${src}")${layer ? ` layer(${layer})` : ""};`;
  });
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error("A stylesheet that the manifest lists cannot be loaded."));
    document.head.append(h("style", { onload, onerror }, rules.join("\n")));
  });
}

async function start(): Promise<void> {
  document.body.classList.add(`theme-${seat.theme}`, `style-${seat.style}`);
  if (badChoices.length) throw new Error(`In the address, ${badChoices.join(" ")}`);
  document.title = `${SEATS[seat.name].name} · Legend & Edge practice table`;
  removeSecureContext();
  const readJSON = async (path: string) => JSON.parse(await fetchText(path));
  const [manifest, packs, stored] = await Promise.all([
    readJSON(`${SYSTEM}/system.json`),
    readJSON("packs.json"),
    readWorld(),
    sitDown(SEATS[seat.name]._id),
  ]);

  configure({ packs: [], ...manifest });
  checkManifest(manifest);
  exposeGlobals();
  Object.assign(globalThis, { practiceTable });
  readWorldSettingsFrom(() => stored.world.Setting);
  if (seat.lang) {
    await settings.set("core", "language", seat.lang);
  }
  const styled = loadStyles(manifest.styles);
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ `/${SYSTEM}/${path}`);

  Hooks.callAll("init");
  await loadLanguage(settings.get("core", "language"), manifest);
  for (const type of Object.keys(manifest.documentTypes ?? {}))
    Object.values<Loose>(CONFIG[type].dataModels).forEach(localizeModel);
  Hooks.callAll("i18nInit");
  const lastChange = await openWorld(stored, packs);
  Hooks.callAll("setup");
  await styled;
  await drawInterface();
  listen(lastChange, receive);
  game.ready = true;
  Hooks.callAll("ready");
}

start().catch((error) => {
  report("Starting the table", error);
  byId("stage").replaceChildren(
    h("p", { class: "table-failure", role: "alert" }, `The table cannot start. ${messageOf(error)}`),
  );
});
