/** What an actor sheet does with a dropped Item or Active Effect. */
import { addCondition } from "../../consequences/statuses.ts";
import { ConditionData } from "../../data/item/condition.ts";
import { SkillData } from "../../data/item/skill.ts";
import { getEffectChanges } from "../../utils/compatibility.ts";
import { UserFacingError, runWithErrorNotification } from "../../utils/errors.ts";

type DroppedDocument = Item.Implementation | ActiveEffect.Implementation;

/** The drops that are being written, each as the UUIDs of its actor and its document. */
const pendingDrops = new Set<string>();

/** Equal for a skill or an effect and its copy. Undefined for gear, of which an actor can have several. */
function getIdentity(document: DroppedDocument): string | undefined {
  if (document.documentName === "ActiveEffect")
    return JSON.stringify([document.name, getEffectChanges(document).map(({ key, value }) => [key, value])]);
  const { system, name } = document;
  return system instanceof SkillData ? JSON.stringify([system.ruleset, system.definition.id ?? name]) : undefined;
}

function requireNoCopy(actor: Actor.Implementation, dropped: DroppedDocument): void {
  const identity = getIdentity(dropped);
  const siblings: DroppedDocument[] = dropped.documentName === "Item" ? actor.items.contents : actor.effects.contents;
  if (identity !== undefined && siblings.some((sibling) => getIdentity(sibling) === identity))
    throw new UserFacingError("AlreadyOnActor", { actor: actor.name, name: dropped.name });
}

/**
 * Applies a dropped condition, and copies anything else. Ignores the actor's own documents, which the sheet sorts by
 * name, and a drop that repeats one in flight.
 * @param createCopy Foundry's handler of the drop.
 * @returns The copy, or null if there is none.
 */
export async function handleDrop<Copy>(
  actor: Actor.Implementation,
  dropped: DroppedDocument,
  createCopy: () => Promise<Copy>,
): Promise<Copy | null> {
  const key = `${actor.uuid} ${dropped.uuid}`;
  const owner = dropped.parent?.documentName === "Item" ? dropped.parent.parent : dropped.parent;
  if (owner?.uuid === actor.uuid || pendingDrops.has(key)) return null;
  let copy: Copy | null = null;
  pendingDrops.add(key);
  await runWithErrorNotification(async () => {
    if (dropped.system instanceof ConditionData)
      return addCondition(actor, String(dropped.system.definitionWithDefaults.id));
    requireNoCopy(actor, dropped);
    copy = await createCopy();
  });
  pendingDrops.delete(key);
  return copy;
}
