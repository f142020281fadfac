/** A Kryx world whose homebrew skill Drill has one use for each kind of consequence. None needs a roll. */
import type { Page } from "@playwright/test";
import type { Data } from "../support/builders/actors.ts";
import { createGear, createSkillItem } from "../support/builders/items.ts";
import { SCENE_ID } from "../support/builders/scenes.ts";
import { rollCheck } from "../support/game-api.ts";
import { type TestHarness, expect } from "../support/harness.ts";
import { getMessage } from "../support/pages/chat-log.ts";
import { createKryxBram, createKryxNpc, createKryxWren, seedKryxWorld } from "../support/worlds/kryx.ts";

export const GUARD_UUID = `Scene.${SCENE_ID}.Token.TokenGuard000001`;

function createUse(id: string, consequences: Data[], outcome: Data = {}) {
  const inputs = [{ id: "amount", label: "Amount", default: 1 }];
  return {
    id,
    name: id,
    automatic: true,
    inputs,
    outcomes: [{ id: "result", text: "Done.", values: { amount: "amount" }, consequences, ...outcome }],
  };
}

const createCondition = (condition: string, overrides: Data = {}) => ({
  type: "condition",
  on: "target",
  condition,
  ...overrides,
});

const DRILL = createSkillItem("Drill", {
  id: "drill",
  uses: [
    createUse("hit", [{ type: "damage" }], { dice: "{amount}" }),
    createUse("stab", [{ type: "damage" }], { dice: "2d6 + 1" }),
    createUse("heal", [{ type: "heal" }], { dice: "{amount}" }),
    createUse("tire", [createCondition("exhausted", { change: "amount" })]),
    createUse("grab", [createCondition("grappled")]),
    createUse("trip", [createCondition("prone", { turn: "roller-end" })]),
    createUse("bandage", [{ type: "heal" }, { type: "spend", gear: "healers-kit" }], { dice: "{amount}" }),
  ],
});

export function createKit(charges: number) {
  return createGear("Healer's Kit", { kind: "healers-kit", uses: { value: charges, max: 10 } });
}

/** Wren has a kit of `charges`, Bram has 16 of 16 health, and so has the Guard's unlinked token. */
export function seedLedgerWorld(
  harness: TestHarness,
  { charges = 10, actors = [] as Data[], combats = [] as Data[] } = {},
) {
  const bram = createKryxBram();
  seedKryxWorld(harness, {
    actors: [
      createKryxWren({ items: [createKit(charges)] }),
      { ...bram, system: { ...bram.system, health: { value: 16, max: 16 }, pool: { value: 3, max: 3 } } },
      createKryxNpc("Guard"),
      ...actors,
    ],
    tokens: [{ _id: "TokenGuard000001", actorId: "Guard" }],
    items: [DRILL],
    combats,
  });
}

export function getActorUuid(harness: TestHarness, name: string): string {
  return `Actor.${harness.world.actors.find((actor) => actor.name === name)._id}`;
}

/** Posts a use of Drill against `target`, and returns the button that applies it. */
export async function postDrill(page: Page, use: string, target: string, amount = 1, roller = "Wren") {
  const { message } = await rollCheck(page, { skill: "drill", use, targets: [target], inputs: { amount } }, roller);
  return getMessage(page, message).locator("[data-action=toggleConsequence]:not([data-scale])");
}

export async function toggleButton(button: Awaited<ReturnType<typeof postDrill>>) {
  const isApplied = (await button.getAttribute("aria-pressed")) === "true";
  await button.click();
  await expect(button).toHaveAttribute("aria-pressed", String(!isApplied));
}

/** What Foundry's own documents say of the actor or token `uuid`, which is what token bars and modules read. */
export function readMirrors(page: Page, uuid: string) {
  return page.evaluate((id) => {
    const found = foundry.utils.fromUuidSync(id);
    const actor = found.actor ?? found;
    const levels = actor.effects.contents.flatMap((effect) =>
      [...effect.statuses].map((status) => [status, effect.flags.aptitude?.level ?? 1]),
    );
    return {
      health: actor.system.health.value,
      pool: actor.system.pool.value,
      kit: actor.gear[0]?.stock,
      ...Object.fromEntries(levels),
    };
  }, uuid);
}
