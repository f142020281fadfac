import { getDragEventData, setDragData } from "../drag-data.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

// API: foundry.applications.sheets.ActorSheetV2, and hookEvents.dropActorSheetData.
export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token ?? null;
  }

  // Drag handlers are bound on each render, so an element added afterwards cannot be dragged until the next.
  async _onRender(context, options) {
    await super._onRender(context, options);
    const canDrag = this._canDragStart(".draggable");
    for (const element of this.element.querySelectorAll(".draggable")) {
      element.draggable = canDrag;
      element.ondragstart = (event) => {
        this._onDragStart(event);
        if (event.dataTransfer.items.length) event.stopPropagation();
      };
    }
    this.element.ondragover = (event) => {
      event.preventDefault();
      this._onDragOver(event);
    };
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop()) this._onDrop(event);
    };
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  _onDragOver() {}

  async _onDragStart(event) {
    if ("link" in event.target.dataset) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = effectId ? this.actor.effects.get(effectId) : this.actor.items.get(itemId);
    if (dragged) setDragData(event, { type: dragged.documentName, uuid: dragged.uuid });
  }

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) === false || !data.uuid) return;
    if (["Item", "ActiveEffect", "Actor"].includes(data.type)) {
      await this._onDropDocument(event, await foundry.utils.fromUuid(data.uuid));
    }
  }

  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`](event, dropped)) ?? null;
  }

  async _onDropActor() {
    return null;
  }

  async _onDropItem(_event, item) {
    // An actor's own Item is sorted instead (Draw Steel sheets/actor-sheet.mjs).
    if (item.parent === this.actor) return item.update({ sort: item.sort + 1 });
    return this.#createEmbeddedCopy(item);
  }

  async _onDropActiveEffect(_event, effect) {
    return this.#createEmbeddedCopy(effect);
  }

  async #createEmbeddedCopy(dropped) {
    if (!this.actor.isOwner || dropped.parent === this.actor) return null;
    const data = dropped.toObject();
    delete data._id;
    const [created] = await this.actor.createEmbeddedDocuments(dropped.documentName, [data]);
    return created ?? null;
  }
}

// API: foundry.applications.sheets.ItemSheetV2.
export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}
