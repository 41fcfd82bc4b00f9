declare global {
  // Nothing of ours reads `game` before Foundry has filled in the part that it reads.
  interface AssumeHookRan {
    ready: never;
  }
}

export const SYSTEM_ID = "legend-and-edge";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;
export const iconPath = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;

let partialsLoaded: Promise<unknown> | undefined;

/** Each is used as `{{> le-<name>}}`. */
export function loadPartials(names: readonly string[]): void {
  const paths = Object.fromEntries(names.map((name) => [`le-${name}`, templatePath(`partials/${name}`)]));
  partialsLoaded = foundry.applications.handlebars.loadTemplates(paths);
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  // Foundry does not wait for `init`, so the chat log can draw while the partials are still on their way.
  await partialsLoaded;
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

export const isV14 = (): boolean => game.release.generation >= 14;
