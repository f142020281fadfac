import * as v from "valibot";
import { expect, test } from "vitest";
import { CheckConfig } from "../../src/data/chat-message/check-config.ts";
import { findMatchingRow } from "../../src/requests/matching.ts";
import { createRequest, prepareNamedCheck } from "../chat/support.ts";

const MINUTE_MS = 60_000;
const athletics = { skill: "athletics" };
const climb = { skill: "athletics", use: "climb" };
const search = { skill: "perception", use: "search" };
const requestCheck = (check) => ({ tasks: [{ ...check, name: "Check" }] });

function postRequest(overrides = {}, posting = {}) {
  return {
    messageId: "request",
    request: createRequest(["Ana", "Ben"], overrides),
    ageMs: 0,
    isLatest: true,
    ...posting,
  };
}

function findRow(requests, options, config = {}, name = "Ben") {
  return findMatchingRow(requests, prepareNamedCheck(name, options), v.parse(CheckConfig, { actor: "", ...config }));
}

test("a check answers its roller's row in the newest matching request", () => {
  const requests = [
    postRequest(requestCheck({ skill: "stealth" })),
    postRequest({}, { messageId: "newer", isLatest: false }),
    postRequest({}, { messageId: "older", isLatest: false }),
  ];
  expect(findRow(requests, athletics)).toEqual({ message: "newer", row: "r1", all: false });
  expect(findRow(requests, athletics, {}, "Cy")).toBeUndefined();
});

test.each([
  ["just under 15 minutes old", {}, { ageMs: 15 * MINUTE_MS - 1 }, athletics, {}, true],
  ["15 minutes old", {}, { ageMs: 15 * MINUTE_MS }, athletics, {}, false],
  ["closed", { closed: true }, {}, athletics, {}, false],
  ["for the bare skill, as the latest message", {}, {}, climb, {}, true],
  ["for the bare skill, before another message", {}, { isLatest: false }, climb, {}, false],
  ["for a use, by the bare skill", requestCheck(climb), {}, athletics, {}, false],
  ["for another ability", requestCheck({ ...athletics, ability: "con" }), {}, athletics, {}, false],
  ["with the check's own Difficulty", { difficulty: 15 }, {}, { ...athletics, difficulty: 15 }, {}, true],
  ["with another Difficulty", { difficulty: 15 }, {}, { ...athletics, difficulty: 10 }, {}, false],
  ["that is public, by a private roll", {}, {}, athletics, { visibility: "private" }, false],
  ["that is blind, by a private roll", { visibility: "blind" }, {}, athletics, { visibility: "private" }, true],
  ["that is public, by a secret use", requestCheck({ skill: "perception" }), {}, search, {}, false],
  [
    "that is blind, by a secret use",
    { ...requestCheck({ skill: "perception" }), visibility: "blind" },
    {},
    search,
    {},
    true,
  ],
  ["with no opponents, by a check with a target", {}, {}, { ...athletics, targets: [{}] }, {}, false],
])("a request %s", (_title, overrides, posting, options, config, expected) => {
  expect(findRow([postRequest(overrides, posting)], options, config) !== undefined).toBe(expected);
});

test.each([
  ["kryx", { skill: "medicine", use: "treat-wounds" }],
  ["ashfall", { skill: "perception", use: "detect-ambush" }],
])("in %s, a use that needs no dice answers only a request that names it", (ruleset, check) => {
  const findAnsweredRow = (requested, difficulty: number | null) =>
    findRow([postRequest({ ...requestCheck(requested), ruleset, difficulty, visibility: "blind" })], {
      ...check,
      ruleset,
      difficulty,
      permitted: true,
    })?.row;
  for (const difficulty of [null, 30]) {
    expect(findAnsweredRow({ skill: check.skill }, difficulty)).toBeUndefined();
    expect(findAnsweredRow(check, difficulty)).toBe("r1");
  }
});
