import { createObstacleEmbed, mountObstacleEmbed } from "../applications/obstacles/obstacle-embed.ts";
import { ConditionData, DEFAULT_CONDITION_ICON } from "../data/item/condition.ts";
import { DefinitionData } from "../data/item/definition.ts";
import { ObstacleData } from "../data/item/obstacle.ts";
import { createKeyDeletion } from "../utils/compatibility.ts";
import { DICE_ICON, getGame, getIconPath } from "../utils/system.ts";

export class AptitudeItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    if (data?.type === "condition") return { img: DEFAULT_CONDITION_ICON };
    if (data?.type === "obstacle") return { img: getIconPath("padlock") };
    return { img: getIconPath(data?.type === "skill" ? DICE_ICON : "knapsack") };
  }

  protected override async _buildEmbedHTML(
    ...args: Parameters<Item["toEmbed"]>
  ): Promise<HTMLElement | HTMLCollection | null> {
    return this.system instanceof ObstacleData ? createObstacleEmbed() : super._buildEmbedHTML(...args);
  }

  override onEmbed(element: foundry.applications.elements.HTMLDocumentEmbedElement): void {
    super.onEmbed(element);
    if (this.system instanceof ObstacleData) mountObstacleEmbed(element, this);
  }

  /** Another world Item of this type that defines `id` in the same rule set. */
  findConflictingItem(id: unknown): Item.Implementation | undefined {
    const { system: ownSystem, parent, pack } = this;
    if (!(ownSystem instanceof DefinitionData) || parent || pack) return undefined;
    return getGame().items.find(
      (item) =>
        item.id !== this.id &&
        item.type === this.type &&
        (!(item.system instanceof ConditionData) || item.system.isAuthoritative) &&
        item.system instanceof DefinitionData &&
        item.system.ruleset === ownSystem.ruleset &&
        item.system.definitionWithDefaults.id === id,
    );
  }

  /**
   * A copy of an obstacle starts without progress. A renamed copy of a skill or a condition gets a new id, since with
   * the original's id it would replace the original.
   */
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.system instanceof ObstacleData && !options.keepId)
      for (const key of Object.keys(this.system.logs)) this.updateSource(createKeyDeletion("system.logs", key));
    if (!(this.system instanceof DefinitionData)) return undefined;
    const conflict = this.findConflictingItem(this.system.definitionWithDefaults.id);
    if (conflict && conflict.name !== this.name)
      this.updateSource({
        system: { definition: { ...this.system.definition, id: `homebrew-${foundry.utils.randomID().toLowerCase()}` } },
      });
    return undefined;
  }
}
