// Listens to Foundry's hooks, and calls our own. The League's types want each hook declared to them by name; one cast
// stands in for that, and the callers state the types.

interface LooseHooks {
  on(name: string, listener: (...parameters: never[]) => unknown): number;
  off(name: string, id: number): void;
  call(name: string, ...parameters: unknown[]): boolean;
  callAll(name: string, ...parameters: unknown[]): void;
}

const hooks = (): LooseHooks => Hooks as unknown as LooseHooks;

export const ownHook = (name: string): string => `legendAndEdge.${name}`;

/** Returns the function that stops listening. */
export function listen(name: string, listener: (...parameters: never[]) => unknown): () => void {
  const id = hooks().on(name, listener);
  return () => hooks().off(name, id);
}

/** The id of whoever made a change. It is the last of a document hook's parameters, whose number differs by hook. */
export const userIdIn = (parameters: readonly unknown[]): string | undefined =>
  parameters.findLast((one) => typeof one === "string");

/** An update that replaces the ownership whole, as a dialog for it may, has the key `==ownership` on v13. */
export const changesOwnership = (changes: object): boolean =>
  "ownership" in changes || "==ownership" in changes;

export const announce = (name: string, ...parameters: unknown[]): void =>
  hooks().callAll(ownHook(name), ...parameters);

/** False if a listener cancelled. */
export const permitted = (name: string, ...parameters: unknown[]): boolean =>
  hooks().call(ownHook(name), ...parameters);
