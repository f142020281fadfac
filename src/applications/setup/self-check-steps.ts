/** The steps of the self-check. Each uses Foundry's API as the system does in play, and throws on a wrong result. */
import { getAuthorId } from "../../chat/authorship.ts";
import { foldLog } from "../../chat/fold-log.ts";
import { waitForDice } from "../../chat/pending-dice.ts";
import { getCardLog, isCardEmpty, requireCard } from "../../chat/read-card.ts";
import { applyRuling } from "../../checks/amend.ts";
import { type CheckOptions, createCheckConfig } from "../../checks/config.ts";
import { revealCard } from "../../checks/reveal.ts";
import { PUBLIC_READER } from "../../data/chat-message/card-log.ts";
import { unpackCard } from "../../data/chat-message/card-packing.ts";
import { type CardState, FIRST_SLOT, requireRecord } from "../../data/chat-message/card-state.ts";
import { CheckMessageData } from "../../data/chat-message/messages.ts";
import { CheckRoll } from "../../dice/check-roll.ts";
import { rollRemainingRows } from "../../requests/manage.ts";
import { postRequest } from "../../requests/post.ts";
import { gradeCheck } from "../../rules/grading/grade.ts";
import { RULESETS } from "../../rules/rulesets/index.ts";
import { getWorldRuleset } from "../../settings.ts";
import { createAddChangeData, createKeyDeletion } from "../../utils/compatibility.ts";
import { SYSTEM_ID, getGame } from "../../utils/system.ts";
import { prepareUserCheck } from "../../workflows/check-stages.ts";
import { getEffectKey } from "../../world/actor-adapter.ts";
import { getWorldCatalogue } from "../../world/catalogue.ts";
import { CheckDialog } from "../dialogs/check-dialog.ts";
import { RequestDialog } from "../dialogs/request-dialog.ts";
import { GmScreen } from "../gm-screen/gm-screen.ts";
import { assertEmbedRenders } from "./self-check-embed.ts";
import { type StepFixture, assertCondition } from "./self-check-fixture.ts";
import { LEDGER_STEPS } from "./self-check-ledger-steps.ts";

/** Renders `window`, asserts that it contains `selector`, and closes it. */
async function assertWindowRenders(window: unknown, selector: string): Promise<void> {
  const application = window as foundry.applications.api.ApplicationV2 | null;
  try {
    await application?.render({ force: true });
    assertCondition(application?.element.querySelector(selector), `a window with ${selector}`);
  } finally {
    await application?.close({ animate: false });
  }
}

/** Renders `message`, and returns the text of the element that matches `selector`. Throws if there is none. */
async function requireCardText(message: ChatMessage.Implementation, selector: string): Promise<string> {
  await waitForDice(message);
  const element = (await message.renderHTML()).querySelector(selector);
  assertCondition(element, `a card with ${selector}`);
  return element.textContent.trim();
}

/** The card as a client without keys reads it. */
function readPublicCard(message: ChatMessage.Implementation): CardState {
  assertCondition(message.system instanceof CheckMessageData, "a check message");
  return unpackCard(foldLog(getCardLog(message, message.system), PUBLIC_READER, () => undefined).tree);
}

async function rollAbilityCheck(
  { actor, trackDocument }: StepFixture,
  options: CheckOptions,
): Promise<{ message: ChatMessage.Implementation; total: number }> {
  const report = await actor.rollCheck({ ability: getWorldRuleset().abilities[0], targets: [], ...options });
  assertCondition(report && "message" in report, "the check to post a message");
  return { message: trackDocument(report.message), total: report.total };
}

