import { readActor } from "./actor.ts";
import { Draft } from "./draft.ts";
import { ImportError } from "./error.ts";
import { Field, fold } from "./field.ts";
import { idOf, readGeneric } from "./generic.ts";
import { parseJson } from "./json.ts";
import { attributeNamed } from "./names.ts";
import type { ImportedRunner, Shape } from "./types.ts";
import { addUnarmed } from "./weapons.ts";

const NAMELESS = "Runner";

/** Reads a character export, or throws an `ImportError` that names why it cannot. */
export function readRunner(bytes: Uint8Array): ImportedRunner {
  const file = new Field(parseJson(bytes));
  const root = file.at("system", "data");
  const name = file.at("streetName", "name").text;
  const draft = new Draft(shapeOf(file, root, name));
  if (draft.shape === "generic") readGeneric(draft, file);
  else readActor(draft, file, root);
  addUnarmed(draft);
  draft.skipUnread(file);
  if (!name) draft.adjust("Name", "", NAMELESS);
  return draft.finish(name || NAMELESS);
}

function shapeOf(file: Field, root: Field, name: string): Shape {
  const isBody = (id: string): boolean => attributeNamed(id) === "body";
  if (root.id === "shadowrun6") {
    if (file.at("attributes").list.map(idOf).some(isBody)) return "generic";
    throw new ImportError("noRunner");
  }
  // Other games have attributes too, and other editions a `body` spelled out.
  if (root.at("attributes").children.some(({ key }) => isBody(key) && fold(key) !== "body")) {
    if (file.at("generatorName").id.startsWith("commlink")) return "commlink";
    return file.at("prototypeToken").exists ? "eden" : "genesis";
  }
  throw name && root.exists ? new ImportError("otherGame", { name }) : new ImportError("noRunner");
}
