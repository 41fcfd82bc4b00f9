// The error that every reader throws for a file that cannot be imported. Its codes are public.

/** For callers with no language file. The interface shows `LE.Import.Error.<code>` instead. */
export const IMPORT_ERROR_MESSAGES = {
  notBytes: "The reader needs the file's bytes, as a Uint8Array.",
  empty: "The file is empty.",
  tooLarge: "The file is too large: the limit is {most} MB.",
  tooDeep: "The file is nested too deeply: the limit is {most} levels.",
  tooMany: "The file has too many items: the limit is {most}.",
  xml: "This is an XML file, such as a generator's own save. Export the runner as JSON.",
  pdf: "This is a PDF. Export the runner as JSON.",
  zip: "This is a zip archive. Unpack it and choose the JSON export.",
  notJson: "This is not a JSON file. Export the runner as JSON.",
  cutOff: "The file is cut off: its JSON ends too early. Export or copy it again.",
  broken: "The file's JSON is damaged ({detail}). Export it again.",
  otherGame: "“{name}” is from another game, or is not a Shadowrun 6 character.",
  ownExport:
    "“{name}” was exported from Legend & Edge itself, so Foundry can bring it back whole: create an actor or item of the same type, right-click it in the sidebar and choose Import Data.",
  noRunner: "This JSON holds no runner. Choose the export of one Shadowrun 6 character.",
  notText: "The reader needs the stat block as text.",
  tooLong: "The text is too long: the limit is {most} kB. Paste fewer stat blocks at once.",
  noAttributes:
    "The text has no attributes. A stat block needs a name, then the row “B A R S W L I C ESS” (in German “K G R S W L I C ESS”), then a row of values such as “3 3(4) 3 3 3 2 3 2 6”.",
  noValues:
    "The attributes of “{name}” lack values. Under their row, give a number for each, such as “3 3(4) 3 3 3 2 3 2 6”. Write a spirit's formulas as numbers.",
};

export type ImportErrorCode = keyof typeof IMPORT_ERROR_MESSAGES;

/** A file that cannot be read. `data` fills the placeholders of its message. */
export class ImportError extends Error {
  override name = "ImportError";

  constructor(
    readonly code: ImportErrorCode,
    readonly data: Record<string, string | number> = {},
  ) {
    super(IMPORT_ERROR_MESSAGES[code].replace(/{(\w+)}/g, (_, key: string) => String(data[key])));
  }
}
