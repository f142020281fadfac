/** Foundry replaces a message's element on every update. This module keeps the user's unsaved state across that. */
import type { AnswerKind } from "../../rules/grading/answers.ts";
import { type FormControl, isTextField } from "../api/actions.ts";

/** What this user has expanded, selected or typed in one section of a card. It is kept in memory only. */
export interface Draft {
  isExpanded?: boolean;
  answerKind?: AnswerKind;
  /** Undefined until the user edits the suggested answer. */
  answerText?: string;
}

const FOCUSABLE_SELECTOR = "button, input, select, textarea, summary";

const drafts = new Map<string, Draft>();

/** @param sectionId A check's slot, a request row's id, or "" for the whole card. */
export function getDraft(messageId: string, sectionId = ""): Draft {
  return drafts.get(`${messageId}-${sectionId}`) ?? {};
}

/** Like `getDraft`, but stores the draft, so that changes to it persist. */
export function getOrCreateDraft(messageId: string, sectionId = ""): Draft {
  const draft = getDraft(messageId, sectionId);
  drafts.set(`${messageId}-${sectionId}`, draft);
  return draft;
}

export function deleteDraft(messageId: string, sectionId = ""): void {
  drafts.delete(`${messageId}-${sectionId}`);
}

/** A key that identifies `control` within its card, and is stable across renders. */
function getControlKey(control: Element): string {
  const { action, change, id, value, outcome, opponent } = (control as HTMLElement).dataset;
  const section = control.closest<HTMLElement>("[data-request-row], [data-turn-slot], [data-slot]")?.dataset ?? {};
  const sectionId = section.requestRow ?? section.turnSlot ?? section.slot;
  return JSON.stringify([control.tagName, action, change, id, value, outcome, opponent, sectionId]);
}

/** Copies the text of `field` to the same textarea in `contents`, the other copies of its card. */
export function copyFieldText(field: FormControl, contents: readonly HTMLElement[]): void {
  for (const other of contents.flatMap((content) => [...content.querySelectorAll("textarea")]))
    if (other !== field && getControlKey(other) === getControlKey(field)) other.value = field.value;
}

/**
 * Once `newContent` replaces `oldContent`, moves the focus, the selection and any uncommitted text to the matching
 * control. Otherwise the next key presses would trigger Foundry's keybindings.
 */
export function preserveFocus(oldContent: HTMLElement, newContent: HTMLElement): void {
  const oldControl = oldContent.ownerDocument.activeElement;
  if (!oldControl || !oldContent.contains(oldControl)) return;
  const key = getControlKey(oldControl);
  const newControl = [...newContent.querySelectorAll<HTMLElement>(FOCUSABLE_SELECTOR)].find(
    (control) => getControlKey(control) === key,
  );

  const messageList = oldControl.closest("[data-message-id]")?.parentElement;
  const observer = new MutationObserver(() => {
    if (oldControl.isConnected) return;
    observer.disconnect();
    // `newContent` can be another copy of the card, such as the one in the log for a floating card.
    if (!newControl?.isConnected || messageList?.contains(newControl) === false) return;
    newControl.focus({ preventScroll: true });
    if (!isTextField(oldControl)) return;
    const newField = newControl as typeof oldControl;
    if (oldControl.matches("input") && newField.defaultValue === oldControl.defaultValue)
      newField.value = oldControl.value;
    const hasSameValue = newField.value === oldControl.value;
    newField.setSelectionRange(
      hasSameValue ? oldControl.selectionStart : newField.value.length,
      hasSameValue ? oldControl.selectionEnd : newField.value.length,
    );
  });
  observer.observe(messageList ?? oldContent, { childList: true, subtree: true });
}
