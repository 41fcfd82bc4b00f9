#!/usr/bin/env node
import { main } from "./command.mjs";
import { install } from "./install.mjs";
import { inProject, readJson } from "./project.mjs";
import { start } from "./start.mjs";

const args = process.argv.slice(2);

if (args.includes("--version") || args.includes("-v"))
  console.log(readJson(inProject("package.json")).version);
else if (args[0] === "install") await main(install, args.slice(1));
else await main(start, args);
