/** The prompt that lists what waits for a user while its card is out of view. */
import { createLocator } from "./locator.ts";

export const TASK_PROMPT_SELECTOR = ".apt-task-prompt";

export const getTaskPrompt = createLocator(TASK_PROMPT_SELECTOR);
export const getPromptTasks = createLocator(`${TASK_PROMPT_SELECTOR} .apt-task:visible`);
