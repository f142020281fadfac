/** `[[/check stealth 15 secret]]` in a journal, and `/check climb hard` in the chat. */
import { addCheckName, prepareGenericCheck } from "../../requests/check-names.ts";
import type { CheckLink } from "../../rules/parsers/link/grammar.ts";
import { getErrorMessage, runWithErrorNotification } from "../../utils/errors.ts";
import { formatAlternatives, formatNumber, formatPercent, localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame } from "../../utils/system.ts";
import type { Creature } from "../../world/creatures.ts";
import { getPresentParty } from "../../world/party.ts";
import { isRepeatClick } from "../api/actions.ts";
import { stopControlKey } from "../api/keyboard.ts";
import { findBestCheck, getLinkVisibility, isDifficultyHidden, parseCheckLink, runCheckLink } from "./link-action.ts";

/** One line of the GM's tooltip: a party member's passive score and chance. */
function formatMemberOdds(link: CheckLink, { actor, name }: Creature): string {
  const { passive = 0, odds = null } = findBestCheck(actor, link)?.check ?? {};
  if (link.difficulty === null || !odds) return localize("Link.Passive", { name, passive });
  return localize(passive >= link.difficulty ? "Link.Passes" : "Link.Odds", {
    name,
    passive,
    chance: formatPercent(odds.success),
  });
}

/** Returns an anchor, because Foundry disables every `<button>` in a journal that the user cannot edit. */
function createLinkElement(text: string, label: string | undefined): HTMLElement {
  const button = Object.assign(document.createElement("a"), {
    role: "button",
    tabIndex: 0,
    className: `${SYSTEM_ID}-link`,
  });
  const icon = Object.assign(document.createElement("i"), { ariaHidden: "true" });
  button.dataset.check = text;
  try {
    const link = parseCheckLink(text);
    const visibility = getLinkVisibility(link);
    const isSecret = visibility
      ? visibility === "blind"
      : link.checks.some((requestedCheck) => prepareGenericCheck(requestedCheck).secret);
    const [check = "", against = ""] = [link.checks, link.against].map((requestedChecks) =>
      formatAlternatives(requestedChecks.map((requestedCheck) => addCheckName(requestedCheck).name)),
    );
    const names = against ? localize("Request.Versus", { check, against }) : check;
    const showDifficulty = link.difficulty !== null && (getGame().user.isGM || !isDifficultyHidden(link));
    icon.className = `fa-solid ${isSecret ? "fa-eye-slash" : "fa-dice"}`;
    button.append(icon, label ?? (showDifficulty ? `${names} ${formatNumber(link.difficulty ?? 0)}` : names));
  } catch (error) {
    // The error message can contain the Difficulty, so a player gets a generic one.
    icon.className = "fa-solid fa-triangle-exclamation";
    button.append(icon, getGame().user.isGM ? getErrorMessage(error) : localize("Link.Broken"));
    button.ariaDisabled = "true";
  }
  return button;
}

/** Assigns handlers instead of adding listeners, because Foundry can call this more than once for an element. */
function bindLinkListeners(element: HTMLElement): void {
  const button = element.querySelector<HTMLElement>(`.${SYSTEM_ID}-link:not([aria-disabled])`);
  if (!button) return;
  const getLink = (): CheckLink => parseCheckLink(button.dataset.check ?? "");
  const activateLink = (event: Event): void =>
    void (isRepeatClick(event) || runWithErrorNotification(() => runCheckLink(getLink(), event)));
  button.onclick = (event) => {
    // After a pointer click, Space pauses the game and does not run the link again.
    if (event.detail > 0) button.blur();
    activateLink(event);
  };
  button.onkeydown = (event) => {
    stopControlKey(event);
    if (![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) activateLink(event);
  };
  if (!getGame().user.isGM) return;
  // Computed on each hover or focus, so that the numbers are current.
  const updateTooltip = (): void => {
    const lines = [
      localize("Link.Requests"),
      ...getPresentParty().map((member) => formatMemberOdds(getLink(), member)),
    ];
    button.dataset.tooltipHtml = lines.map((line) => foundry.utils.escapeHTML(line)).join("<br>");
  };
  button.onpointerover = button.onfocus = () => void runWithErrorNotification(updateTooltip);
}

export const CHECK_LINK_ENRICHER = {
  id: `${SYSTEM_ID}-check`,
  pattern: /\[\[\s*\/check\b([^[\]]*)\]\](?:\{([^{}]+)\})?/gi,
  enricher: ([, text = "", label]: RegExpMatchArray): Promise<HTMLElement> =>
    Promise.resolve(createLinkElement(text, label)),
  onRender: bindLinkListeners,
};

/** Starts running `message` if it is a `/check` command. Returns whether it is one. */
export function handleCheckCommand(message: string): boolean {
  // `message` is HTML in v14, and plain text in v13.
  const text = new DOMParser().parseFromString(message.replace(/<(br|\/p)\b/gi, " $&"), "text/html").body.textContent;
  const match = /^\s*\/check\b(.*)$/is.exec(text);
  if (match) void runWithErrorNotification(() => runCheckLink(parseCheckLink(match[1] ?? ""), new Event("command")));
  return match !== null;
}
