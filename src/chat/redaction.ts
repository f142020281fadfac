/** Computes what of a card is sent to a player. It is a pure function of the card and of policy.ts. */
import { type CardState, type CheckRecord, type Exposure, FIRST_SLOT } from "../data/chat-message/card-state.ts";
import type { RequestRow, RollRequest } from "../data/chat-message/roll-request.ts";
import type { Modifier } from "../rules/character/modifiers.ts";
import type { CheckSnapshot } from "../rules/check/snapshot.ts";
import {
  type Amendments,
  type CheckChange,
  applyAmendments,
  getActiveAmendments,
} from "../rules/grading/amendments.ts";
import { type CheckResult, gradeCheck, sumKeptFaces } from "../rules/grading/grade.ts";
import { omitObservers, redactResult } from "../rules/grading/redact-result.ts";
import { getRuleset } from "../rules/rulesets/index.ts";
import { listFormulas } from "../rules/schemas/formula-references.ts";
import { getFormulaNames } from "../rules/validation/formula.ts";
import { mapValues } from "../utils/records.ts";
import { getAvailableBoosts, isSecretCheckAnswered } from "./boosts.ts";
import { POLICIES, getExposure } from "./policy.ts";
import { findRequestDice } from "./request-effect.ts";

/** A player, or with `isRoller` always false, any client. */
export interface Recipient {
  /** The setting "Hide Difficulties and NPC numbers". */
  hideNumbers: boolean;
  isRoller(record: CheckRecord): boolean;
}

const NO_GRADING = { inputs: [], difficulties: [], outcomes: [], followUps: [], ladders: [] };

function getGmInputIds({ grading }: CheckSnapshot): string[] {
  return grading.inputs.filter(({ gm }) => gm).map(({ id }) => id);
}

/** Whether the verdict depends on a hidden Difficulty or on an input that only the GM knows. */
export function hasHiddenValues(record: CheckRecord, hideNumbers: boolean): boolean {
  const { facts: snapshot } = applyAmendments(record);
  if (snapshot.veiled && snapshot.difficulty !== null) return true;
  return hideNumbers && getGmInputIds(snapshot).some((id) => (snapshot.inputs[id] ?? null) !== null);
}

function filterAmendments(amendments: Amendments, isKept: (change: CheckChange) => boolean): Amendments {
  return Object.fromEntries(Object.entries(amendments).filter(([, { change }]) => isKept(change)));
}

function isBoostChange({ kind }: CheckChange): boolean {
  return kind === "boost" || kind === "refund";
}

/** Removes the observers, the hidden tokens, and the labels of circumstances that only the GM knows. */
function redactBystanders(record: CheckRecord, hiddenActors: readonly string[]): CheckRecord {
  const { opponents, modifiers } = record.facts;
  const facts = {
    ...record.facts,
    opponents: opponents.filter(({ id, observer }) => !observer && !hiddenActors.includes(id)),
    cutOff: undefined,
    modifiers: modifiers.map((modifier) => (modifier.source === "gm" ? { ...modifier, label: "" } : modifier)),
  };
  return {
    ...record,
    facts,
    amendments: filterAmendments(record.amendments, ({ kind }) => kind !== "strike" && kind !== "restore"),
  };
}

/** Keeps the current Difficulty and inputs where they are public, and none of their earlier values. */
function redactRulings(record: CheckRecord, hideNumbers: boolean): CheckRecord {
  const isHidden = (change: CheckChange): boolean =>
    (change.kind === "difficulty" && change.veiled) || (change.kind === "input" && hideNumbers);
  const { veiled, difficulty, inputs } = applyAmendments(record).facts;
  const hiddenInputs = Object.fromEntries(
    getGmInputIds(record.facts).flatMap((id) => (hideNumbers ? [[id, null]] : [])),
  );
  const facts = {
    ...record.facts,
    veiled,
    difficulty: veiled ? null : difficulty,
    inputs: { ...inputs, ...hiddenInputs },
  };
  const hasHiddenHistory =
    record.facts.veiled || Object.values(record.amendments).some(({ change }) => isHidden(change));
  if (!hasHiddenHistory && !hasHiddenValues(record, hideNumbers)) return record;
  const amendments = filterAmendments(record.amendments, ({ kind }) => kind !== "difficulty" && kind !== "input");
  return { ...record, facts, amendments };
}

