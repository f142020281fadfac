// A few fields of api/classes/foundry.applications.sheets.WallConfig, TokenConfig and RegionBehaviorConfig.
import { createElement } from "../dom.ts";
import { getDragEventData } from "../drag-data.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { createFormGroup, createSelect } from "./form-group.ts";

function createNumberSelect(name, labels, value, firstValue = 0) {
  const choices = labels.map((label, index) => [String(firstValue + index), label]);
  return createSelect({ name, "data-dtype": "Number" }, choices, value);
}

const createCheckbox = (name, checked) => createElement("input", { type: "checkbox", name, checked });

/** A subclass supplies `_renderFields(source)`. */
class PlaceableConfig extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    window: { contentClasses: ["standard-form"] },
    position: { width: 480 },
    form: { closeOnSubmit: true },
  };

  get title() {
    return `${this.document.documentName} Configuration`;
  }

  async _renderHTML({ source }) {
    const submitButton = createElement("button", { type: "submit" }, "Save");
    return [...this._renderFields(source), createElement("footer", { class: "form-footer" }, submitButton)];
  }

  _replaceHTML(result, content) {
    content.replaceChildren(...result);
  }
}

export class WallConfig extends PlaceableConfig {
  static DEFAULT_OPTIONS = { classes: ["wall-config"] };

  _renderFields({ door, ds }) {
    return [
      createFormGroup("Door type", createNumberSelect("door", ["None", "Door", "Secret"], door)),
      createFormGroup("Door state", createNumberSelect("ds", ["Closed", "Open", "Locked"], ds)),
    ];
  }
}

export class TokenConfig extends PlaceableConfig {
  static DEFAULT_OPTIONS = { classes: ["token-config"] };

  _renderFields({ name, disposition, hidden }) {
    const dispositions = ["Secret", "Hostile", "Neutral", "Friendly"];
    return [
      createFormGroup("Name", createElement("input", { type: "text", name: "name", value: name })),
      createFormGroup("Disposition", createNumberSelect("disposition", dispositions, disposition, -2)),
      createFormGroup("Hidden", createCheckbox("hidden", hidden)),
    ];
  }
}

/** Each field of the behaviour's model is a text input, which also takes the UUID of a dropped document. */
export class RegionBehaviorConfig extends PlaceableConfig {
  static DEFAULT_OPTIONS = { classes: ["region-behavior-config"] };

  _renderFields({ disabled, system }) {
    const ondrop = (event) => {
      event.preventDefault();
      event.target.value = getDragEventData(event).uuid ?? event.target.value;
    };
    const groups = Object.entries(this.document.system.constructor.schema.fields).map(([key, { label, hint }]) => {
      const input = createElement("input", { type: "text", name: `system.${key}`, value: system[key], ondrop });
      return createFormGroup(label || key, input, hint);
    });
    return [createFormGroup("Disabled", createCheckbox("disabled", disabled)), ...groups];
  }
}
