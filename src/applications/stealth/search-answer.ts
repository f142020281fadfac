import { listApproaches } from "../../checks/attempts.ts";
import type { CheckRecord } from "../../data/chat-message/card-state.ts";
import type { AnswerKind } from "../../rules/grading/answers.ts";
import { getOpenStates } from "../../rules/schemas/obstacle.ts";
import { type SearchCandidate, gradeSearch } from "../../rules/stealth/search.ts";
import { MAX_TEXT_LENGTH } from "../../rules/validation/fields.ts";
import { localize } from "../../utils/localization.ts";
import { findObstacle } from "../../world/obstacles.ts";

/** The text is read from the Item, because on the card its length would change the size of the ciphertext. */
function formatFind({ facts }: CheckRecord, { kind, id, name }: SearchCandidate): string {
  const obstacle = kind === "obstacle" ? findObstacle(id) : null;
  const texts = (obstacle ? listApproaches(obstacle) : []).flatMap(({ approach }) =>
    approach.skill === facts.skill?.id && getOpenStates(approach).includes("hidden") ? approach.success.text : [],
  );
  return texts.find(Boolean) ?? localize("Stealth.Answer", { name });
}

/** The true answer of a search that has found an obstacle, which the check's own verdict does not count. */
export function findSearchAnswer(
  record: CheckRecord,
  selectedKind: AnswerKind = "true",
): { kind: AnswerKind; text: string } | undefined {
  const finds = gradeSearch(record, record.candidates ?? []).flatMap(({ candidate, degree }) =>
    degree === "success" ? candidate : [],
  );
  if (selectedKind !== "true" || !finds.some(({ kind }) => kind === "obstacle")) return undefined;
  const texts = new Set(finds.map((candidate) => formatFind(record, candidate)));
  return { kind: "true", text: [...texts].join(" ").slice(0, MAX_TEXT_LENGTH) };
}