/** The part of the verdict that players are given in place of the values that it depends on. */
function getRevealedResult(record: CheckRecord): CheckRecord["told"] {
  const outcomes = applyAmendments(record).outcomesRevealed
    ? gradeCheck(record).outcomes.map(({ id, text, values }) => ({ id, text, values }))
    : null;
  return { degree: redactResult(record).degree, outcomes };
}

/** Keeps of the targets' conditions only the anonymous modifiers that the total depends on. */
function redactTargetModifiers(modifiers: readonly Modifier[]): Modifier[] {
  return modifiers.flatMap((modifier) => {
    const { source, kind, value, on } = modifier;
    if (source !== "target") return modifier;
    return on && kind !== "defense" && kind !== "failure" ? { label: "", source, kind, value, on } : [];
  });
}

function redactVerdict(record: CheckRecord): CheckRecord {
  const facts = {
    ...record.facts,
    modifiers: redactTargetModifiers(record.facts.modifiers),
    ...{ difficulty: null, inputs: {}, doomed: undefined, assured: undefined, obstacle: undefined },
    ...{ opponents: [], crowd: {}, edges: [], grading: NO_GRADING },
  };
  const amendments = filterAmendments(record.amendments, isBoostChange);
  return { ...record, facts, amendments, told: { degree: null, outcomes: null } };
}

/** Replaces the dice and modifiers with their total. */
function redactDice(record: CheckRecord): CheckRecord {
  if (record.faces.length === 0) return record;
  const { total, dice } = gradeCheck(record);
  const natural = sumKeptFaces(dice);
  const criticals = record.facts.options.criticals ? getRuleset(record.facts.ruleset).criticals : null;
  const isCritical = criticals !== null && (natural >= criticals.successFrom || natural <= criticals.failureTo);
  const critical = isCritical ? (natural >= criticals.successFrom ? "success" : "failure") : undefined;
  const amendments = mapValues(
    filterAmendments(record.amendments, (change) => !isBoostChange(change)),
    (amendment) =>
      amendment.change.kind === "throw"
        ? { ...amendment, change: { ...amendment.change, formula: "", faces: [] } }
        : amendment,
  );
  // The passive score and the rank give the bonus away. They stay only if the use's own rules read them.
  const { grading, passive, rank, ruleset } = record.facts;
  const isRead = (name: string): boolean =>
    listFormulas(grading).some(([, formula]) => getFormulaNames(formula).has(name));
  const facts = {
    ...record.facts,
    modifiers: [],
    boost: undefined,
    passive: isRead("passive") ? passive : 0,
    rank: isRead("rank") ? rank : getRuleset(ruleset).ranks[0].id,
  };
  return { ...record, facts, amendments, faces: [], hiddenDice: { total, critical } };
}

/** Removes what no reveal includes: the GM's answers, a search's candidates, and the observers that stay cut off. */
function redactGmNotes(record: CheckRecord): CheckRecord {
  const restoredIds = getActiveAmendments(record.amendments).flatMap(({ change }) =>
    change.kind === "restore" ? change.opponent : [],
  );
  const cutOff = record.facts.cutOff?.filter(({ id }) => restoredIds.includes(id)) ?? [];
  const amendments = filterAmendments(record.amendments, (change) =>
    change.kind === "restore" ? cutOff.some(({ id }) => id === change.opponent) : change.kind !== "answer",
  );
  const facts = { ...record.facts, cutOff: cutOff.length > 0 ? cutOff : undefined };
  return { ...record, facts, amendments, epoch: undefined, candidates: undefined };
}

function redactRecord(card: CardState, source: CheckRecord, exposure: Exposure, hideNumbers: boolean): CheckRecord {
  const policy = POLICIES[exposure];
  let record = redactGmNotes(source);
  if (policy.hiddenValues) return record;
  record = redactBystanders(record, card.request?.unseen ?? []);
  if (!policy.verdict) return redactVerdict(record);

  // In a private contest, the challenger's Difficulties are the other rows' totals.
  const hidesDefenders = card.request?.visibility === "private" && record.facts.grading.opposed?.rolls === true;
  const told =
    record.told ?? (hidesDefenders || hasHiddenValues(record, hideNumbers) ? getRevealedResult(record) : null);
  record = { ...redactRulings(record, hideNumbers), told };
  if (hidesDefenders) {
    const opponents = record.facts.opponents.map((opponent) => ({ ...opponent, difficulty: null }));
    record = { ...record, facts: { ...record.facts, opponents } };
  }
  return record.npc && hideNumbers && !policy.npcDice ? redactDice(record) : record;
}

