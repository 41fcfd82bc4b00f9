export * from "../../rules/sustaining.ts";
