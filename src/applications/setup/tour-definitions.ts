/** Separate from tours.ts, because the windows that the tours open also start them. */
import { openInMainWindow } from "../../utils/compatibility.ts";
import { GmScreen } from "../gm-screen/gm-screen.ts";
import { findUserCharacterSheet } from "../sheets/actor-sheet.ts";
import type { TourDefinition } from "./tours.ts";

export const TOURS: readonly TourDefinition[] = [
  {
    id: "player",
    async openWindow() {
      const sheet = findUserCharacterSheet();
      if (!sheet) return undefined;
      sheet.skillListState.filter = "";
      await openInMainWindow(sheet);
      sheet.changeTab("skills", "main");
      return sheet.element;
    },
    steps: {
      roll: ".apt-skill-name",
      uses: ".apt-expand",
      dialog: "[data-action=configureCheck]",
      find: "[type=search]",
      state: ".apt-status-bar",
    },
  },
  {
    id: "gm",
    async openWindow() {
      const screen = (GmScreen.instance ??= new GmScreen());
      await openInMainWindow(screen);
      return screen.element;
    },
    steps: {
      grid: ".apt-grid",
      secret: ".apt-column-button",
      request: "[data-action=openRequestDialog]",
      todo: ".apt-todo",
      time: ".apt-time",
    },
  },
];
