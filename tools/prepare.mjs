import { relative } from "node:path";
import { main } from "./command.mjs";
import { ROOT } from "./project.mjs";
import { setUp } from "./setup/index.mjs";
import { ALL_PARTS } from "./setup/stamps.mjs";

await main({
  script: "prepare",
  summary: "Builds the package. npm runs this to pack it, and to install it from a git URL or a folder.",
  run() {
    // npm also runs it after every install in the checkout, which must not wait for a build or fail with one.
    const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
    const isOwnProject = project !== undefined && relative(project, ROOT) === "";
    if (isOwnProject && !["pack", "publish", "link", "run", "run-script"].includes(command)) return;
    setUp(ALL_PARTS);
  },
});
