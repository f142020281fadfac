import { getFormulaTraits } from "../validation/formula.ts";
import type { Outcome } from "./outcome.ts";
import type { Grading, Mechanics } from "./use.ts";

type FormulaSource = Grading & Partial<Mechanics>;

/** Returns every outcome of `use` and of its follow-ups, each with its field path. */
export function listOutcomes({ outcomes, followUps }: FormulaSource): [field: string, outcome: Outcome][] {
  return [
    ...outcomes.map((outcome): [string, Outcome] => [`outcomes.${outcome.id}`, outcome]),
    ...followUps.flatMap((followUp) =>
      followUp.outcomes.map((outcome): [string, Outcome] => [
        `followUps.${followUp.id}.outcomes.${outcome.id}`,
        outcome,
      ]),
    ),
  ];
}

function* iterateFormulaFields(use: FormulaSource): Generator<[field: string, formula: string | undefined]> {
  yield ["automatic", use.automatic];
  yield ["difficulty", use.difficulty];
  yield ["opposed.maxLarger", use.opposed?.maxLarger];
  yield ["opposed.when", use.opposed?.when];
  yield ["limit.times", use.limit?.times];
  yield ["limit.when", use.limit?.when];
  for (const input of use.inputs) yield [`inputs.${input.id}.default`, input.default];
  for (const { id, when } of use.ladders) yield [`ladders.${id}.when`, when];
  for (const circumstance of use.circumstances ?? []) {
    yield [`circumstances.${circumstance.id}.default`, circumstance.default];
    yield [`circumstances.${circumstance.id}.value`, circumstance.value];
  }
  for (const { id, when, difficulty } of use.followUps) {
    yield [`followUps.${id}.when`, when];
    yield [`followUps.${id}.difficulty`, difficulty];
  }
  for (const [field, { when, values, consequences }] of listOutcomes(use)) {
    yield [`${field}.when`, when];
    for (const [name, formula] of Object.entries(values)) yield [`${field}.values.${name}`, formula];
    for (const [index, consequence] of consequences.entries()) {
      const consequencePath = `${field}.consequences.${index}`;
      if (consequence.type === "condition") yield [`${consequencePath}.change`, consequence.change];
      if (consequence.type === "attitude") yield [`${consequencePath}.steps`, consequence.steps];
      if (consequence.type === "spend") yield [`${consequencePath}.uses`, consequence.uses];
      if (consequence.type === "mark") yield [`${consequencePath}.value`, consequence.value];
      if (consequence.type === "mark") yield [`${consequencePath}.gives.times`, consequence.gives?.times];
    }
  }
}

export function listFormulas(use: FormulaSource): [field: string, formula: string][] {
  return [...iterateFormulaFields(use)].filter((entry): entry is [string, string] => entry[1] !== undefined);
}

/** Returns the trait names that the formulas of `use` read. A snapshot stores only these traits. */
export function getReferencedTraits(use: FormulaSource): Record<"self" | "target" | "targets", string[]> {
  const traitPaths = [...new Set(listFormulas(use).flatMap(([, formula]) => [...getFormulaTraits(formula)]))].map(
    (path) => path.split("."),
  );
  const getTraitNames = (objectName: string): string[] =>
    traitPaths.flatMap(([prefix, name = ""]) => (prefix === objectName ? name : []));
  return { self: getTraitNames("self"), target: getTraitNames("target"), targets: getTraitNames("targets") };
}
