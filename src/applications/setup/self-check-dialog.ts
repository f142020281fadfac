import { localize } from "../../utils/localization.ts";
import { SYSTEM_ID, getGame, getTemplatePath } from "../../utils/system.ts";
import { createActionHandlers, runUnlessBusy } from "../api/actions.ts";
import { MorphingApplicationMixin, type RenderContext, type RenderOptions } from "../api/morphing-application.ts";
import { type StepResult, formatReport, runSteps } from "./self-check-runner.ts";

const Base = MorphingApplicationMixin(foundry.applications.api.ApplicationV2);

interface StepResultContext {
  name: string;
  /** Empty if the step passed. */
  error: string;
  /** Empty if the step ran. */
  skipReason: string;
}

interface SelfCheckDialogContext extends RenderContext {
  results: StepResultContext[];
  /** Null until the last step has run. */
  summary: string | null;
  /** Null until the last step has run. */
  report: string | null;
}

/** Runs a smoke test of the system in the user's own Foundry, and shows the results. */
export class SelfCheckDialog extends Base {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-self-check`,
    classes: [SYSTEM_ID, "apt-self-check"],
    window: { title: "APTITUDE.SelfCheck.Title", icon: "fa-solid fa-stethoscope" },
    // A first secret check opens the recovery dialog. This position keeps its code out of a screenshot of the report.
    position: { width: 520, height: 600, left: 16 },
    actions: createActionHandlers<SelfCheckDialog>({
      runSelfCheck: (dialog) => runUnlessBusy(dialog.element, () => dialog.#runSelfCheck()),
      copyReport: (dialog) => getGame().clipboard.copyPlainText(formatReport(dialog.#results)),
    }),
  };

  static PARTS = { selfCheck: { template: getTemplatePath("dialogs/self-check") } };

  #results: StepResult[] = [];

  async #runSelfCheck(): Promise<void> {
    this.#results = [];
    for await (const result of runSteps()) {
      this.#results.push(result);
      await this.render();
    }
  }

  protected override async _prepareContext(options: RenderOptions): Promise<SelfCheckDialogContext> {
    const context = await super._prepareContext(options);
    const results = this.#results;
    const errorCount = results.filter(({ error }) => error).length;
    const isFinished = results.at(-1)?.id === "cleanUp";
    return {
      ...context,
      results: results.map(({ id, error, skipReason = "" }) => ({
        name: localize(`SelfCheck.Step.${id}`),
        error,
        skipReason,
      })),
      summary: isFinished
        ? localize(errorCount > 0 ? "SelfCheck.Failed" : "SelfCheck.Passed", { count: errorCount })
        : null,
      report: isFinished ? formatReport(results) : null,
    };
  }
}
