/** Obstacles for the Kryx party of support/worlds/party.ts. */
import { createObstacle } from "../support/builders/items.ts";

export const LOCK = createObstacle("Vault door", {
  state: "found",
  approaches: {
    pick: { skill: "sleight-of-hand", use: "open-a-lock", difficulty: 18 },
    force: { label: "Force it", skill: "athletics", difficulty: 20, states: ["found", "broken"], retry: "each" },
  },
});

export const CLUE = createObstacle("Inscription", {
  approaches: {
    read: {
      skill: "athletics",
      difficulty: 15,
      secret: true,
      retry: "each",
      success: { text: "It names the third door." },
      partial: { text: "It names some door." },
      failure: { text: "It names the first door." },
    },
  },
});

export const TRAP = createObstacle("Dart trap", {
  state: "hidden",
  approaches: {
    spot: { skill: "perception", difficulty: 14, passive: true, success: { text: "Holes line the wall." } },
    dodge: {
      save: "reflex",
      difficulty: 13,
      failure: { text: "A dart hits.", damage: "3", condition: "prone", state: "triggered" },
    },
  },
});
