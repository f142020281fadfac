import {
  MAX_RESOURCE,
  createFormatField,
  createIntegerField,
  createResourceField,
  createTextField,
} from "../fields.ts";

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
function defineGearSchema() {
  return {
    format: createFormatField(),
    description: createTextField(),
    /** The id of a kind of kit or tool. */
    kind: createTextField(),
    quantity: createIntegerField(1, 0, MAX_RESOURCE),
    /** The charges of the current item. If `max` is 0, a use spends one of `quantity`. */
    uses: createResourceField(0),
    /** The skill and subject that an attack with it uses. */
    skill: createTextField(),
    subject: createTextField(),
    damage: createTextField(),
  };
}

type GearSchema = ReturnType<typeof defineGearSchema>;

export class GearData extends foundry.abstract.TypeDataModel<GearSchema, Item.Implementation> {
  static override defineSchema(): GearSchema {
    return defineGearSchema();
  }

  /** The total charges of the current item and the spare ones. */
  get stock(): number {
    const { value, max } = this.uses;
    return max === 0 || this.quantity === 0 ? this.quantity : (this.quantity - 1) * max + Math.min(value, max);
  }

  /** The update that sets `stock`. An empty kit keeps a quantity of 1, so that it can be refilled. */
  getStockUpdate(stock: number): { quantity: number; uses?: { value: number } } {
    const { max } = this.uses;
    if (max === 0) return { quantity: stock };
    const quantity = Math.max(1, Math.ceil(stock / max));
    return { quantity, uses: { value: stock - (quantity - 1) * max } };
  }
}
