// Reads a call that is written in journal text: `[[/call addOpposition | Corner Crew | count=3]]`.

export interface CallText {
  name: string;
  /** What comes before the options. A part that is left empty is null. */
  given: unknown[];
  options: Record<string, unknown>;
}

/** A number, true, false or a list is written as in JSON, and anything else is text. */
function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text || null;
  }
}

/** Reads what follows the command. Its parts are divided by bars, and those of the form `name=value` are options. */
export function readCallText(text: string): CallText {
  const [name, ...parts] = text.split("|").map((part) => part.trim());
  const call: CallText = { name: String(name), given: [], options: {} };
  for (const part of parts) {
    const key = /^[a-z]+(?= *=)/i.exec(part)?.[0];
    if (key) call.options[key] = valueOf(part.slice(part.indexOf("=") + 1).trim());
    else call.given.push(valueOf(part));
  }
  return call;
}
