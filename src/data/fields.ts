import { DATA_FORMAT } from "./format.ts";

type NumberOptions = { required: true; nullable: false; integer: boolean; initial: number; min: number; max: number };
type TextOptions = { required: true; blank: true; initial: string };

/** The maximum of health, the pool, and the charges or quantity of gear. */
export const MAX_RESOURCE = 9_999;

export function createNumberField(
  initial: number,
  min: number,
  max: number,
): foundry.data.fields.NumberField<NumberOptions> {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, integer: false, initial, min, max });
}

export function createIntegerField(
  initial: number,
  min: number,
  max: number,
): foundry.data.fields.NumberField<NumberOptions> {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function createTextField(initial = ""): foundry.data.fields.StringField<TextOptions> {
  return new foundry.data.fields.StringField({ required: true, blank: true, initial });
}

export function createFormatField(): foundry.data.fields.NumberField<NumberOptions> {
  return createIntegerField(DATA_FORMAT, 1, Number.MAX_SAFE_INTEGER);
}

/** `{ value, max }`, the shape that Foundry's token bars need. */
export function createResourceField(initial: number): foundry.data.fields.SchemaField<{
  value: foundry.data.fields.NumberField<NumberOptions>;
  max: foundry.data.fields.NumberField<NumberOptions>;
}> {
  return new foundry.data.fields.SchemaField({
    value: createIntegerField(initial, 0, MAX_RESOURCE),
    max: createIntegerField(initial, 0, MAX_RESOURCE),
  });
}
