// Takes the place of the system's bundle in contract tests, so that they observe the host and nothing else.
// It borrows four types from the manifest: the Actor "npc", the Items "flaw" and "gear", and the ChatMessage "skill".
const { fields } = foundry.data;
const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const probe = (globalThis.probe = {
  /** What was called, in order. Emptied before each test. */
  calls: [],
  start: [],
  failure: (work) =>
    (async () => work())().then(
      () => "no error",
      (error) => error.message,
    ),
  actor: (data) => Actor.create({ name: "Kit", type: "npc", ...data }),
  deletion: (path, key) =>
    game.release.generation >= 14 ? { [`${path}.${key}`]: _del } : { [`${path}.-=${key}`]: null },
  template: (path, source) => Handlebars.registerPartial(path, Handlebars.compile(source)),
});

const count = (options) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial: 0, ...options });

class Model extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      health: new fields.SchemaField({
        value: count({ min: 0, max: 10, initial: 5 }),
        max: count({ initial: 10 }),
      }),
      word: new fields.StringField({ required: true }),
      mood: new fields.StringField({ required: true, choices: ["calm", "wild"], initial: "calm" }),
      list: new fields.ArrayField(count()),
      tags: new fields.SetField(new fields.StringField()),
      map: new fields.TypedObjectField(new fields.StringField(), { validateKey: (key) => key !== "refused" }),
      notes: new fields.HTMLField(),
    };
  }

  static migrateData(source) {
    if ("oldWord" in source) source.word = source.oldWord;
    return source;
  }

  prepareBaseData() {
    probe.prepared?.push(`${this.parent.documentName} model base`);
  }

  prepareDerivedData() {
    probe.prepared?.push(`${this.parent.documentName} model derived`);
    this.doubled = { value: this.health.value * 2, max: 20 };
  }

  async _preCreate() {
    if (this.word === "stamp me") this.parent.updateSource({ "system.word": "stamped" });
    return this.word !== "cancel me";
  }

  async _preUpdate(changes) {
    probe.calls.push(`_preUpdate ${Object.keys(changes.system ?? {}).join()}`);
    if (changes.system?.word === "stamp me") changes.system.word = "stamped";
    return changes.system?.word !== "cancel me";
  }

  _onUpdate() {
    probe.calls.push("_onUpdate");
  }
}

class GearModel extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["PROBE"];

  static defineSchema() {
    const word = (options) => new fields.StringField({ required: true, ...options });
    const mode = new fields.SchemaField({
      name: word(),
      dice: count(),
      tags: new fields.ArrayField(word()),
      steps: new fields.ArrayField(new fields.SchemaField({ by: count() })),
    });
    return {
      word: word(),
      kind: word({ blank: false, initial: "tool" }),
      size: new fields.SchemaField({ rating: count({ min: 0, max: 6, initial: 1 }) }),
      worn: new fields.BooleanField(),
      notes: new fields.HTMLField(),
      modes: new fields.TypedObjectField(mode),
    };
  }
}

class ProbeEffect extends ActiveEffect {
  get isSuppressed() {
    return super.isSuppressed || this.parent?.system.worn === false;
  }
}

class ProbeActor extends Actor {
  prepareBaseData() {
    super.prepareBaseData();
    probe.prepared?.push("Actor base");
  }

  prepareDerivedData() {
    probe.prepared?.push("Actor derived");
  }

  modifyTokenAttribute(...args) {
    probe.calls.push(`modifyTokenAttribute ${args.join()}`);
    return super.modifyTokenAttribute(...args);
  }

  toggleStatusEffect(id, options) {
    probe.calls.push(`toggleStatusEffect ${id} ${options?.active}`);
    return super.toggleStatusEffect(id, options);
  }
}

class ProbeCombat extends Combat {
  _sortCombatants(a, b) {
    probe.sortedWithThis = this !== undefined;
    return Combat.prototype._sortCombatants(a, b);
  }

  async _onStartTurn(...args) {
    probe.calls.push("_onStartTurn");
    return super._onStartTurn(...args);
  }
}

class ProbeCombatant extends Combatant {
  prepareDerivedData() {
    super.prepareDerivedData();
    if (this.name === probe.shifted) this.initiative = this._source.initiative + 10;
  }

  get isDefeated() {
    return super.isDefeated || this.name === probe.shifted;
  }

