/** What a GM's card shows of walls and searches. */
import type { CardState, CheckRecord } from "../../data/chat-message/card-state.ts";
import { getCandidateKey, listRevealedCandidates, listUnrevealedFinds } from "../../obstacles/search-commands.ts";
import { getActiveAmendments } from "../../rules/grading/amendments.ts";
import { type SearchCandidate, gradeSearch } from "../../rules/stealth/search.ts";
import { formatList, localize } from "../../utils/localization.ts";
import { getGame } from "../../utils/system.ts";

export interface CutOffRowContext {
  id: string;
  name: string;
}

export interface SearchRowContext {
  name: string;
  /** Its Difficulty, and in a request who found it. */
  detail: string;
  isFound: boolean;
  status: string;
}

/** The context of `partials/card-search.hbs`. */
export interface CardSearchContext {
  rows: SearchRowContext[];
  /** Empty if nothing that was found is left to reveal. */
  revealLabel: string;
  /** Empty if nothing has been revealed. */
  undoLabel: string;
}

/** The creatures that walls cut off from the roller, and that the GM has not put back. */
export function prepareCutOffRows({ facts, candidates = [], amendments }: CheckRecord): CutOffRowContext[] {
  const creatures = [...(facts.cutOff ?? []), ...candidates.filter(({ cutOff }) => cutOff)];
  const rows = new Map(creatures.map(({ id, name }) => [id, { id, name }]));
  for (const { change } of getActiveAmendments(amendments)) if (change.kind === "restore") rows.delete(change.opponent);
  return [...rows.values()];
}

/** Null for a player, and if nothing was hidden near any roller of the card. */
export function prepareCardSearchContext(card: CardState): CardSearchContext | null {
  if (!getGame().user.isGM) return null;
  const byKey = new Map<string, { candidate: SearchCandidate; finders: string[] }>();
  for (const record of Object.values(card.checks)) {
    for (const { candidate, degree } of record.void ? [] : gradeSearch(record, record.candidates ?? [])) {
      const row = byKey.get(getCandidateKey(candidate)) ?? { candidate, finders: [] };
      if (degree === "success") row.finders.push(record.facts.roller.name);
      byKey.set(getCandidateKey(candidate), row);
    }
  }
  const revealed = listRevealedCandidates(card);
  if (byKey.size + revealed.length === 0) return null;
  const revealedKeys = new Set(revealed.map(getCandidateKey));
  const findCount = listUnrevealedFinds(card).length;
  return {
    rows: [...byKey].map(([key, { candidate, finders }]) => ({
      name: candidate.name,
      detail: formatList([
        candidate.difficulty === null
          ? localize("Stealth.OwnDifficulty")
          : localize("Ruling.Difficulty", { value: candidate.difficulty }),
        ...(card.request ? finders : []),
      ]),
      isFound: finders.length > 0,
      status: localize(
        revealedKeys.has(key) ? "Stealth.Revealed" : finders.length > 0 ? "Stealth.Found" : "Stealth.NotFound",
      ),
    })),
    revealLabel: findCount > 0 ? localize("Stealth.Reveal", { count: findCount }) : "",
    undoLabel: revealed.length > 0 ? localize("Stealth.UndoReveal") : "",
  };
}
