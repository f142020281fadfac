import { publishApi } from "./api.ts";
import { insertPreparedCard } from "./applications/chat/render-card.ts";
import { registerBabeleHooks } from "./hooks/babele.ts";
import { onInit } from "./hooks/init.ts";
import { onReady } from "./hooks/ready.ts";

// Listeners run in the order of their registration, and a module can register its own as soon as its script loads.
Hooks.on("renderChatMessageHTML", insertPreparedCard);
registerBabeleHooks();

Hooks.once("init", () => {
  onInit();
  publishApi();
});

Hooks.once("ready", onReady);
