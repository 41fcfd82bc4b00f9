/** The installer as an ordinary user, against folders that really cannot be read or written. */
import { chmodSync, chownSync, cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inProject } from "../../tools/project.mjs";
import { readFiles, runNode, tempFolder } from "./helpers.ts";

const OURS = '{ "id": "legend-and-edge" }';
const TARGET = "data/Data/systems/legend-and-edge";
/** Nothing is closed to root, so under root the installer runs as nobody. */
const USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** Installs a tiny package into `data`, after giving these paths these modes. */
function install(files: Record<string, string>, modes: Record<string, number>) {
  const home = tempFolder({ "package/dist/system.json": OURS, "package/dist/lang/en.json": "new", ...files });
  for (const path of ["tools", "package.json"])
    cpSync(inProject(path), join(home, "package", path), { recursive: true });
  const paths = ["", ...readdirSync(home, { recursive: true, encoding: "utf8" })];
  if (USER) for (const path of paths) chownSync(join(home, path), USER.uid, USER.gid);
  for (const [path, mode] of Object.entries(modes)) chmodSync(join(home, path), mode);
  const ran = runNode(join(home, "package/tools/cli.mjs"), ["install", "--data", join(home, "data")], {
    cwd: home,
    env: { HOME: home },
    ...USER,
  });
  // A path that the installer has replaced is gone.
  for (const path of Object.keys(modes)) if (existsSync(join(home, path))) chmodSync(join(home, path), 0o755);
  return { ...ran, home, systems: () => readdirSync(join(home, "data/Data/systems")) };
}

describe.skipIf(process.platform === "win32")("with POSIX permissions", () => {
  const OLD = { [`${TARGET}/system.json`]: OURS, [`${TARGET}/packs/old`]: "old" };

  test.each([
    ["data", 0o000, OLD],
    ["data", 0o100, { "data/": "" }],
    ["data/Config/options.json", 0o000, { "data/Config/options.json": "{}" }],
    ["data/Data/systems", 0o000, OLD],
    [TARGET, 0o000, OLD],
    [`${TARGET}/system.json`, 0o000, OLD],
    ["package/dist/lang", 0o000, OLD],
    ["data/Data/systems", 0o555, OLD],
  ])("a closed %s is named without a stack, and nothing changes", (path, mode, files) => {
    const { status, stderr, home } = install(files, { [path]: mode });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Could not .*permission denied/);
    expect(stderr).toContain(join(home, path));
    expect(stderr).not.toMatch(/\n\s+at /);
    const kept = Object.entries(files).filter(([name]) => !name.endsWith("/"));
    expect(readFiles(join(home, "data"))).toEqual(
      Object.fromEntries(kept.map(([name, text]) => [name.replace("data/", ""), text])),
    );
  });

  test.each([
    [`${TARGET}/packs`, 0o000],
    [`${TARGET}/packs`, 0o555],
    [TARGET, 0o555],
    ["package/dist", 0o555],
  ])("a read-only %s leaves no temporary folder", (path, mode) => {
    const { status, stderr, home, systems } = install(OLD, { [path]: mode });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(systems()).toEqual(["legend-and-edge"]);
    expect(readFiles(join(home, TARGET))).toEqual({ "lang/en.json": "new", "system.json": OURS });
  });
});
