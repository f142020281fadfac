import * as v from "valibot";
import { UserFacingError } from "../../utils/errors.ts";
import {
  type Action,
  type ChangeActions,
  type FormControl,
  dispatchAction,
  findEventControl,
  isChecked,
} from "./actions.ts";
import { getControlLabel, readNumberField } from "./form-values.ts";
import { blurAfterPointerUse, commitFocusedField } from "./keyboard.ts";
import { MorphingApplicationMixin, type RenderOptions, preserveWhileSaving } from "./morphing-application.ts";

type SheetDocument = Actor.Implementation | Item.Implementation;

/** The context that the templates of every sheet share. */
export interface SheetContext {
  name: string;
  img: string | null | undefined;
  /** Disables the controls that edit or roll. */
  readOnly: boolean;
}

/** The members of a document sheet that the mixin uses. */
interface DocumentSheet {
  document: SheetDocument;
  element: HTMLElement;
  isEditable: boolean;
  isVisible: boolean;
  rendered: boolean;
  /** The actions of the controls that do more than set the field in their `name`. */
  changeActions: ChangeActions<DocumentSheet>;
  render(...args: unknown[]): unknown;
  _attachFrameListeners(): void;
  _onChangeForm(formConfig: unknown, event: Event): void;
  _configureRenderOptions(options: RenderOptions): void;
  _onFirstRender(context: unknown, options: RenderOptions): Promise<void>;
  close(options?: object): Promise<unknown>;
}

const Resource = v.object({ value: v.number(), max: v.number() });

function getResource(document: SheetDocument, path: string): v.InferOutput<typeof Resource> {
  return v.parse(Resource, foundry.utils.getProperty(document, path));
}

/** Reads the current value of a resource. A signed number is a delta, and the result is clamped to 0..max. */
function readResourceValue(document: SheetDocument, control: FormControl): number | null {
  const input = readNumberField(control);
  const resource = getResource(document, control.name.replace(/\.value$/, ""));
  if (input === null) return null;
  const isDelta = !/^\s*\p{N}/u.test(control.value);
  return Math.min(resource.max, Math.max(0, isDelta ? resource.value + input : input));
}

/** Converts the value of `control` to the type of the field in its `name`. Throws if the value is invalid. */
function readFieldValue(document: SheetDocument, control: FormControl): unknown {
  if (control.type === "checkbox") return isChecked(control);
  const { schema } = document.system as foundry.abstract.DataModel.Any;
  const field: unknown = control.name.startsWith("system.") && schema.getField(control.name.slice("system.".length));
  const throwRequiredError = (): never => {
    throw new UserFacingError("Required", { field: getControlLabel(control) });
  };
  if (!(field instanceof foundry.data.fields.NumberField)) {
    return control.name === "name" ? control.value.trim() || throwRequiredError() : control.value;
  }
  const value = "resource" in control.dataset ? readResourceValue(document, control) : readNumberField(control, field);
  return value ?? (field.nullable ? null : throwRequiredError());
}

/** A full resource stays full when its maximum changes, as at a new level. */
function createUpdateData(document: SheetDocument, control: FormControl): Record<string, unknown> {
  const value = readFieldValue(document, control);
  const [, path] = /^(.+)\.max$/.exec(control.name) ?? [];
  const resource = path === undefined ? undefined : getResource(document, path);
  return { [control.name]: value, ...(resource && resource.value >= resource.max && { [`${path}.value`]: value }) };
}

/** The default action of a control that has a `name`. */
const saveField: Action<DocumentSheet, FormControl> = ({ document }, _data, _event, control) =>
  // An earlier update may be in flight, and a diff against the local document could then drop this one.
  (document as Actor.Implementation).update(createUpdateData(document, control), { diff: false });

/**
 * Saves only `control`, because submitting the whole form would overwrite updates in flight with stale values.
 * An invalid value shows a notification, and the render restores the stored value.
 */
async function saveControl(sheet: DocumentSheet, event: Event, control: FormControl): Promise<void> {
  const action = sheet.changeActions[control.dataset.change ?? ""] ?? (control.name ? saveField : undefined);
  if (!action) return;
  await preserveWhileSaving(control, () => dispatchAction(action, sheet, event, control));
  sheet.render();
}

/** A morphing document sheet that saves each control on `change`. The subclass defines `changeActions`. */
export function AutosaveSheetMixin<Base extends Parameters<typeof MorphingApplicationMixin>[0]>(base: Base): Base {
  class AutosaveSheet extends (MorphingApplicationMixin(base) as unknown as new () => DocumentSheet) {
    /** The document's source at the start of the first render, as JSON. */
    #initialSource = "";

    /** Foundry refuses to render for a user who has lost access, which would leave the old content on screen. */
    override render(...args: unknown[]): unknown {
      return this.rendered && !this.isVisible ? this.close() : super.render(...args);
    }

    override _attachFrameListeners(): void {
      super._attachFrameListeners();
      blurAfterPointerUse(this.element);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      if (options.isFirstRender) this.#initialSource = JSON.stringify(this.document.toObject());
    }

    /** A sheet subscribes to its document only here, so an update during the first render needs another. */
    override async _onFirstRender(context: unknown, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      if (JSON.stringify(this.document.toObject()) !== this.#initialSource) this.render();
    }

    override _onChangeForm(formConfig: unknown, event: Event): void {
      super._onChangeForm(formConfig, event);
      const control = findEventControl(event);
      if (control && this.isEditable) void saveControl(this, event, control);
    }

    _onSubmitForm(_formConfig: unknown, event: Event): void {
      event.preventDefault();
    }

    /** The templates disable controls by `readOnly`. Foundry would also disable the filter and the tabs. */
    _toggleDisabled(): void {}

    override close(options?: object): Promise<unknown> {
      commitFocusedField(this.element);
      return super.close(options);
    }
  }
  return AutosaveSheet as unknown as Base;
}

export async function pickImage(document: SheetDocument): Promise<void> {
  const picker = new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (img: string) => void (document as Actor.Implementation).update({ img }),
  });
  await picker.browse();
}
