/** Converts between a `CardState` and the smaller tree that the log's patches apply to. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { CheckSnapshot } from "../../rules/check/snapshot.ts";
import { parseSchema } from "../../rules/validation/fields.ts";
import { mapValues } from "../../utils/records.ts";
import { cloneAsJson } from "../../utils/system.ts";
import { CardState, CheckRecord } from "./card-state.ts";
import { createDefaultsFilter } from "./defaults-filter.ts";
import type { JsonObject } from "./patch.ts";
import { type ChallengeTurn, RequestRow, RollRequest } from "./roll-request.ts";

const RULES_ID_LENGTH = 12;

interface PackedRecord {
  facts: JsonObject;
  /** A key of the card's `rules`. */
  rules?: string;
}

type PackedTurn = ChallengeTurn & { index: number };

interface PackedRequest {
  challenge?: { plays: Record<string, PackedTurn> };
}

const compactCard = createDefaultsFilter(CardState);
const compactRecord = createDefaultsFilter(CheckRecord);
const compactSnapshot = createDefaultsFilter(CheckSnapshot);
const compactRequest = createDefaultsFilter(RollRequest);
const compactRow = createDefaultsFilter(RequestRow);

/** Keyed, so that a turn which a GM adds without the card's key merges with the turns that only the key shows. */
function packTurns(turns: readonly ChallengeTurn[]): Record<string, PackedTurn> {
  return Object.fromEntries(turns.map((turn, index) => [`r${turn.round}o${turn.order}`, { ...turn, index }]));
}

function packRequest({ rows, challenge, ...request }: RollRequest): JsonObject {
  return compactRequest({
    ...request,
    rows: mapValues(rows, compactRow),
    challenge: challenge && { ...challenge, plays: packTurns(challenge.plays) },
  });
}

/** Also accepts format 1, in which `plays` is a list. */
export function unpackRequest(packed: unknown): object | undefined {
  const request = packed as PackedRequest | undefined;
  if (!request?.challenge) return request;
  const turns = Object.values(request.challenge.plays).sort((a, b) => a.round - b.round || a.index - b.index);
  return { ...request, challenge: { ...request.challenge, plays: turns } };
}

/** In a request, the rules that several rolls share are stored once, under a hash of their content. */
export function packCard({ request, checks, ...card }: CardState): JsonObject {
  const rulesIds = new Map<string, string>();
  const packRecord = (record: CheckRecord): JsonObject => {
    if (!request) return compactRecord({ ...record, facts: compactSnapshot(record.facts) });
    const { ruleset, options, kind, skill, use, answers, obstacle, grading, ...snapshot } = record.facts;
    const json = JSON.stringify({ ruleset, options, kind, skill, use, answers, obstacle, grading });
    const rules = rulesIds.get(json) ?? `r${bytesToHex(sha256(utf8ToBytes(json))).slice(0, RULES_ID_LENGTH)}`;
    rulesIds.set(json, rules);
    return compactRecord({ ...record, facts: compactSnapshot(snapshot), rules });
  };
  return cloneAsJson({
    ...compactCard(card),
    checks: mapValues(checks, packRecord),
    request: request && packRequest(request),
    rules: request && Object.fromEntries([...rulesIds].map(([json, id]) => [id, JSON.parse(json)])),
  });
}

/** Throws unless `tree` is a valid card. A `FieldError` names the value that is out of range. */
export function unpackCard(tree: JsonObject): CardState {
  const { checks, rules } = tree as { checks: Record<string, PackedRecord>; rules?: Record<string, JsonObject> };
  const unpackRecord = (record: PackedRecord): PackedRecord =>
    record.rules === undefined ? record : { ...record, facts: { ...record.facts, ...rules?.[record.rules] } };
  const request = unpackRequest(tree.request);
  return parseSchema(CardState, { ...tree, request, checks: mapValues(checks, unpackRecord) }, "card");
}
