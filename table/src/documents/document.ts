import { askNameAndType } from "../applications/create-dialog.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { sheetClassFor } from "../applications/sheet-config.ts";
import { inBackground } from "../core/activity.ts";
import { DELETION, readChanges } from "../core/changes.ts";
import { OWNERSHIP } from "../core/constants.ts";
import type { Data, Loose } from "../core/loose.ts";
import { getProperty } from "../core/objects.ts";
import { V14 } from "../core/seat.ts";
import { CONFIG, game } from "../core/state.ts";
import { lacks } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { fromUuid } from "../core/uuid.ts";
import { ownershipLevel } from "../world/permissions.ts";
import { applyToRecord } from "../world/records.ts";
import { StoredModel } from "./stored-model.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./write.ts";

export const getDocumentClass = (type: string): Loose => CONFIG[type].documentClass;

function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope))
    throw new Error(`The flag scope "${scope}" is not valid.`);
  return `flags.${scope}.${key}`;
}

export class Document extends StoredModel {
  static get implementation(): Loose {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName];
  }

  static async create(data: Data, operation: Data = {}): Promise<Loose> {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(list: Data[] = [], operation: Data = {}) {
    return createDocuments(this.implementation, list, { ...operation });
  }

  static updateDocuments(list: Data[] = [], operation: Data = {}) {
    return updateDocuments(this.documentName, list, { ...operation });
  }

  static deleteDocuments(ids: string[] = [], operation: Data = {}) {
    return deleteDocuments(this.documentName, ids, { ...operation });
  }

  static async createDialog(data: Data = {}, operation: Data = {}, { types }: Data = {}): Promise<Loose> {
    const chosen = await askNameAndType(this, data, types);
    return chosen && this.implementation.create({ ...data, ...chosen }, { renderSheet: true, ...operation });
  }

  static async fromDropData({ uuid, data }: Data): Promise<Loose> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error(`The dropped data names no ${this.documentName}.`);
    return document;
  }

  get id(): string {
    return this._source._id;
  }

  get uuid(): string {
    const start = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${start ? `${start}.` : ""}${this.documentName}.${this.id}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user: Data) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): Loose {
    const Sheet = sheetClassFor(this);
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  getUserLevel(user: Data = game.user): number {
    if (this.pack && !user.isGM) return game.packs.get(this.pack).playerLevel;
    const follows = this.parent && this.parent.documentName !== "Token";
    return follows ? this.parent.getUserLevel(user) : ownershipLevel(this._source, user);
  }

  testUserPermission(
    user: Data,
    permission: keyof typeof OWNERSHIP | number,
    { exact = false } = {},
  ): boolean {
    const wanted = typeof permission === "number" ? permission : OWNERSHIP[permission];
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  canUserModify(user: Data): boolean {
    return this.testUserPermission(user, "OWNER");
  }

  async update(changes: Data = {}, operation: Data = {}): Promise<Loose> {
    return (
      await this.Class.updateDocuments([{ ...changes, _id: this.id }], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  async delete(operation: Data = {}): Promise<Loose> {
    return (
      await this.Class.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  async deleteDialog(): Promise<Loose> {
    const content = `<p>Delete ${escapeHTML(this.name)}? This cannot be undone.</p>`;
    return (
      (await DialogV2.confirm({ window: { title: `Delete ${this.documentName}` }, content })) && this.delete()
    );
  }

  createEmbeddedDocuments(type: string, list: Data[], operation: Data = {}): Promise<Data[]> {
    return getDocumentClass(type).createDocuments(list, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(type: string, list: Data[], operation: Data = {}): Promise<Data[]> {
    return getDocumentClass(type).updateDocuments(list, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(type: string, ids: string[], operation: Data = {}): Promise<Data[]> {
    return getDocumentClass(type).deleteDocuments(ids, { ...operation, parent: this });
  }

  getEmbeddedDocument(type: string, id: string, options?: Data): Loose {
    return this.getEmbeddedCollection(type).get(id, options);
  }

  getFlag(scope: string, key: string): Loose {
    return getProperty(this, flagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown) {
    return this.update({ [flagPath(scope, key)]: value });
  }

  unsetFlag(scope: string, key: string) {
    const path = flagPath(scope, key);
    return this.update(V14 ? { [path]: DELETION } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  clone(changes: Data = {}, { keepId = false, save = false } = {}): Loose {
    const data = applyToRecord(this.documentName, this.toObject(), readChanges(changes));
    if (!keepId) delete data._id;
    const context = { parent: this.parent, pack: this.pack };
    return save ? this.Class.create(data, { ...context, keepId }) : new this.Class(data, context);
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  /** Redraws this document's open windows. */
  render(force = false, options: Data = {}): void {
    for (const app of Object.values<Data>(this.apps))
      inBackground(`Drawing ${app.id}`, app.render({ ...options, force }));
  }

  async _preCreate(data: Data, options: Data, user: Data): Promise<boolean | void> {
    return this.system?._preCreate?.(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: Data): Promise<boolean | void> {
    return this.system?._preUpdate?.(changes, options, user);
  }

  async _preDelete(options: Data, user: Data): Promise<boolean | void> {
    return this.system?._preDelete?.(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this.system?._onCreate?.(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    this.system?._onUpdate?.(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this.system?._onDelete?.(options, userId);
  }

  _onCreateDescendantDocuments(..._args: unknown[]): void {}
  _onUpdateDescendantDocuments(..._args: unknown[]): void {}
  _onDeleteDescendantDocuments(..._args: unknown[]): void {}
}

lacks(Document, ["compendium", "collection", "permission", "invalid", "validationFailures"]);
