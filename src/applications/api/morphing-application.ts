import morphdom from "morphdom";
import { type FormControl, isTextField, openActionSelectsOnKey } from "./actions.ts";
import { closeOnEscape, isolateControlKeys } from "./keyboard.ts";

/** The argument of `ApplicationV2#_prepareContext`. */
export type RenderOptions = Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0];
/** The context that `ApplicationV2#_prepareContext` returns. */
export type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

const pendingSaveCounts = new WeakMap<Element, number>();

/** Whether the user is typing in `element`, or its value is being saved. */
function hasUnsavedInput(element: Element): boolean {
  if (pendingSaveCounts.get(element)) return true;
  return (
    isTextField(element) && element === element.ownerDocument.activeElement && element.value !== element.defaultValue
  );
}

/**
 * Patches `element` to match `rendered`, which preserves unsaved input, focus, caret and scroll position.
 * - `data-key` identifies an element between renders.
 * - `data-morph-skip` excludes an element and its children.
 * - `data-morph-keep-open` keeps an open `<details>` open.
 */
export function morphElement(element: Element, rendered: Element | string): void {
  morphdom(element, rendered, {
    getNodeKey: (node) => (node as Partial<HTMLElement>).dataset?.key,
    onBeforeElUpdated(from, to) {
      if (from.matches("[data-morph-keep-open][open]")) to.toggleAttribute("open", true);
      return !hasUnsavedInput(from) && !from.hasAttribute("data-morph-skip");
    },
  });
}

/** Excludes `control` from morphing until `save` settles. The next render then replaces its value. */
export async function preserveWhileSaving(control: FormControl, save: () => Promise<unknown>): Promise<void> {
  const submittedValue = control.value;
  pendingSaveCounts.set(control, (pendingSaveCounts.get(control) ?? 0) + 1);
  try {
    await save();
  } finally {
    pendingSaveCounts.set(control, (pendingSaveCounts.get(control) ?? 1) - 1);
    if (isTextField(control) && control.value === submittedValue) control.defaultValue = submittedValue;
  }
}

/** The members of Foundry's Handlebars application that the mixin uses. */
interface HandlebarsApplication {
  element: HTMLElement;
  close(): Promise<unknown>;
  _attachFrameListeners(): void;
  _preparePartContext(partId: string, context: object, options: RenderOptions): Promise<object>;
  _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
}

/** Applies `HandlebarsApplicationMixin`, and morphs each rendered part where Foundry would replace it. */
export function MorphingApplicationMixin<Base extends abstract new (...args: never[]) => object>(base: Base): Base {
  // The type of a mixed-in class exceeds the compiler's instantiation depth, so the result keeps the type of `base`.
  const applyHandlebarsMixin = foundry.applications.api.HandlebarsApplicationMixin as unknown as (
    base: Base,
  ) => new () => HandlebarsApplication;
  class MorphingApplication extends applyHandlebarsMixin(base) {
    override _attachFrameListeners(): void {
      super._attachFrameListeners();
      openActionSelectsOnKey(this.element);
      isolateControlKeys(this.element);
      closeOnEscape(this.element, () => this.close());
    }

    override async _preparePartContext(partId: string, context: object, options: RenderOptions): Promise<object> {
      return this.extendPartContext(partId, await super._preparePartContext(partId, context, options));
    }

    /** A subclass returns `context` with the data that only the part `partId` needs. */
    protected extendPartContext(_partId: string, context: object): object {
      return context;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      const newParts: typeof result = {};
      for (const [partId, rendered] of Object.entries(result)) {
        const part = content.querySelector(`[data-application-part="${partId}"]`);
        if (part) morphElement(part, rendered);
        else newParts[partId] = rendered;
      }
      super._replaceHTML(newParts, content, { ...options, parts: Object.keys(newParts) });
    }
  }
  return MorphingApplication as unknown as Base;
}
