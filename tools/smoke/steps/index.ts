import type { Step } from "../step.ts";
import { answerRequest, rollPublicCheck, rollSecretCheck } from "./checks.ts";
import { assertCleanConsole } from "./console.ts";
import { undoDamage } from "./ledger.ts";
import { exchangeKeys, searchFrames } from "./secrets.ts";
import { runSelfCheck } from "./self-check.ts";
import { changeAuthor, compareKeyOrder, probeRecipients } from "./server.ts";
import { minimizeSheet } from "./windows.ts";

/** In the order in which they run. The last two examine what the others produced, so add a step before them. */
export const STEPS: readonly Step[] = [
  { name: "Key exchange", run: exchangeKeys },
  { name: "Self-check", run: runSelfCheck },
  { name: "Public check", run: rollPublicCheck },
  { name: "Secret check", run: rollSecretCheck },
  { name: "Request", run: answerRequest },
  { name: "Damage and undo", run: undoDamage },
  { name: "Minimised sheet", run: minimizeSheet },
  { name: "Order of merged keys", run: compareKeyOrder },
  { name: "Change of author", run: changeAuthor },
  { name: "Socket recipients", run: probeRecipients },
  { name: "Secrets in the player's frames", run: searchFrames },
  { name: "Console", run: assertCleanConsole },
];
