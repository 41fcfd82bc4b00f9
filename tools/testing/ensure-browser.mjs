import { existsSync } from "node:fs";
import { findBrowser } from "../browser.mjs";
import { Problem } from "../project.mjs";
import { run, runPackage } from "../run.mjs";

/** @typedef {{ name: string, available: boolean, install: () => unknown }} Installer */

/** @type {Installer[]} */
const INSTALLERS = [
  {
    name: "Debian's chromium package",
    available: process.getuid?.() === 0 && existsSync("/usr/bin/apt-get"),
    install() {
      const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
      // One unreachable source fails the update, yet the others may have the package.
      run("apt-get", ["update", "-qq"], { env });
      run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-liberation"], {
        env,
      });
    },
  },
  {
    name: "Playwright's Chromium",
    available: true,
    install: () => runPackage("@playwright/test", ["playwright", "install", "--no-shell", "chromium"]),
  },
];

/**
 * Finds a browser for the tests, and installs one if there is none.
 * @returns {string} the program's path
 */
export function ensureBrowser(find = findBrowser, installers = INSTALLERS) {
  let browser = find();
  for (const { name, available, install } of installers) {
    if (browser || !available) continue;
    console.log(`No Chrome, Chromium or Edge was found. Installing ${name}…`);
    install();
    browser = find();
  }
  if (browser) return browser;
  throw new Problem(
    "The tests need a browser, and none could be installed. Install Chrome, Chromium or Edge; " +
      "if it is in an unusual place, set LEGEND_BROWSER to its path.",
  );
}
