/** Each test changes only hidden facts, and requires a client without keys to observe the same log. */
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { redactForEveryone } from "../../src/chat/redaction.ts";
import { addAmendment } from "../../src/data/chat-message/card-state.ts";
import { gradeCheck, rulesets } from "../../src/rules/index.ts";
import { editLog, observeLog, postLog, readLog } from "./log-support.ts";
import { createCard, createRecord, createRequest, prepareNamedCheck } from "./support.ts";

const observeCard = (overrides) => observeLog(postLog(createCard(overrides)));
const createObservers = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    id: `Scene.Scene00000000001.Token.${Buffer.from(String(Math.sin(index + 1)))
      .toString("base64url")
      .slice(4, 20)}.Actor.Guard00000000001`,
    name: `Guard ${index}`,
    abilities: { wis: index % 5 },
  }));

/** A request in which every row has rolled `faces`. */
function createRolledRequest(names: string[], faces: number[], overrides, options = {}) {
  const request = createRequest(names, overrides);
  const rows = Object.values(request.rows);
  for (const row of rows) row.slots = [row.name];
  const records = names.map((name) => [name, createRecord(name, { skill: "athletics", ...options }, faces)]);
  return { request, checks: Object.fromEntries(records) };
}

test("hidden Difficulties that give the same degree", async () => {
  const face = fc.integer({ min: 1, max: 10 });
  const property = fc.property(face, face, fc.nat(20), (first, second, margin) => {
    const observeAt = (difficulty: number) =>
      observeCard({
        checks: { only: createRecord("Ana", { skill: "athletics", difficulty, veiled: true }, [first, second]) },
      });
    expect(observeAt(first + second - margin)).toEqual(observeAt(first + second));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a hidden Difficulty that the GM has replaced with a public one", () => {
  const observeAt = (difficulty: number) => {
    const log = postLog(
      createCard({ checks: { only: createRecord("Ana", { skill: "athletics", difficulty, veiled: true }, [9, 9]) } }),
    );
    return observeLog(
      editLog(log, ({ checks }) => addAmendment(checks.only, { kind: "difficulty", value: 5, veiled: false }, "a")),
    );
  };
  expect(observeAt(7)).toEqual(observeAt(16));
});

test.each(Object.values(rulesets))("every use of $id, rolled blind by anyone with any dice", ({ id, skills, dice }) => {
  const observations = skills.flatMap(({ id: skill, uses }, index) =>
    [undefined, ...uses.map((use) => use.id)].map((use) => {
      const options = {
        ruleset: id,
        skill,
        use,
        permitted: true,
        difficulty: 5 + index,
        observers: createObservers(index % 17).map(({ abilities, ...rest }) => rest),
      };
      const { advantage, automatic } = prepareNamedCheck("Ana", options);
      const faces = automatic ? [] : Array(dice.count + Math.abs(advantage)).fill(1 + (index % dice.faces));
      return JSON.stringify(
        observeCard({ exposure: "none", checks: { only: createRecord(index % 2 ? "Ana" : "Guard", options, faces) } }),
      );
    }),
  );
  expect(new Set(observations).size).toBe(1);
});

test("whom a silent request is for, and how many observe them", () => {
  const observeSilent = (names: string[], observerCount: number) =>
    observeCard({
      exposure: "none",
      ...createRolledRequest(
        names,
        [3, 4],
        { silent: true, visibility: "blind" },
        { skill: "stealth", observers: createObservers(observerCount) },
      ),
    });
  expect(observeSilent(["Ana", "Ben", "Cy", "Dov", "Eve", "Fay"], 16)).toEqual(observeSilent(["Ben"], 0));
});

test("whom a silent roll is revealed to", () => {
  const revealTo = (name: string) => {
    const log = postLog(
      createCard({ exposure: "none", checks: { only: createRecord(name, { skill: "insight" }, [3, 4]) } }),
    );
    return editLog(log, (card) => (card.rollerExposure = "all"));
  };
  expect(observeLog(revealTo("Ana"))).toEqual(observeLog(revealTo("Ben")));
  expect(readLog(revealTo("Ana"), "Ana").checks.only.faces).toEqual([3, 4]);
});

test("the observers of an open roll", () => {
  const observeAmong = (count: number) =>
    observeCard({
      checks: { only: createRecord("Ana", { skill: "stealth", observers: createObservers(count) }, [7, 8]) },
    });
  expect(observeAmong(16)).toEqual(observeAmong(0));
});

test("an NPC's dice and modifiers, for one total", () => {
  const createNpcRecord = (faces: number[], value: number) =>
    createRecord(
      "Guard",
      { skill: "athletics", difficulty: 15, modifiers: [{ label: `Secret ${value}`, value }] },
      faces,
      { npc: true },
    );
  const getPublicRecord = (faces: number[], value: number) =>
    readLog(postLog(createCard({ checks: { only: createNpcRecord(faces, value) } })), "Ana").checks.only;
  expect(getPublicRecord([2, 9], 3)).toEqual(getPublicRecord([6, 5], 3));
  expect(getPublicRecord([2, 4], 8), "another bonus with the same total").toEqual(getPublicRecord([6, 5], 3));
  expect(getPublicRecord([2, 9], 3)).toMatchObject({ faces: [], facts: { modifiers: [] } });
  expect(gradeCheck(getPublicRecord([2, 9], 3))).toMatchObject({
    total: 14,
    degree: "partial",
    automatic: false,
    dice: [],
  });
});

test("an NPC's critical dice still decide the degree that players see", () => {
  const options = { skill: "athletics", difficulty: 25, options: { criticals: true } };
  const card = createCard({ checks: { only: createRecord("Guard", options, [10, 9], { npc: true }) } });
  expect(gradeCheck(redactForEveryone(card, true).checks.only)).toMatchObject({ total: 19, degree: "success" });
});

test("whether a hidden token is in an open request", () => {
  const observeWith = (names: string[]) =>
    observeCard({ request: createRequest(names, { unseen: names.slice(2).map((name) => `Actor.${name}`) }) });
  expect(observeWith(["Ana", "Ben", "Guard"])).toEqual(observeWith(["Ana", "Ben"]));
});

test("the rows of a private request, which each roller reads", () => {
  const postPrivate = (faces: number[]) => {
    const { request, checks } = createRolledRequest(["Ana", "Ben"], faces, { visibility: "private" });
    return editLog(postLog(createCard({ request: createRequest(["Ana", "Ben"], { visibility: "private" }) })), (card) =>
      Object.assign(card, { request, checks }),
    );
  };
  expect(observeLog(postPrivate([1, 1]))).toEqual(observeLog(postPrivate([10, 10])));
  expect(["Ana", "Ben", "Cy"].map((id) => Object.keys(readLog(postPrivate([1, 1]), id).checks))).toEqual([
    ["Ana"],
    ["Ben"],
    [],
  ]);
});

describe("reveals", () => {
  const createBlindLog = () =>
    postLog(
      createCard({
        exposure: "none",
        checks: { only: createRecord("Ana", { skill: "athletics", use: "climb", difficulty: 15 }, [3, 4]) },
      }),
    );

  test("the dice to everyone and everything to the roller do not add up to everything for everyone", () => {
    const log = editLog(
      editLog(createBlindLog(), (card) => (card.exposure = "dice")),
      (card) => (card.rollerExposure = "all"),
    );
    expect(readLog(log, "Ana").checks.only.facts.difficulty).toBe(15);
    expect(readLog(log, "Ben").checks.only).toMatchObject({
      faces: [3, 4],
      facts: { difficulty: null, grading: { outcomes: [] } },
    });
  });

  test("the dice of a contest do not name its hidden token", () => {
    const overrides = { mode: "contest", silent: true, visibility: "blind", unseen: ["Actor.Guard"] };
    const log = postLog(createCard({ exposure: "dice", ...createRolledRequest(["Ana", "Guard"], [3, 4], overrides) }));
    expect(JSON.stringify(readLog(log, "Ana"))).not.toContain("Guard");
    expect(
      readLog(
        editLog(log, (card) => (card.exposure = "all")),
        "Ana",
      ).request.rows.r1.name,
    ).toBe("Guard");
  });
});

test.each(["open", "none", "dice", "all"] as const)(
  "redacting a redacted card of exposure %s changes nothing",
  (exposure) => {
    const overrides = { difficulty: 15, veiled: true, unseen: ["Actor.Guard"] };
    const card = createCard({
      exposure,
      ...createRolledRequest(["Ana", "Guard"], [3, 4], overrides, { difficulty: 15, veiled: true }),
    });
    const redacted = redactForEveryone(card, true);
    expect(redactForEveryone(redacted, true)).toEqual(redacted);
  },
);

describe("the conditions of an attack's target", () => {
  const observeAttack = (exposure: string, conditions: Record<string, number>, faces: number[]) => {
    const targets = [{ id: "raider", name: "Raider", conditions }];
    const options = { ruleset: "ashfall", skill: "weapon-systems", use: "fire-mounted-weapon", targets };
    return observeCard({ exposure, checks: { only: createRecord("Ana", options, faces) } });
  };
  const conditions = { dying: 1, wounded: 1, frightened: 1, surprised: 1 };

  test("on a blind check", () => {
    expect(observeAttack("none", conditions, [4, 15])).toEqual(observeAttack("none", {}, [15]));
  });

  test("that give the same dice, when only the dice are revealed", () => {
    expect(observeAttack("dice", conditions, [4, 15])).toEqual(observeAttack("dice", { stunned: 1 }, [4, 15]));
  });
});
