// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
function defineBehaviorSchema() {
  return { obstacle: new foundry.data.fields.DocumentUUIDField({ type: "Item", embedded: false }) };
}

type BehaviorSchema = ReturnType<typeof defineBehaviorSchema>;

/** The Region behaviour `aptitude.obstacle`, which places an obstacle in its Region. */
export class ObstacleBehaviorData extends foundry.data.regionBehaviors.RegionBehaviorType<BehaviorSchema> {
  static override defineSchema(): BehaviorSchema {
    return defineBehaviorSchema();
  }
}
