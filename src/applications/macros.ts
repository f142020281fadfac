/** Macros that roll a check from the hotbar, or post a saved request. */
import * as v from "valibot";
import { encryptNumber } from "../chat/encrypted-number.ts";
import { formatFullTitle } from "../chat/summary.ts";
import { createCheckConfig } from "../checks/config.ts";
import { GM_READER } from "../data/chat-message/card-log.ts";
import { CheckConfig } from "../data/chat-message/check-config.ts";
import { addCheckName, prepareGenericCheck } from "../requests/check-names.ts";
import { RequestOptions } from "../requests/options.ts";
import { getSetting } from "../settings.ts";
import { UserFacingError, notifyUser, runWithErrorNotification } from "../utils/errors.ts";
import { localize } from "../utils/localization.ts";
import { SYSTEM_ID, getGame, getIconPath } from "../utils/system.ts";
import { prepareUserCheck } from "../workflows/check-stages.ts";
import { requireCreature } from "../world/creatures.ts";
import { getPresentParty } from "../world/party.ts";
import { collectDataset, findClosestTarget } from "./api/actions.ts";
import { readCheckDataset } from "./api/form-values.ts";

const DRAG_TYPE = `${SYSTEM_ID}.check`;

const DraggedCheck = v.object({
  actor: v.string(),
  check: v.partial(v.pick(CheckConfig, ["skill", "subject", "use", "ability", "save", "initiative", "weapon"])),
});

const CheckDragData = v.object({ [SYSTEM_ID]: DraggedCheck });

/**
 * Handles `dragstart` on a control that rolls a check, so that the check can be dropped on the hotbar. The check of
 * gear is dragged with its Item, which can be dropped on a sheet.
 */
export function startCheckDrag(actor: Actor.Implementation, event: DragEvent): void {
  const control = findClosestTarget(event, "[data-action=rollCheck]");
  if (!control) return;
  event.stopPropagation();
  const dataset = collectDataset(control);
  const gear = actor.items.get(dataset.itemId ?? "");
  const dragData = {
    ...(gear ? { type: "Item", uuid: gear.uuid } : { type: DRAG_TYPE }),
    [SYSTEM_ID]: { actor: actor.uuid, check: readCheckDataset(dataset) },
  };
  event.dataTransfer?.setData("text/plain", JSON.stringify(dragData));
}

/** `command` must contain values only as JSON, so that a name cannot inject code. */
async function getOrCreateMacro(name: string, img: string, command: string): Promise<Macro.Stored | undefined> {
  const existing = getGame().macros.find((macro) => macro.isOwner && macro.command === command);
  return existing ?? Macro.implementation.create({ name, img, type: "script", command });
}

async function addHotbarMacro({ actor: uuid, check }: v.InferOutput<typeof DraggedCheck>, slot: number): Promise<void> {
  if (uuid.startsWith("Compendium.")) throw new UserFacingError("InCompendium");
  const { actor } = requireCreature(uuid);
  const { facts } = prepareUserCheck(actor, createCheckConfig(actor, check));
  const macro = await getOrCreateMacro(
    localize("Check.ByActor", { name: actor.name, title: formatFullTitle(facts) }),
    getIconPath(facts.skill?.icon),
    `return game.aptitude.click(${JSON.stringify(uuid)}, ${JSON.stringify(check)}, window.event);`,
  );
  if (macro) await getGame().user.assignHotbarMacro(macro, slot);
}

/** Starts creating a macro in `slot` if `data` is a dragged check. Returns whether it is one. */
export function handleHotbarDrop(data: unknown, slot: number): boolean {
  const result = v.safeParse(CheckDragData, data);
  if (result.success) void runWithErrorNotification(() => addHotbarMacro(result.output[SYSTEM_ID], slot));
  return result.success;
}

/** If `options.actors` is the present party, the macro omits it, and so asks whoever is present when it runs. */
export async function saveRequestMacro(options: RequestOptions & { difficulty?: unknown }): Promise<void> {
  const draft = v.parse(RequestOptions, options);
  const { difficulty, hidden = getSetting("veilNumbers"), actors = [], title, checks } = draft;
  const partyUuids = getPresentParty().map(({ actor }) => actor.uuid);
  const isParty =
    draft.against.length === 0 &&
    actors.length === partyUuids.length &&
    actors.every((uuid) => partyUuids.includes(uuid));
  const macroOptions = {
    ...draft,
    actors: isParty ? undefined : draft.actors,
    difficulty: hidden && typeof difficulty === "number" ? await encryptNumber(difficulty, GM_READER) : difficulty,
  };
  const name = title || localize("Request.Macro", { check: addCheckName(checks[0] ?? {}).name });
  const icon = getIconPath(prepareGenericCheck(checks[0] ?? {}).facts.skill?.icon);
  await getOrCreateMacro(name, icon, `return game.aptitude.request(${JSON.stringify(macroOptions, null, 2)});`);
  notifyUser("info", localize("Request.Saved", { name }));
}
