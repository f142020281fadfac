import { isGM } from "../../server/permissions.ts";
import { ObjectField } from "../data/fields.ts";
import { isV14 } from "../profile.ts";
import { _del } from "../utils/operators.ts";
import {
  ForeignDocumentField,
  createImageField,
  createNameField,
  createNumberField,
  createStringField,
} from "./document-fields.ts";
import { Document, OWNERSHIP } from "./document.ts";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

// The minimum role that has each permission by default (api/variables/CONST.USER_PERMISSIONS).
const PERMISSIONS = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  WALL_DOORS: ROLES.PLAYER,
};

/** api/classes/foundry.documents.User. */
export class User extends Document {
  static documentName = "User";

  active = false;
  targets = new Set();

  static defineSchema() {
    return {
      name: createNameField(),
      password: createStringField(),
      role: createNumberField(ROLES.PLAYER),
      avatar: createImageField("icons/svg/mystery-man.svg"),
      character: new ForeignDocumentField("actors"),
      color: createStringField("#777777"),
      hotbar: new ObjectField(),
      ...super.defineSchema(),
    };
  }

  get isGM() {
    return isGM(this);
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  /** Other users are assumed to view the active scene. */
  get viewedScene() {
    return (this.isSelf ? game.scenes.viewed : this.active && game.scenes.active)?.id ?? null;
  }

  hasRole(role) {
    return this.role >= (ROLES[role] ?? role);
  }

  can(action) {
    const role = PERMISSIONS[action] ?? ROLES[action];
    if (role === undefined) throw new Error(`The test host does not model the permission ${action}`);
    return this.role >= role;
  }

  hasPermission(permission) {
    return this.can(permission);
  }

  getUserLevel(user = game.user) {
    return user.id === this.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    slot ??= Array.from({ length: 50 }, (_, index) => index + 1).find((candidate) => !this.hotbar[candidate]);
    if (!(slot >= 1 && slot <= 50)) throw new Error("Invalid hotbar slot requested");
    const createSlotChange = (slotNumber, id) =>
      id ? { [slotNumber]: id } : isV14 ? { [slotNumber]: _del } : { [`-=${slotNumber}`]: null };
    const sourceSlotChange = fromSlot && fromSlot !== slot ? createSlotChange(fromSlot, this.hotbar[slot]) : {};
    return this.update({ hotbar: { ...sourceSlotChange, ...createSlotChange(slot, macro?.id) } });
  }
}
