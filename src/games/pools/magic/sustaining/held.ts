export * from "../../sustaining/held.ts";
