// Declares a world setting with a type, for settings.ts and for each game's own. The League's types want each declared
// to them by name, which one cast here stands in for.
import { announce } from "./hooks.ts";
import { SYSTEM_ID } from "./system.ts";

interface Settings {
  register(namespace: string, key: string, options: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

export interface Setting<T> {
  register(): void;
  get(): T;
  set(value: T): Promise<unknown>;
}

/** Keep a list or an object as it is, and never as JSON in a string, which Foundry would parse (foundryvtt#7839). */
export function setting<T extends string | number | boolean | object>(
  key: string,
  initial: T,
  options: object = {},
): Setting<T> {
  const settings = (): Settings => game.settings as unknown as Settings;
  const type = initial.constructor;
  const labels = { name: `LE.Setting.${key}.name`, hint: `LE.Setting.${key}.hint` };
  const onChange = (): void => announce("settingChanged", key);
  const config = { ...labels, scope: "world", config: true, type, default: initial, onChange, ...options };
  return {
    register: () => settings().register(SYSTEM_ID, key, config),
    get: () => settings().get(SYSTEM_ID, key) as T,
    set: (value) => settings().set(SYSTEM_ID, key, value),
  };
}
