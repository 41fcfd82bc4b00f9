import type { Data, Loose } from "./loose.ts";
import { seat, SEATS } from "./seat.ts";
import { game } from "./state.ts";
import { attempt, strict } from "./strict.ts";

const registered = new Map<string, Data>();

function configOf(id: string): Data {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting.`);
  return config;
}

/** Seats share one browser, but each stands for a browser of its own. */
const clientKey = (id: string) => `${seat.name}:${id}`;

const userOf = (config: Data) => (config.scope === "user" ? SEATS[seat.name]._id : null);

const storedSetting = (config: Data): Data | undefined =>
  worldSettings().findLast((setting) => setting.key === config.id && setting.user === userOf(config));

/** Settings can be read from `init` on, before there are documents. */
let worldSettings = (): Data[] => [];

export function readWorldSettingsFrom(source: () => Data[]): void {
  worldSettings = source;
}

/** A default that is JSON already is not encoded again, so it is read as what it spells. */
function defaultJson({ default: initial = null }: Data): string {
  try {
    return JSON.stringify(typeof initial === "string" ? JSON.parse(initial) : initial);
  } catch {
    return JSON.stringify(initial);
  }
}

function get(namespace: string, key: string): Loose {
  const config = configOf(`${namespace}.${key}`);
  const json =
    config.scope === "client" ? localStorage.getItem(clientKey(config.id)) : storedSetting(config)?.value;
  const value = JSON.parse(json ?? defaultJson(config));
  return value !== null && [String, Number, Boolean].includes(config.type) ? config.type(value) : value;
}

async function set(namespace: string, key: string, value: unknown): Promise<unknown> {
  const config = configOf(`${namespace}.${key}`);
  const json = JSON.stringify(value);
  config.type?.validate?.(config.type.clean(value), config.id);
  if (config.scope === "client") {
    localStorage.setItem(clientKey(config.id), json);
    settingChanged(config.id);
    return value;
  }
  if (!game.ready) throw new Error(`The setting "${config.id}" cannot be set before the game is ready.`);
  const collection = game.collections.get("Setting");
  const stored = storedSetting(config);
  if (stored) await collection.get(stored._id).update({ value: json });
  else await collection.documentClass.create({ key: config.id, user: userOf(config), value: json });
  return value;
}

export function settingChanged(id: string): void {
  const config = registered.get(id);
  attempt(`Setting ${id}`, () => config?.onChange?.(get(config.namespace, config.key)));
}

export const settings = strict("game.settings", {
  settings: registered,
  get storage() {
    return new Map([["world", game.collections.get("Setting")]]);
  },
  get,
  set,
  register(namespace: string, key: string, config: Data): void {
    const id = `${namespace}.${key}`;
    registered.set(id, {
      scope: "client",
      default: config.type?.initialValue?.(),
      ...config,
      id,
      namespace,
      key,
    });
  },
});