/** By the id that the report and the language file use. */
export const STEPS = {
  skills(): void {
    for (const ruleset of RULESETS) {
      const catalogue = getWorldCatalogue(ruleset);
      assertCondition(
        catalogue.length > 0 && catalogue.every(({ name }) => !name.startsWith("APTITUDE.")),
        `named skills for ${ruleset.id}`,
      );
    }
  },

  async sheets({ actor, trackDocument }) {
    assertCondition(actor.prototypeToken.actorLink, "a linked token for a character");
    await assertWindowRenders(actor.sheet, ".apt-skill");
    await assertWindowRenders(
      trackDocument(await Actor.implementation.create({ name: actor.name, type: "npc" })).sheet,
      ".apt-skill",
    );
    for (const type of ["skill", "gear"] as const)
      await assertWindowRenders(
        trackDocument(await Item.implementation.create({ name: actor.name, type }, { parent: actor })).sheet,
        ".apt-item-header",
      );
  },

  async windows({ actor }) {
    await assertWindowRenders(
      new CheckDialog(actor, createCheckConfig(actor, { initiative: true }), () => undefined),
      ".apt-odds",
    );
    await assertWindowRenders(new RequestDialog({}), ".apt-submit-bar");
    if (!GmScreen.instance?.rendered) await assertWindowRenders(new GmScreen(), ".apt-column-button");
  },

  async actors({ actor }) {
    const { id, conditions } = getWorldRuleset();
    const getBonus = (): number => prepareUserCheck(actor, createCheckConfig(actor, { initiative: true })).bonus;
    const baseBonus = getBonus();
    await actor.createEmbeddedDocuments("ActiveEffect", [
      { name: actor.name, ...createAddChangeData(getEffectKey("bonus", "all"), "3") },
    ]);
    assertCondition(getBonus() === baseBonus + 3, "an Active Effect to add 3");
    await actor.update({ [`system.${id}.pins.a:b`]: true });
    assertCondition(actor.creature.getTraining(getWorldRuleset()).pins["a:b"], "a new key to be saved");
    const condition = conditions[0]?.id ?? "";
    for (const level of [1, 0]) {
      await actor.setConditionLevel(condition, level);
      assertCondition(
        actor.getConditionLevel(condition) === level && actor.statuses.has(condition) === level > 0,
        `${condition} at level ${level}`,
      );
    }
    await actor.update(createKeyDeletion(`system.${id}.pins`, "a:b"));
    assertCondition(!("a:b" in actor.creature.getTraining(getWorldRuleset()).pins), "a key to be deleted");
  },

  async public(fixture) {
    const { message, total } = await rollAbilityCheck(fixture, {
      visibility: "public",
      secret: false,
      advantage: [""],
    });
    // The message stores no Roll for an NPC, so the check's dice are rolled again to compare the two totals.
    const { facts } = requireRecord(requireCard(message), FIRST_SLOT);
    const roll = await CheckRoll.fromSnapshot(facts).evaluate({ allowInteractive: false });
    const expectedTotal = gradeCheck({ facts, faces: roll.faces, amendments: {} }).total;
    assertCondition(roll.total === expectedTotal, `Foundry's total to be ${expectedTotal}`);
    assertCondition(await requireCardText(message, ".apt-total"), "a total on the card");
    await applyRuling({
      message: message.id ?? "",
      slot: FIRST_SLOT,
      change: { kind: "difficulty", value: total, veiled: true },
    });
    assertCondition(
      gradeCheck(requireRecord(requireCard(message), FIRST_SLOT)).margin === 0,
      "the card to take a Difficulty",
    );
    assertCondition(
      requireRecord(readPublicCard(message), FIRST_SLOT).facts.difficulty === null,
      "the public card to omit the Difficulty",
    );
  },

  async secret(fixture) {
    const { message, total } = await rollAbilityCheck(fixture, { secret: true });
    assertCondition(
      isCardEmpty(readPublicCard(message)) && message.blind && message.whisper.length > 0,
      "an encrypted blind whisper",
    );
    assertCondition(
      message.rolls.length === 0 && !JSON.stringify(message.toObject()).includes('"faces"'),
      "no dice in plaintext",
    );
    await requireCardText(message, ".apt-secret-card .apt-total");
    await revealCard({ message: message.id ?? "", what: "all", to: "everyone" });
    assertCondition(
      gradeCheck(requireRecord(readPublicCard(message), FIRST_SLOT)).total === total,
      "the same dice once revealed",
    );
  },

  async cards({ actor, trackDocument }) {
    const message = trackDocument(
      await postRequest({
        ability: getWorldRuleset().abilities[0],
        actors: [actor],
        mode: "group",
        difficulty: 10,
        visibility: "public",
      }),
    );
    await rollRemainingRows({ message: message.id });
    await requireCardText(message, ".apt-row-total");
    for (const [type, selector] of [
      ["ask", ".apt-status"],
      ["answer", ".apt-multiline"],
    ] as const) {
      const data = {
        type,
        whisper: [getGame().user.id],
        content: "<p></p>",
        system: type === "ask" ? { state: "rolled" } : { title: "", text: "", check: "" },
      };
      await requireCardText(
        trackDocument(await ChatMessage.implementation.create(data as ChatMessage.CreateData)),
        selector,
      );
    }
  },

  async log({ trackDocument }) {
    const { user, users } = getGame();
    const source = { type: "check" as const, whisper: [user.id], content: "<p></p>", system: { log: { z: {} } } };
    const message = trackDocument(await ChatMessage.implementation.create(source));
    for (const id of ["m", "a"]) await message.update({ system: { log: { [id]: { id } } } }, { diff: false });
    assertCondition(message.system instanceof CheckMessageData, "a check message");
    assertCondition(Object.keys(message.system.entries).join() === "z,m,a", "entries in the order of their writes");
    const other = users.find(({ isSelf }) => !isSelf);
    if (!other) return;
    await message.update({ author: other.id });
    assertCondition(getAuthorId(message) === other.id, "a GM to be able to change a message's author");
  },

  ...LEDGER_STEPS,
  async embeds({ actor: { name }, trackDocument }) {
    const data = { name, type: "obstacle", system: { state: "hidden" } } as const;
    await assertEmbedRenders(trackDocument(await Item.implementation.create(data)));
  },

  async links() {
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
      `[[/check ${getWorldRuleset().abilities[0] ?? ""} 15]]`,
    );
    assertCondition(html.includes(`${SYSTEM_ID}-link`) && !html.includes("disabled"), "a check link");
  },

  async packs() {
    for (const name of RULESETS.flatMap(({ id }) =>
      ["skills", "conditions", "gear", "actors", "rules"].map((kind) => `${id}-${kind}`),
    )) {
      const pack = getGame().packs.get(`${SYSTEM_ID}.${name}`);
      assertCondition(pack, `the compendium ${name}`);
      const [documents, index] = [await pack.getDocuments(), await pack.getIndex()];
      assertCondition(documents.length > 0 && documents.length === index.size, `${name} to be readable`);
    }
  },
} satisfies Record<string, (fixture: StepFixture) => Promise<void> | void>;
