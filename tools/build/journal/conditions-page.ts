import type { Condition } from "../../../src/rules/schemas/condition.ts";
import { createElement, renderHtml } from "./html.ts";

export function renderConditionsPage(conditions: readonly Condition[]): string {
  return renderHtml(
    conditions.map(({ name, description }) => [createElement("h2", name), createElement("p", description)]),
  );
}
