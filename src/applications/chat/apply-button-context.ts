/** The parts that every card with damage or healing shares: its dice, and the button that applies it. */
import type { RolledDice } from "../../rules/grading/amendments.ts";
import { formatNumber, localize } from "../../utils/localization.ts";

/** The context of `partials/rolled-dice.hbs`. */
export interface RolledDiceContext {
  formula: string;
  faces: number[];
  total: string;
}

interface ScaleButtonContext {
  scale: number;
  symbol: string;
  /** The accessible name. */
  label: string;
  isPressed: boolean;
}

/** The context of `partials/apply-button.hbs`. */
export interface ApplyButtonContext {
  label: string;
  /** A click reverts it. */
  isApplied: boolean;
  /** It is applied, and too old to undo. */
  isFinal: boolean;
  /** The buttons that apply half or double. May be empty. */
  scales: ScaleButtonContext[];
  outcomeId?: string;
  /** The opponent whose row has the button, or "" for the whole check. */
  opponentId?: string;
}

export function formatDiceFormula(formula: string): string {
  return formula.replaceAll("*", "×");
}

/**
 * Null if the dice are not rolled yet, or if the formula is a constant or hidden.
 * @param definedFormula Shown if `dice` has no formula of its own.
 */
export function prepareRolledDice(dice: RolledDice | undefined, definedFormula = ""): RolledDiceContext | null {
  const formula = dice?.formula || definedFormula;
  return dice && /d/i.test(formula)
    ? { formula: formatDiceFormula(formula), faces: dice.faces, total: formatNumber(dice.total) }
    : null;
}

export interface ApplyButtonOptions {
  label: string;
  /** Defaults to `label` after "Undo". */
  undoLabel?: string;
  isApplied: boolean;
  isFinal?: boolean;
  /** The factor with which it is applied. */
  scale: number;
  canScale: boolean;
}

export function prepareApplyButton({
  label,
  undoLabel,
  isApplied,
  isFinal = false,
  scale,
  canScale,
}: ApplyButtonOptions): ApplyButtonContext {
  const scales = [
    { scale: 0.5, symbol: "½", label: localize("Consequence.Half") },
    { scale: 2, symbol: "×2", label: localize("Consequence.Double") },
  ];
  const appliedLabel = isFinal
    ? localize("Consequence.Final", { label })
    : (undoLabel ?? localize("Consequence.Undo", { label }));
  return {
    label: isApplied ? appliedLabel : label,
    isApplied,
    isFinal,
    scales:
      canScale && !isFinal
        ? scales.map((button) => ({ ...button, isPressed: isApplied && button.scale === scale }))
        : [],
  };
}
