/** One load of one tab: a `node:vm` context with its own globals, a DOM, and the web APIs that the table uses. */
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { format } from "node:util";
import { constants, createContext, runInContext } from "node:vm";
import { MessageChannel, moveMessagePortToContext, receiveMessageOnPort } from "node:worker_threads";
import type { Platform } from "../../../table/src/platform/platform.ts";
import { inProject } from "../../../tools/project.mjs";
import type { Clock } from "./clock.ts";
import type { Database } from "./database.ts";
import { addDom } from "./dom.ts";
import type { Files } from "./files.ts";
import type { Locks } from "./locks.ts";
import { addNewerJavaScript } from "./newer-javascript.ts";
import { type Importer, moduleScript, shareTemplates, tableScript } from "./scripts.ts";

const PAGE = /<body>(.*)<\/body>/s.exec(readFileSync(inProject("table/index.html"), "utf8"))![1];

/** What the tabs of one browser profile share. */
export interface Profile {
  clock: Clock;
  database: Database;
  locks: Locks;
  localStorage: Map<string, string>;
  realms: Set<Realm>;
}

export interface Tab {
  address: string;
  files: Files;
  reload(): void;
  logError(text: string): void;
  throwError(error: unknown): void;
}

export class Realm {
  // Without this constant, Node intercepts every use of a global, which is many times slower.
  readonly global: any = createContext((constants as any).DONT_CONTEXTIFY);
  private readonly profile: Profile;
  private readonly tab: Tab;
  private readonly channels = new Set<{ name: string; onmessage?: (event: object) => void }>();
  private readonly modules = new Map<string, Promise<object>>();
  private readonly ports = new MessageChannel();
  private readonly innerPort = moveMessagePortToContext(this.ports.port2, this.global);
  private readonly closeDom: () => unknown;

  constructor(profile: Profile, tab: Tab) {
    this.profile = profile;
    this.tab = tab;
    profile.realms.add(this);
    Object.assign(this.global, this.webApis());
    this.global.Date.now = () => profile.clock.now;
    this.closeDom = addDom(this.global, PAGE, (error) => tab.throwError(error));
    this.evaluate(addNewerJavaScript);
  }

  get isOpen(): boolean {
    return this.profile.realms.has(this);
  }

  /** Runs work in a task of its own, unless the tab has gone by then. */
  later(work: () => unknown, milliseconds = 0): number {
    return this.profile.clock.later(() => {
      try {
        if (this.isOpen) work();
      } catch (error) {
        this.tab.throwError(error);
      }
    }, milliseconds);
  }

  /** As in Playwright, a function is sent as its text, and so sees nothing of the test's scope. */
  evaluate(work: Function | string, ...args: unknown[]): any {
    return typeof work === "string"
      ? runInContext(work, this.global)
      : runInContext(`(${String(work)})`, this.global)(...args);
  }

  /** A structured clone, made of this realm's own objects and arrays. */
  copyIn<T>(value: T): T {
    this.ports.port1.postMessage(value);
    return receiveMessageOnPort(this.innerPort)?.message;
  }

  /** Resolves when the table has started, or has shown why it cannot. */
  startTable(): Promise<void> {
    const platform: Platform = {
      transact: (_mode, work) =>
        this.inTask(() => work(this.profile.database.transaction(this.global.JSON.parse))).then(
          // The answer comes in a later task, so another seat's write may land in between.
          (result) => this.inTask(() => result),
        ),
      importModule: (path) => this.importModule(path),
      addStyles: async () => {},
    };
    const { start, Handlebars } = tableScript().runInContext(this.global);
    shareTemplates(Handlebars, this.global);
    return start(platform);
  }

  close(): void {
    this.profile.realms.delete(this);
    this.profile.locks.releaseAll(this);
    this.ports.port1.close();
    this.closeDom();
  }

  /** As in a browser, a module runs once, and one that has failed stays so until the page is loaded again. */
  private importModule(path: string): Promise<object> {
    const load = async () => {
      const file = this.tab.files.locate(path);
      if (!file) throw new this.global.TypeError(`The module ${path} cannot be loaded.`);
      const script = await moduleScript(file, this.tab.files.read(path)!);
      const importer: Importer = (other) => this.importModule(posix.join(posix.dirname(path), other));
      return this.inTask(() => script.runInContext(this.global)(importer));
    };
    if (!this.modules.has(path)) this.modules.set(path, load());
    return this.inTask(() => this.modules.get(path)!);
  }

  private inTask<T>(work: () => T | Promise<T>): Promise<T> {
    return new this.global.Promise((resume) => this.later(resume)).then(work);
  }

  private webApis() {
    const { clock, locks, localStorage, realms } = this.profile;
    const { tab, channels } = this;
    const broadcast = (from: { name: string }, data: unknown) => {
      for (const realm of realms) {
        for (const channel of realm.channels) {
          if (channel === from || channel.name !== from.name) continue;
          const copy = realm.global.JSON.parse(JSON.stringify(data));
          realm.later(() => channel.onmessage?.({ data: copy }));
        }
      }
    };
    class Navigator {}
    class Crypto {
      getRandomValues = (array: Uint32Array) => crypto.getRandomValues(array);
    }
    Object.assign(Navigator.prototype, { locks: locks.managerFor(this, (work) => this.later(work)) });
    return {
      Navigator,
      Crypto,
      navigator: new Navigator(),
      crypto: new Crypto(),
      console: { ...console, error: (...parts: unknown[]) => tab.logError(format(...parts)) },
      location: Object.assign(new URL(tab.address), { reload: () => void this.later(() => tab.reload()) }),
      localStorage: {
        getItem: (key: string) => localStorage.get(key) ?? null,
        setItem: (key: string, value: unknown) => void localStorage.set(key, String(value)),
      },
      setTimeout: (work: () => void, milliseconds?: number) => this.later(work, milliseconds),
      clearTimeout: (id: number) => clock.cancel(id),
      requestAnimationFrame: (work: (time: number) => void) => this.later(() => work(clock.now), 16),
      cancelAnimationFrame: (id: number) => clock.cancel(id),
      structuredClone: (value: unknown) => this.copyIn(value),
      fetch: (url: string) => this.inTask(() => this.respond(url)),
      BroadcastChannel: class {
        name: string;
        constructor(name: string) {
          this.name = name;
          channels.add(this);
        }
        postMessage(data: unknown) {
          broadcast(this, data);
        }
      },
      Blob,
      File,
      TextDecoder,
      TextEncoder,
      URL,
      URLSearchParams,
      performance,
      queueMicrotask,
    };
  }

  private respond(url: string) {
    const text = this.tab.files.read(decodeURI(new URL(url, this.tab.address).pathname.slice(1)));
    // A browser logs this by itself.
    if (text === undefined) this.tab.logError(`Failed to load resource: 404 (${url})`);
    return {
      ok: text !== undefined,
      status: text === undefined ? 404 : 200,
      text: async () => text ?? "",
      json: async () => this.global.JSON.parse(text),
    };
  }
}
