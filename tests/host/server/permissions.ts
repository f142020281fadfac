const OWNER = 3;
const ASSISTANT = 3;
const LOCKED = 2;

export const isGM = (user) => user.role >= ASSISTANT;

/** A player opens and closes a door that is not locked, and changes nothing else of a wall (articles/walls). */
function isDoorToggle(wall, { _id, ds, ...otherChanges }) {
  return wall.door > 0 && wall.ds !== LOCKED && ds !== LOCKED && Object.keys(otherChanges).length === 0;
}

/** Returns whether `user` may perform `action` on the last document of `chain`, which starts at the primary one. */
export function canModifyDocument({ user, action, chain, changes = {}, findActor }) {
  if (isGM(user)) return true;
  const { type, data } = chain.at(-1);
  const root = chain[0];
  const isOwner = (source) => (source?.ownership?.[user._id] ?? source?.ownership?.default ?? 0) >= OWNER;

  switch (root.type) {
    // The author can be trusted, and only they or a GM can change a message (foundryvtt#11431, #11250).
    case "ChatMessage":
      return data.author === user._id && (changes.author ?? user._id) === user._id && !("-=author" in changes);
    // Only a GM can modify world settings (wiki api/settings.md, "Permissions").
    case "Setting":
      return data.user === user._id && (changes.user ?? user._id) === user._id;
    case "User":
      return action === "update" && data._id === user._id && !("role" in changes);
    // A token or combatant has the owners of its actor (articles/tokens; articles/combat).
    case "Scene":
    case "Combat": {
      if (type === "Wall") return action === "update" && isDoorToggle(data, changes);
      if (chain[1]?.type === "Region") return false;
      if (chain.length === 1 || (type === "Token" && action !== "update")) return false;
      return isOwner(chain[2]?.data ?? findActor(chain[1].data.actorId));
    }
    // By default a player creates macros, but no actors, items or journal entries (articles/users, "Permissions").
    default:
      if (action === "create" && chain.length === 1) return type === "Macro";
      if (action === "delete" && chain.length === 1 && type === "Actor") return false;
      return isOwner(root.data) && !("ownership" in changes);
  }
}
