import { DIST, ID, Problem, reasonOf } from "./project.mjs";
import { setUp } from "./setup/index.mjs";

/** Not 30000, which is Foundry's. */
const DEFAULT_PORT = 30013;

/** @type {import("./setup/stamps.mjs").Part[]} */
export const SERVED_PARTS = ["system", "packs", "table"];

/** @type {import("./command.mjs").Command} */
export const start = {
  script: "start",
  usage: `npx ${ID} [flags]`,
  summary: `Opens the practice table in your browser.\nTo install the system into Foundry, see: npx ${ID} install --help\nFor the version: npx ${ID} --version`,
  flags: {
    port: { value: "N", help: `The port (default ${DEFAULT_PORT}). If it is taken, a free one is used.` },
    "no-open": { help: "Print the address, but do not open a browser." },
  },
  async run({ values, switches }) {
    const port = readPort(values.port);
    setUp(SERVED_PARTS);

    const url = await serve(port);
    if (port && new URL(url).port !== String(port)) console.log(`Port ${port} is taken.`);
    console.log(`The practice table is at ${url}\nPress Ctrl+C to stop it.`);
    if (!switches.has("no-open")) await openInBrowser(url);
  },
};

/** @param {string} [text] */
function readPort(text = String(DEFAULT_PORT)) {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Problem(`--port must be a whole number from 1 to 65535, or 0 for any free port, not "${text}".`);
}

/** @param {number} port */
async function serve(port) {
  // Loaded late, like every file that needs a package: a fresh clone has none until `setUp` has run.
  const { serveTable } = await import("../table/server.mjs");
  try {
    return (await serveTable({ port, system: DIST })).url;
  } catch (error) {
    throw new Problem(`The practice table could not start on port ${port}: ${reasonOf(error)}`);
  }
}

/** @param {string} url */
async function openInBrowser(url) {
  const { default: open } = await import("open");
  const explain = () => console.log("No browser could be opened. Open that address yourself.");
  await open(url).then((opener) => opener.on("error", explain), explain);
}
