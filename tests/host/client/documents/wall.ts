import { ArrayField, BooleanField, NumberField, SchemaField } from "../data/fields.ts";
import { Document } from "./document.ts";

const SENSE_TYPES = [0, 10, 20, 30, 40];

const createChoiceField = (choices, initial) => new NumberField({ required: true, choices, initial });
const createThresholdField = () => new NumberField({ required: true, initial: null, positive: true });

/** api/interfaces/WallData; articles/walls. By default a wall blocks movement and every sense, from both sides. */
export class WallDocument extends Document {
  static documentName = "Wall";

  static defineSchema() {
    return {
      c: new ArrayField(new NumberField({ required: true, nullable: false, integer: true }), {
        validate: (coordinates) => coordinates.length === 4,
      }),
      light: createChoiceField(SENSE_TYPES, 20),
      move: createChoiceField([0, 20], 20),
      sight: createChoiceField(SENSE_TYPES, 20),
      sound: createChoiceField(SENSE_TYPES, 20),
      dir: createChoiceField([0, 1, 2], 0),
      door: createChoiceField([0, 1, 2], 0),
      ds: createChoiceField([0, 1, 2], 0),
      threshold: new SchemaField({
        light: createThresholdField(),
        sight: createThresholdField(),
        sound: createThresholdField(),
        attenuation: new BooleanField(),
      }),
      ...super.defineSchema(),
    };
  }
}
