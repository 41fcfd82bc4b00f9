export * from "../../sustaining/commands.ts";
