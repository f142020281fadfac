/** The context of `partials/answer-form.hbs`, in which the GM answers a secret check. */
import type { CheckRecord } from "../../data/chat-message/card-state.ts";
import { getActiveAmendments } from "../../rules/grading/amendments.ts";
import { type AnswerKind, getAnswerKinds, getAnswerText, suggestAnswerKind } from "../../rules/grading/answers.ts";
import type { CheckResult } from "../../rules/grading/grade.ts";
import { needsDifficulty } from "../../rules/grading/outcomes.ts";
import { getRuleset } from "../../rules/rulesets/index.ts";
import { localize } from "../../utils/localization.ts";
import { findSearchAnswer } from "../stealth/search-answer.ts";
import { getBandLines, getLadderBands } from "./ladder-context.ts";
import type { Draft } from "./ui-state.ts";

export interface AnswerKindButtonContext {
  id: AnswerKind;
  label: string;
  pressed: boolean;
}

export interface AnswerFormContext {
  /** The GM's draft, or else the suggested answer. */
  text: string;
  /** Explains the selected kind of answer. Empty if none is selected. */
  hint: string;
  kinds: AnswerKindButtonContext[];
  /** The answers that the GM has already given. */
  sentAnswers: string[];
}

const DEGREE_BY_KIND = { true: "success", unsure: "partial", false: "failure", nothing: "failure" } as const;

/** The answer that the check's obstacle has for `selectedKind`, or else for its degree. */
function findPreparedAnswer(
  { facts }: CheckRecord,
  { degree }: CheckResult,
  selectedKind?: AnswerKind,
): { kind: AnswerKind; text: string } | undefined {
  const kind = selectedKind ?? getAnswerKinds(facts.answers).find((each) => DEGREE_BY_KIND[each] === degree);
  const text = kind && facts.obstacle?.[DEGREE_BY_KIND[kind]].answer;
  if (!kind || text === undefined || (text === "" && kind === "true")) return undefined;
  return { kind, text: text || localize(kind === "unsure" ? "Answer.Unsure" : "Answer.Nothing") };
}

/** Suggests an answer of `selectedKind`, which defaults to the kind that `result` implies. */
function suggestAnswer(
  record: CheckRecord,
  result: CheckResult,
  selectedKind?: AnswerKind,
): { kind: AnswerKind | null; text: string } {
  const snapshot = record.facts;
  const { band } = result;
  const doesAnswerVary =
    band && getLadderBands(snapshot, band).some(({ answer }) => answer === undefined || answer !== band.answer);
  // An answer that is the same in every band is neither true nor false.
  if (band && !doesAnswerVary && selectedKind === undefined) return { kind: null, text: band.answer ?? "" };
  const bandKind = band?.misleads ? "false" : "true";
  if (band && (selectedKind ?? bandKind) === bandKind)
    return { kind: bandKind, text: band.answer ?? getBandLines(band).join(" ") };
  const answers = snapshot.answers ?? { sure: localize("Answer.Sure"), unsure: localize("Answer.Unsure") };
  const resultKind = suggestAnswerKind(answers, result, getRuleset(snapshot.ruleset).partialWithin);
  const kind = selectedKind ?? resultKind ?? (needsDifficulty(snapshot.grading) ? null : "true");
  return { kind, text: kind === null ? "" : getAnswerText(answers, kind) };
}

export function prepareAnswerFormContext(record: CheckRecord, result: CheckResult, draft: Draft): AnswerFormContext {
  const { kind, text } =
    findPreparedAnswer(record, result, draft.answerKind) ??
    findSearchAnswer(record, draft.answerKind) ??
    suggestAnswer(record, result, draft.answerKind);
  return {
    text: draft.answerText ?? text,
    hint: kind ? localize(`Answer.Hint.${kind}`) : "",
    kinds: getAnswerKinds(record.facts.answers).map((id) => ({
      id,
      label: localize(`Answer.Kind.${id}`),
      pressed: id === kind,
    })),
    sentAnswers: getActiveAmendments(record.amendments).flatMap(({ change }) =>
      change.kind === "answer" ? [change.text || localize("Answer.Aloud")] : [],
    ),
  };
}
