// The parts of the system. Each registers itself in Foundry's `init`, just as a module would, and in this order.
// To leave a game out, delete its line.
import "./core/index.ts";
import "./api.ts";
import "./games/skills/index.ts";
import "./games/pools/index.ts";
import "./gm/index.ts";
import { yieldToModules } from "./core/calls.ts";
import { listen } from "./core/foundry/hooks.ts";

listen("init", yieldToModules);
