import { expect, test } from "vitest";
import { closeRevealedBoosts, getAvailableBoosts } from "../../src/chat/boosts.ts";
import { redactForEveryone } from "../../src/chat/redaction.ts";
import { type CardState, addAmendment } from "../../src/data/chat-message/card-state.ts";
import { createCard, createRecord, createRequest } from "./support.ts";

function createBoostableCard(overrides: Partial<CardState> = {}, { faces = [4, 5], player = "ana" } = {}) {
  const options = { skill: "athletics", difficulty: 15, character: { skills: { athletics: "proficient" } } };
  return createCard({
    exposure: "none",
    checks: { only: createRecord("Ana", options, faces, { player }) },
    ...overrides,
  });
}

function answerCard(card: CardState, text = ""): CardState {
  addAmendment(card.checks.only, { kind: "answer", text }, "answer");
  return card;
}

const getBoostIds = (card: CardState) => getAvailableBoosts(card, card.checks.only).map(({ id }) => id);

test.each(["It holds.", ""])("the answer %j closes a secret check to Boosts until it is undone", (text) => {
  const card = answerCard(createBoostableCard(), text);
  expect(getBoostIds(card)).toEqual([]);
  card.checks.only.amendments.answer.undone = true;
  expect(getBoostIds(card)).toEqual(["bonus", "reroll"]);
  expect(redactForEveryone(card, true).answered).toBeUndefined();
});

test("a reveal closes a secret check, and neither a reveal nor an answer closes an open one", () => {
  const secretCard = createBoostableCard();
  const openCard = answerCard(createBoostableCard({ exposure: "open" }));
  for (const card of [secretCard, openCard]) {
    closeRevealedBoosts(card);
    card.exposure = "all";
  }
  expect(getBoostIds(secretCard)).toEqual([]);
  expect(getBoostIds(openCard)).toEqual(["bonus", "reroll"]);
});

test("players learn only that their own check is answered, and nothing of a silent roll", () => {
  const getView = (options, text: string) =>
    redactForEveryone(answerCard(createBoostableCard({}, options), text), true);
  const failureView = getView({ faces: [1, 1] }, "");
  expect(failureView).toEqual({ exposure: "none", rollerExposure: "none", checks: {}, answered: true });
  expect(getView({ faces: [10, 10] }, "It holds.")).toEqual(failureView);
  expect(redactForEveryone(failureView, true)).toEqual(failureView);
  expect(getView({ player: "" }, "It holds.").answered).toBeUndefined();
});

test("an answer removes the Boosts of a blind request's row", () => {
  const request = createRequest(["Ana"], { visibility: "blind" });
  request.rows.r0.slots = ["only"];
  const card = createBoostableCard({ request });
  expect(redactForEveryone(card, true).request?.rows.r0.boosts).toEqual(["bonus", "reroll"]);
  expect(redactForEveryone(answerCard(card), true).request?.rows.r0.boosts).toEqual([]);
});
