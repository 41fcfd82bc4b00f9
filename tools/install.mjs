import { resolve } from "node:path";
import { findSystemsFolder } from "./foundry/data-folder.mjs";
import { checkReplaceable, placeSystem } from "./foundry/place-system.mjs";
import { DIST, ID, typedPath } from "./project.mjs";
import { setUp } from "./setup/index.mjs";

/** @type {import("./command.mjs").Command} */
export const install = {
  script: "install:foundry",
  usage: `npx ${ID} install [flags]`,
  summary: `Installs the system into Foundry, as Data/systems/${ID}. Close Foundry first.`,
  flags: {
    data: { value: "PATH", help: "Foundry's user data folder, if it is not in the usual place." },
    link: { help: "Link to the built system instead of copying it, for development." },
  },
  run({ values, switches }) {
    const target = resolve(findSystemsFolder(values.data && typedPath(values.data)), ID);
    // Before the set-up as well, so that nobody waits for a build only to be refused.
    checkReplaceable(target);
    setUp(["system", "packs"]);

    const link = switches.has("link");
    for (const warning of placeSystem(DIST, target, { link })) console.error(warning);
    console.log(link ? `Linked ${target} to ${DIST}` : `Installed Legend & Edge in ${target}`);
    console.log('Restart Foundry, then create a world with the game system "Legend & Edge".');
  },
};
