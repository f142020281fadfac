import type { Ruleset } from "../../rules/rulesets/ruleset.ts";
import { formatSigned, localize } from "../../utils/localization.ts";

export function formatAttitudeName(id: string): string {
  return localize(`Attitude.Step.${id}`);
}

/** A shift that spans the whole scale is named by the step at which it ends. */
export function formatAttitudeShift({ attitudes }: Ruleset, steps: number): string {
  const finalAttitude = Math.abs(steps) >= attitudes.length - 1 ? attitudes.at(steps < 0 ? 0 : -1) : undefined;
  return finalAttitude
    ? localize("Attitude.Become", { name: formatAttitudeName(finalAttitude.id) })
    : localize("Attitude.Shift", { steps: formatSigned(Math.round(steps)) });
}
