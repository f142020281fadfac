import type { Data } from "./actors.ts";

export function createGear(name: string, system: Data = {}) {
  return { name, type: "gear", system };
}

export function createSkillItem(name: string, definition: object, ruleset = "kryx") {
  return { name, type: "skill", system: { ruleset, definition } };
}

export function createConditionItem(name: string, definition: object, ruleset = "kryx") {
  return { name, type: "condition", system: { ruleset, definition } };
}

export function createObstacle(name: string, system: Data) {
  return { name, type: "obstacle", system };
}
