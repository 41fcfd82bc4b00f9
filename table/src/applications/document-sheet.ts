import { readChanges } from "../core/changes.ts";
import { label } from "../core/i18n.ts";
import type { Data, Loose } from "../core/loose.ts";
import { notifications } from "../core/notifications.ts";
import { expandObject } from "../core/objects.ts";
import { CONFIG, game } from "../core/state.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";

async function save(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: Data,
  options: Data = {},
) {
  if (!this.isEditable) return;
  const { updateData, ...operation } = options;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData),
    operation,
  );
}

async function editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement) {
  if (!image.matches("img[data-edit]"))
    throw new Error("The editImage action needs an <img data-edit> as its target.");
  const callback = async (path: string) => {
    image.setAttribute("src", path);
    if (this.options.form.submitOnChange) await this.submit();
  };
  await new FilePicker({ current: image.getAttribute("src"), callback }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage },
    form: { handler: save },
  };

  override _initializeApplicationOptions(options: Data): Data {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Loose {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const kind = CONFIG[documentName].typeLabels[type];
    return kind ? `${label(kind)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    return (
      !game.packs.get(this.document.pack)?.locked &&
      this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  override _canRender(): boolean {
    if (!this.isVisible) notifications.warn("You do not have permission to view this sheet.");
    return this.isVisible;
  }

  override _configureRenderOptions(options: Data): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: Data): Promise<Data> {
    const { document } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
    };
    return { ...(await super._prepareContext(options)), ...own, user: game.user, rootId: this.id };
  }

  override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = "input, select, textarea, button, fieldset, prose-mirror";
    for (const control of this.window.content.querySelectorAll(controls))
      control.toggleAttribute("disabled", disabled);
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: Data): Data {
    return expandObject(formData.object);
  }

  /** One invalid field stops them all. */
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: Data, updateData: Data = {}): Data {
    const data = expandObject({ ...this._processFormData(event, form, formData), ...updateData });
    this.document.sourceAfter(this.document.cleanChanges(readChanges(data)));
    return data;
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    data: Data,
    operation?: Data,
  ): Promise<void> {
    await this.document.update(data, operation);
  }
}
