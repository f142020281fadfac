import { helpAlly } from "../../consequences/marks.ts";
import { getWorldRuleset } from "../../settings.ts";
import { UserFacingError, notifyUser } from "../../utils/errors.ts";
import { localize } from "../../utils/localization.ts";
import { getAllies } from "../../world/allies.ts";
import { findCreature, getTargetUuids } from "../../world/creatures.ts";
import { type SelectOption, formatRankName } from "../api/labels.ts";
import { openPrompt } from "./prompt-dialog.ts";

/** The context of `partials/help-fields.hbs`. */
interface HelpFieldsContext {
  hint: string;
  /** Each value is an actor's UUID. */
  allies: SelectOption[];
}

/** Lets `actor` take the Help action. Throws if it has no ally. */
export async function openHelpDialog(actor: Actor.Implementation): Promise<void> {
  const allies = getAllies(actor, getTargetUuids());
  if (allies.length === 0) throw new UserFacingError("NoAlly");
  const { helpRequires } = getWorldRuleset();
  await openPrompt<HelpFieldsContext>({
    title: localize("Help.Action"),
    document: actor,
    partial: "apt-help-fields",
    partialContext: {
      hint: helpRequires ? localize("Help.HintRank", { rank: formatRankName(helpRequires) }) : localize("Help.Hint"),
      allies: allies.map((ally) => ({ value: ally.actor.uuid, label: ally.name })),
    },
    submitLabel: localize("Help.Action"),
    async onSubmit(getControl) {
      const ally = getControl("ally").value;
      await helpAlly({ helper: actor.uuid, ally });
      notifyUser("info", localize("Help.Given", { name: findCreature(ally)?.name ?? "" }));
    },
  });
}
