import {
  TypeDataField,
  createImageField,
  createNameField,
  createNumberField,
  createOwnershipField,
  createTypeField,
} from "./document-fields.ts";
import { Document } from "./document.ts";

/** api/classes/foundry.documents.Item; wiki api/document/item.md. */
export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    return {
      name: createNameField(),
      type: createTypeField("Item"),
      img: createImageField((source) => this.implementation.getDefaultArtwork(source).img),
      system: new TypeDataField("Item"),
      sort: createNumberField(),
      ownership: createOwnershipField(),
      ...super.defineSchema(),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }

  // Both delegate to the type's model (API: foundry.abstract.TypeDataModel, `toEmbed` and `onEmbed`).
  async _buildEmbedHTML(config, options = {}) {
    return (await this.system.toEmbed?.(config, options)) ?? null;
  }

  onEmbed(element) {
    this.system.onEmbed?.(element);
  }

  getRollData() {
    return this.system;
  }
}
