// Both commands are fetched together, since they share most of their code.
export { importRunner } from "./commands.ts";
export { importStatBlock } from "./stat-blocks.ts";