  _getInitiativeFormula() {
    return "1d6 + @health.value";
  }
}

class ProbeToken extends foundry.canvas.placeables.Token {
  _drawBar(number, bar, data) {
    probe.drawnBar = [number, data];
    return super._drawBar(number, bar, data);
  }
}

class ProbeRoll extends Roll {
  _evaluateTotal() {
    return super._evaluateTotal() + (probe.bonus ?? 0);
  }

  async _prepareChatRenderContext(options) {
    const context = await super._prepareChatRenderContext(options);
    return { ...context, formula: `probe ${context.formula}` };
  }
}

class ProbeDie extends foundry.dice.terms.Die {
  static DENOMINATION = "w";

  constructor(data) {
    super({ ...data, faces: 6 });
  }
}

class ProbeSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 400 }, form: { submitOnChange: true } };
  static PARTS = { body: { template: "probe/sheet.hbs" } };
}

/** Opens a form application whose parts have these templates. */
probe.open = (templates, { options = {}, tabs = {}, members = {} } = {}) => {
  class ProbeApp extends HandlebarsApplicationMixin(ApplicationV2) {
    static DEFAULT_OPTIONS = {
      tag: "form",
      window: { title: "Probe" },
      position: { width: 400 },
      ...options,
    };
    static TABS = tabs;
    static PARTS = {};
  }
  for (const [id, source] of Object.entries(templates)) {
    probe.template(`probe/${id}.hbs`, source);
    ProbeApp.PARTS[id] = { template: `probe/${id}.hbs`, scrollable: [".listed"] };
  }
  Object.assign(ProbeApp.prototype, members);
  return (probe.app = new ProbeApp()).render({ force: true });
};

for (const hook of ["init", "i18nInit", "setup", "ready"]) {
  Hooks.once(hook, () => probe.start.push([hook, Boolean(game.actors), Boolean(game.ready)]));
}

for (const hook of [
  "preUpdateActor",
  "updateActor",
  "createItem",
  "updateCombat",
  "combatRound",
  "deleteCombat",
]) {
  Hooks.on(hook, () => void probe.calls.push(hook));
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.npc = CONFIG.Item.dataModels.flaw = CONFIG.ChatMessage.dataModels.skill = Model;
  CONFIG.Item.dataModels.gear = GearModel;
  CONFIG.ActiveEffect.documentClass = ProbeEffect;
  CONFIG.Actor.documentClass = ProbeActor;
  CONFIG.Combat.documentClass = ProbeCombat;
  CONFIG.Combatant.documentClass = ProbeCombatant;
  CONFIG.Token.objectClass = ProbeToken;
  CONFIG.Dice.rolls.unshift(ProbeRoll);
  CONFIG.Dice.terms.w = ProbeDie;
  CONFIG.statusEffects.push({ id: "probed", name: "Probed", img: "icons/svg/aura.svg" });
  CONFIG.TextEditor.enrichers.push({
    id: "probe",
    pattern: /\[\[\/probe (\w+)]]/g,
    enricher: async ([, word]) =>
      Object.assign(document.createElement("button"), { type: "button", textContent: word }),
    onRender: (element) => element.addEventListener("click", () => probe.calls.push("enriched click")),
  });
  const onChange = (value) => probe.calls.push(`onChange ${value}`);
  game.settings.register(game.system.id, "shared", { scope: "world", type: Number, default: 1, onChange });
  game.settings.register(game.system.id, "own", { scope: "client", type: Number, default: 1 });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, game.system.id, ProbeSheet, {
    types: ["npc"],
    makeDefault: true,
  });
  probe.template(
    "probe/sheet.hbs",
    `<div>
      <img data-action="editImage" data-edit="img" src="{{document.img}}" alt="Portrait" width="40" height="40">
      <input aria-label="Word" name="system.word" value="{{document.system.word}}">
      <input aria-label="Health" type="number" name="system.health.value" value="{{document.system.health.value}}">
      <button type="button">Press</button>
      <prose-mirror name="system.notes" value="{{document.system.notes}}" toggled>{{{document.system.notes}}}</prose-mirror>
      <ul>{{#each document.items.contents}}<li class="draggable" data-item-id="{{id}}">{{name}}</li>{{/each}}</ul>
    </div>`,
  );
});
