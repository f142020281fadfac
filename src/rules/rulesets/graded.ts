import { D20 } from "./common.ts";
import { GRADED_RESTS } from "./rests.ts";
import type { RulesetDefinition } from "./ruleset.ts";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];

export const graded: RulesetDefinition = {
  ...D20,
  id: "graded",
  abilities: ABILITIES,
  saves: ABILITIES.map((id) => ({ id, base: (abilities) => abilities[id] ?? 0 })),
  initiative: { ability: "dex" },
  criticals: null,
  rests: GRADED_RESTS,

  features: ["skulker", "mask-of-the-wild", "naturally-stealthy", "cunning-action"].map((id) => ({
    id,
    type: "switch",
  })),
  challenge: { featureSwap: false },
  gearKinds: ["thieves-tools", "elven-cloak", "maps"],
  categories: ["physical", "mental", "social"],
  defaultCategory: "mental",
};
