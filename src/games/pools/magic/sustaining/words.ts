export * from "../../sustaining/words.ts";