/** The Boosts that a row's player can take on a roll that they cannot read. */
function getBlindBoosts(card: CardState, row: RequestRow): string[] {
  const { checks, exposure, request } = card;
  const record = checks[row.slots.at(-1) ?? ""];
  if (!record) return row.slots.length > 0 ? row.boosts : [];
  return exposure === "open" || request?.silent || record.npc
    ? []
    : getAvailableBoosts(card, record).map(({ id }) => id);
}

/** Whether a player's own secret check is answered. A GM's silent roll has no such flag, which would disclose its roller. */
function isDeferredCheckAnswered(card: CardState): boolean {
  const record = card.checks[FIRST_SLOT];
  return record ? record.player !== "" && isSecretCheckAnswered(card, record) : card.answered === true;
}

function redactRequest(card: CardState, request: RollRequest, view: CardState): RollRequest | undefined {
  const everyone = getExposure(card, false);
  // A silent request is unknown until it is revealed, and a roller then learns only of their own row.
  const isOwnRowOnly = request.silent && everyone === "none";
  const hiddenActors = POLICIES[everyone].hiddenValues ? [] : request.unseen;
  const rows = Object.entries(request.rows).filter(
    ([, { actor, slots }]) =>
      !hiddenActors.includes(actor) && (!isOwnRowOnly || slots.some((slot) => slot in view.checks)),
  );
  if (isOwnRowOnly && rows.length === 0) return undefined;

  const orders = new Set(rows.map(([, { order }]) => order));
  const turns = request.challenge?.plays
    .filter(({ order }) => orders.has(order))
    .map((turn) => {
      const record = view.checks[turn.slot];
      const isKnown = turn.slot === "" ? POLICIES[everyone].verdict : record && record.facts.grading !== NO_GRADING;
      return isKnown ? turn : { ...turn, margin: null, complication: "" };
    });
  const isRevealed = card.exposure === "dice" || card.exposure === "all";
  return {
    ...request,
    ...(isOwnRowOnly && { mode: request.mode === "extended" ? "extended" : "plain", title: "", against: [] }),
    visibility: isRevealed
      ? "public"
      : card.exposure === "none" && view.exposure !== "none"
        ? "private"
        : request.visibility,
    difficulty: (request.veiled || request.silent) && view.exposure !== "all" ? null : request.difficulty,
    unseen: [],
    obstacle: undefined,
    // Players learn of the effect when its dice are rolled for a row that they can read.
    onFailure: findRequestDice(view) && request.onFailure,
    // `rounds` lists the checks of future rounds.
    challenge:
      request.challenge && turns && !isOwnRowOnly ? { ...request.challenge, plays: turns, rounds: [] } : undefined,
    rows: Object.fromEntries(rows.map(([id, row]) => [id, { ...row, boosts: getBlindBoosts(card, row) }])),
  };
}

/** The card as `recipient` may know it. Its `exposure` is the widest that applies to them. Idempotent. */
export function redactCard(card: CardState, recipient: Recipient): CardState {
  const { request } = card;
  const view: CardState = { exposure: card.exposure, rollerExposure: "none", checks: {} };
  for (const [slot, record] of Object.entries(card.checks)) {
    const exposure = getExposure(card, recipient.isRoller(record));
    const isHiddenToken = card.exposure !== "all" && request?.unseen.includes(record.facts.roller.id);
    if (!POLICIES[exposure].total || isHiddenToken) continue;
    view.checks[slot] = redactRecord(card, record, exposure, recipient.hideNumbers);
    if (exposure !== card.exposure) view.exposure = exposure;
  }
  if (isDeferredCheckAnswered(card)) view.answered = true;
  return { ...view, request: request && redactRequest(card, request, view) };
}

/** The card as every client may know it. */
export function redactForEveryone(card: CardState, hideNumbers: boolean): CardState {
  return redactCard(card, { hideNumbers, isRoller: () => false });
}

/** The result that the players of an open card can derive: without observers, and without what a hidden value decides. */
export function gradeAsPlayers(
  { exposure, request }: CardState,
  record: CheckRecord,
  hideNumbers: boolean,
): CheckResult {
  if (exposure === "all") return gradeCheck(record);
  const known = redactBystanders(record, request?.unseen ?? []);
  const isHidden = hasHiddenValues(record, hideNumbers) && !applyAmendments(record).outcomesRevealed;
  return isHidden ? redactResult(known) : gradeCheck(omitObservers(known));
}
