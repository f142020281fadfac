/**
 * Every release must open `format-1-full.json`. These tests assert only on what users see and on the public API, so
 * they must pass unchanged after a refactoring or a migration. `tests/fixtures/generator/` has each card's dice.
 */
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { type TestHarness, expect, test } from "../support/harness.ts";
import { getButton } from "../support/pages/controls.ts";
import { enterRecoveryCode, openRecoveryDialog } from "../support/pages/recovery-dialog.ts";

const { recoveryCode, messageIds, world } = JSON.parse(
  readFileSync(new URL("../../fixtures/format-1-full.json", import.meta.url), "utf8"),
);

/** A substring of a message's visible text, a pattern for that text, or null if the message is not shown. */
type ExpectedText = string | RegExp | null;

interface ExpectedMessage {
  gm: ExpectedText;
  ana: ExpectedText;
  ben: ExpectedText;
  /** The GM needs the recovery code to read it. */
  encrypted?: boolean;
}

function showToAll(text: ExpectedText): ExpectedMessage {
  return { gm: text, ana: text, ben: text };
}

function showToGm(gm: ExpectedText): ExpectedMessage {
  return { gm, ana: null, ben: null, encrypted: true };
}

function showToAna(ana: ExpectedText): ExpectedMessage {
  return { gm: null, ana, ben: null };
}

function showToBen(ben: ExpectedText): ExpectedMessage {
  return { gm: null, ana: null, ben };
}

function showRedacted(gm: ExpectedText, ana: ExpectedText, ben = ana): ExpectedMessage {
  return { gm, ana, ben, encrypted: true };
}

/** By the labels of `messageIds`. A check reads: title, total, verdict, Difficulty, dice, modifiers, outcomes. */
const EXPECTED_MESSAGES: Record<string, ExpectedMessage> = {
  // Secret checks and reveals
  secret: showToGm(/Ana Insight Discern intent 15 Reaches Medium 7 6 .* The ferryman is lying\./),
  rolledAsk: showToAna("Insight – Discern intent The GM has the result."),
  answer: { ...showToAll("Insight – Discern intent The ferryman is lying."), ben: null },
  blind: showToGm(/Ben Nimbleness 12 Partial success Difficulty 15, margin −3 .* Told aloud/),
  blindAsk: showToBen("Nimbleness The GM has the result."),
  diceToRoller: showRedacted("7 Failure Difficulty 14, margin −7", "Perception 7 The GM knows how it went 2 3", null),
  diceToAll: showRedacted("11 Partial success Difficulty 14, margin −3", "Perception 11 The GM knows how it went 4 5"),
  revealedToRoller: showRedacted(/15 Success .* Revealed to the roller/, "15 Success Difficulty 14, margin +1", null),
  revealedToAll: showRedacted(/19 Success .* Revealed to everyone/, "19 Success Difficulty 14, margin +5 8 9"),
  shownNumbers: showRedacted(/15 Success .* Revealed to everyone/, "15 Success Difficulty 13, margin +2 6 6 Strength"),
  private: { ...showToAll("Strength 14 Success Difficulty 10, margin +4"), ben: /rolled privately \D*$/ },
  self: { ...showToAll(/rolled privately \D*$/), ana: "Initiative 15 Initiative 9 4 Dexterity +2" },
  blindManeuver: showToGm("Weapons (Swords) Sword, Use a maneuver 11 Near miss Difficulty 12, margin −1"),
  blindManeuverAsk: showToAna("Weapons (Swords) – Use a maneuver The GM has the result."),
  blindFollowUp: showToGm("Fortitude save against exhaustion 7 Failure Difficulty 12, margin −5"),
  blindFollowUpAsk: showToAna("Fortitude save The GM has the result."),
  blindSave: showToGm("Ana Will save 19 Success Difficulty 10, margin +9"),
  blindSaveAsk: showToAna("Will save The GM has the result."),
  blindInitiative: showToGm("Ana Initiative 12 Initiative 2 8"),
  blindInitiativeAsk: showToAna("Initiative The GM has the result."),
  blindContest: showToGm("Athletics against Brawn Ana 15 Success Guard 8 Loses"),
  blindContestAsk: showToAna("Athletics The GM has the result."),

  // Kryx amendments and consequences
  boostedBefore: showToAll(/19 Success Difficulty 15, margin \+4 .*2 dropped 6 7 .* Help from Ben .*Boost Rope \+1/),
  rerolled: showToAll(/20 Success Difficulty 15, margin \+5 .*8 7 .* The first dice were 1, 2\./),
  partialDenied: showRedacted("13 Failure Difficulty 16, margin −3", "Athletics 13 Failure 4 4"),
  partialGranted: showRedacted("10 Partial success Difficulty 20, margin −10", "Nimbleness 10 Partial success 2 3"),
  stacked: showToAll(/Swim 22 Success Difficulty 20, margin \+2 .*9 1 dropped 8 .* Hours swum: 2/),
  told: showRedacted(/Persuade 12 .* even at a small cost or risk/, /Persuade 12 .* even at a small cost or risk/),
  diversion: showToAll(/Diversion 14 Success .* vs Guard Insight 11 Success Distracted/),
  struck: {
    ...showToAll(/Diversion 16 The GM knows how it went 8 8 (?!.*(Guard|Lurker))/),
    gm: /16 Success Beats 2 of 2 .* vs Guard Insight 14 Success Distracted\. vs Lurker Insight 14 Success/,
  },
  attack: showToAll(/Sword, Attack 20 Success 8 6 .* vs Captain Defense Value 12 Success Hit\./),
  grapple: showToAll(/Grapple 20 Failure Beats 1 of 2 .* vs Guard Brawn 13 Success .* vs Giant Too large Failure/),
  aimed: showToAll(/Staunch bleeding 17 Success Difficulty 15, margin \+2 .* Target: Ben .*Bleeding drops by 3/),
  treatedWounds: showToAll("Treat wounds No roll needed Target: Ben"),
  treatedDisease: showToAll("Treat disease No roll needed Target: Captain"),
  assured: showRedacted(
    /Outrun 9 Success The current is with you .* Good omen \+1 .* vs Lurker Perception 9 Success You are 40 m ahead/,
    /Outrun 9 Success The current is with you .* Bonus \+1 .* Fog Under way vs Guard Success You are 40 m ahead/,
  ),
  followUp: showToAll("Nimbleness Keep your footing 12 Success Difficulty 12, margin +0"),

  // Kryx requests
  closedRequest: showRedacted(
    "Difficulty 14 (hidden) The group succeeds 1 of 1 succeeded; needs 1 Ana 16 Success Ben",
    "The cliff Athletics Ana Rolled Ben Only GMs see the results.",
  ),
  opposedRequest: showToAll(/The door Brawn against Brawn Ana 16 Success .*Guard Loses/),
  silentRequest: showToGm("Lore (Vampires), Intelligence, or Will save Difficulty 12 (hidden) Ana 14 Success"),
  abandonedRequest: showRedacted("Difficulty 17 (hidden) Ana Ben 17 Success", "Nimbleness Ana Ben 17 Success"),
  restartedRequest: showRedacted("Difficulty 17 (hidden) Ana Ben 17 Success", "Nimbleness Ana Ben 17 Success"),

  // Graded and Ashfall checks
  ladder: showToAll("Athletics 17 Strong Band 5 of 8 11 Strength +3 Proficient +3 You can climb a rope"),
  secretLadder: showToGm("Ana History 2 Blank Band 2 of 8 3 Intelligence −1 You remember nothing that matters."),
  secretLadderAsk: showToAna("History The GM has the result."),
  elapsed: showToAll(/Gather Information 17 Success Difficulty 15, margin \+2 .* 1d4: 2/),
  jammed: showToAll(/Pick Lock 8 Failure Difficulty 15, margin −7 .* Vault door .*The lock jams/),
  doomed: showToAll("Pick Lock 24 Failure No thieves' tools"),
  healed: showToAll(/Emergency Field Medicine 17 Success Difficulty 15, margin \+2 .* 2d6 \+ 2: 9/),
  recovery: showToAll("Accelerate Recovery 22 Success Difficulty 20, margin +2"),
  foraged: showToAll(/Forage 15 Success Difficulty 12, margin \+3 .* 1d4: 3/),
  approach: showToAll("Optimal Approach 15 Success Difficulty 14, margin +1"),
  untrained: showToAll("Identify Tech 9 Failure Difficulty 10, margin −1"),
  capped: showToAll(/26 Success .* Urban Camouflage \+2 Soft boots \+2 does not stack Capped at \+18 −3/),
  blinded: showToAll("Perception 19 Failure 19 Wisdom +0 Fails: Blinded"),

  // Ashfall requests
  feint: showToAll(/Feint against Insight Ana 19 Success .*Guard 6 Loses/),
  ruledFailure: showToAll(/Threaten against Insight or Will save Ana 22 Failure .*Guard 4 Holds/),
  openContest: { ...showToAll("Ana 14 Ben Roll Cy Skipped"), ana: "Ana 14 Ben Waiting Cy Skipped" },
  plainRequest: showRedacted(
    "Difficulty 13 (hidden) Ana 14 Success Ben Roll Cy Skipped Lurker 7 Failure",
    /The rope bridge Acrobatics Ana 14 Success Ben Waiting Cy Skipped$/,
    /The rope bridge Acrobatics Ana 14 Success Ben Roll Cy Skipped$/,
  ),
  privateRequest: showRedacted(
    /Difficulty 19 \(hidden\) .* 0 of 2 succeeded; needs 1 Ana 17 Failure Ben Roll/,
    "Past the watch Stealth Ana 17 Failure Ben Waiting",
    "Past the watch Stealth Ana Rolled Ben Roll",
  ),
  extendedRequest: showToAll("Athletics 3 rolls each Difficulty 12 Ben 14 1 passed, 2 to go"),
  togetherRequest: showToAll(/The portcullis Athletics Difficulty 20 Ana Waiting .*Ben Helping/),
  endedChallenge: {
    ...showToAll(/Difficulty 10 Full success .* Successes: 1 of 1 Failures: 0 of 1 Round 1 Ana Ben 12 Success/),
    encrypted: true,
  },
  openChallenge: showRedacted(
    /Difficulty 15 \(hidden\) Successes: 3 of 5 Failures: 1 of 3 .* Round 2 .* Ana Waiting 21 ×2 .* Used a feature 8/,
    /Acrobatics or Survival Successes: 3 of 5 Failures: 1 of 3 Complication from Ben The rope snaps\. Round 2/,
  ),

  // Asks. The players' text is from before a GM joins, and the GM's from after the waiting ones are rolled.
  refusedAsk: showToBen("Deception – Feint The GM has not allowed it."),
  approvalAsk: {
    ...showToBen("Accelerate Recovery Waiting for the GM's leave."),
    gm: "Accelerate Recovery Asks to try this anyway. This use needs the rank Proficient. It is aimed at Ana.",
  },
  waitingRequest: {
    ...showToAll("The fumes Fortitude save 3 rolls each Difficulty 11 Ana Waiting"),
    gm: /The fumes Fortitude save 3 rolls each Difficulty 11 Ana \D+ \d+ \d+ \d+ Ben Waiting/,
  },
  waitingRowAsk: showToAna("Fortitude save Waiting: it will be rolled when a GM joins."),
  waitingAsk: showToAna("Survival Waiting: it will be rolled when a GM joins."),
};

const MISSING_KEY_TEXT = "This browser does not have the key to this card's secrets.";

function getMessage(page: Page, label: string) {
  return page.locator(`.chat-log [data-message-id="${messageIds[label]}"]`);
}

function getLastMessage(page: Page) {
  return page.locator(".chat-log [data-message-id]").last();
}

async function expectText(locator: Locator, expected: ExpectedText, description?: string) {
  if (expected === null) return expect(locator, description).toBeHidden();
  const assertion = expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " ").trim(), description);
  return assertion.toMatch(expected);
}

async function expectMessages(page: Page, getExpected: (message: ExpectedMessage) => ExpectedText) {
  for (const [label, message] of Object.entries(EXPECTED_MESSAGES))
    await expectText(getMessage(page, label), getExpected(message), label);
}

async function unlockWorld(harness: TestHarness, gm: Page) {
  await openRecoveryDialog(gm);
  await enterRecoveryCode(gm, recoveryCode);
  await expect(getButton(gm, "Enter the recovery code")).toHaveCount(0);
  await harness.waitForIdle();
}

async function joinAsGm(harness: TestHarness) {
  const gm = await harness.joinAs("Gamemaster");
  await unlockWorld(harness, gm);
  return gm;
}

/** Expands a check's "Rulings", and undoes the amendment called `name`. */
async function undoAmendment(message: Locator, name: string) {
  const button = getButton(message, `Undo: ${name}`);
  if (await button.isHidden()) await message.getByText("Rulings", { exact: true }).click();
  await button.click();
  await expect(button).toHaveCount(0);
}

async function undoConsequence(message: Locator, name: string) {
  await getButton(message, `Undo: ${name}`).click();
  await expect(message.getByRole("button", { name, pressed: false })).toBeVisible();
}

/** The UUID of the actor called `name`. A token on the scene takes precedence over a world actor. */
function getUuid(page: Page, name: string): Promise<string> {
  return page.evaluate((key) => (game.scenes.active.tokens.getName(key)?.actor ?? game.actors.getName(key)).uuid, name);
}

async function getCharacter(page: Page, name: string) {
  return page.evaluate(
    async (uuid) => {
      const { health, conditions, marks } = game.aptitude.characterOf(await foundry.utils.fromUuid(uuid));
      return { health, conditions, marks: marks.map(({ label }) => label) };
    },
    await getUuid(page, name),
  );
}

async function prepareCheck(page: Page, name: string, options: object) {
  return page.evaluate(
    async (args) => {
      const actor = await foundry.utils.fromUuid(args.uuid);
      const { bonus, passive, formula, secret, odds } = game.aptitude.checkFor(actor, args.options);
      return { bonus, passive, formula, secret, odds };
    },
    { uuid: await getUuid(page, name), options },
  );
}

/** Rolls for the actor called `name`. Resolves to the result, or to `{ error }` if the check is rejected. */
async function rollCheck(harness: TestHarness, page: Page, name: string, options: object, dice: number[] = []) {
  await harness.setDiceResults(page, dice);
  return page.evaluate(
    (args) =>
      game.actors
        .getName(args.name)
        .rollCheck(args.options)
        .then(
          ({ total, degree, margin }) => ({ total, degree, margin }),
          ({ message }) => ({ error: message }),
        ),
    { name, options },
  );
}

async function openSheet(page: Page, name: string) {
  await page.evaluate(async (key) => void (await game.actors.getName(key).sheet.render({ force: true })), name);
  return page.locator(".application", { has: page.getByRole("textbox", { name: "Health", exact: true }) });
}

async function changeRuleset(gm: Page, id: string) {
  await gm.evaluate(async (value) => void (await game.settings.set("aptitude", "ruleset", value)), id);
}

test.beforeEach(({ harness }) => harness.restoreWorld(JSON.stringify(world)));

test("each player sees their part of every message, and the hotbar macro rolls", async ({ harness }) => {
  expect(Object.keys(EXPECTED_MESSAGES).toSorted()).toEqual(Object.keys(messageIds).toSorted());
  const [ana, ben] = await Promise.all([harness.joinAs("Player 1"), harness.joinAs("Player 2")]);
  await expectMessages(ana, (message) => message.ana);
  await expectMessages(ben, (message) => message.ben);

  // Within an hour of the saved requests' timestamps, the click would answer one of them.
  await ana.clock.setFixedTime("2100-01-01");
  await harness.setDiceResults(ana, [7]);
  await ana.locator('#hotbar [data-slot="1"]').click();
  await expectText(getLastMessage(ben), /Athletics 16 .* 7 Might \+3 Expert \+6/);
});

test("the GM reads every message once the recovery code is entered, and waiting asks are rolled", async ({
  harness,
}) => {
  const gm = await harness.joinAs("Gamemaster");

  await expectMessages(gm, (message) => (message.encrypted ? MISSING_KEY_TEXT : message.gm));
  await unlockWorld(harness, gm);
  await expectMessages(gm, (message) => message.gm);

  await expect(getMessage(gm, "told").getByLabel("Attitude").getByRole("option", { selected: true })).toHaveText(
    "Friendly",
  );
  await expect(getMessage(gm, "openChallenge").getByLabel("Complication from Ben")).toHaveValue("The rope snaps.");
  // The dice of the waiting asks are random, since they are rolled during launch.
  await expectText(getLastMessage(gm), /Ana Survival \d+ .* Wisdom \+2 Proficient \+3 Old map \+1/);
});

test("open requests accept rolls, the approval can be given, and the request macro runs", async ({ harness }) => {
  const gm = await joinAsGm(harness);
  const ben = await harness.joinAs("Player 2");
  /** The GM's client rolls the dice of a request, whoever clicks. */
  const clickRoll = async (page: Page, label: string, name: string, dice: number[]) => {
    await harness.setDiceResults(gm, dice);
    await getButton(getMessage(page, label), name).click();
  };

  await clickRoll(ben, "plainRequest", "Roll Acrobatics for Ben", [6]);
  await expectText(getMessage(ben, "plainRequest"), /Acrobatics Ana 14 Success Ben 12 Failure Cy Skipped$/);

  // Agility +3, and +2 from the mark of Optimal Approach.
  await clickRoll(ben, "privateRequest", "Roll Stealth for Ben", [14]);
  await expectText(getMessage(ben, "privateRequest"), "Stealth Ana Rolled Ben 19 Success");
  await expectText(getMessage(gm, "privateRequest"), "The group succeeds 1 of 2 succeeded");

  await clickRoll(ben, "extendedRequest", "Roll all", [7, 8]);
  await expectText(getMessage(ben, "extendedRequest"), "Ben Success 14 11 12");

  await clickRoll(ben, "openContest", "Roll Athletics for Ben", [9]);
  await expectText(getMessage(ben, "openContest"), /Ana 14 Success .*Ben 13 Loses/);

  // Ben's help gives advantage.
  await clickRoll(gm, "togetherRequest", "Lead with Athletics for Ana", [3, 11]);
  await expectText(getMessage(ben, "togetherRequest"), "Ana 20 Success");

  await clickRoll(gm, "openChallenge", "Roll Survival for Ana", [10]);
  await expectText(getMessage(ben, "openChallenge"), "Successes: 4 of 5 Failures: 1 of 3");
  await getButton(getMessage(gm, "openChallenge"), "Next round").click();
  await clickRoll(ben, "openChallenge", "Roll Navigation for Ben", [15]);
  await expectText(getMessage(ben, "openChallenge"), /Partial success .* Successes: 5 of 5 Failures: 1 of 3/);

  await clickRoll(gm, "approvalAsk", "Allow and roll", [19]);
  await expectText(getLastMessage(ben), /Accelerate Recovery 19 Failure Difficulty 20, margin −1 .* Target: Ana/);
  await expect(getMessage(ben, "approvalAsk")).toBeHidden();

  await gm.evaluate(async () => void (await game.macros.getName("Past the watch").execute()));
  await expectText(getLastMessage(gm), /Past the watch Stealth Difficulty 19 \(hidden\) .*Ana Roll Ben Roll Roll for/);
  await expectText(getLastMessage(ben), /Group check Past the watch Stealth Ana Waiting Ben Roll$/);
});

test("applied consequences and amendments can be undone", async ({ harness }) => {
  const gm = await joinAsGm(harness);
  const getCard = (label: string) => getMessage(gm, label);

  // `health` is the fraction of the maximum.
  expect(await getCharacter(gm, "Captain")).toEqual({ health: 9 / 16, conditions: {}, marks: ["Treated for disease"] });
  await undoConsequence(getCard("attack"), "7 damage");
  await undoConsequence(getCard("treatedDisease"), "Treated for disease");
  expect(await getCharacter(gm, "Captain")).toEqual({ health: 1, conditions: {}, marks: [] });

  expect((await getCharacter(gm, "Guard")).conditions).toEqual({ grappled: 1 });
  await undoConsequence(getCard("grapple"), "Grappled");
  await expect.poll(async () => (await getCharacter(gm, "Guard")).conditions).toEqual({});

  expect(await getCharacter(gm, "Ben")).toMatchObject({ health: 15 / 20, conditions: { bleeding: 1 } });
  await undoAmendment(getCard("healed"), "the roll of 9");
  await undoConsequence(getCard("aimed"), "Bleeding −3");
  await undoConsequence(getCard("treatedWounds"), "Wounds treated, Use Healer's Kit");
  await undoConsequence(getCard("recovery"), "Tended for Exhaustion");
  await expect
    .poll(() => getCharacter(gm, "Ben"))
    .toEqual({
      health: 6 / 20,
      conditions: { bleeding: 4 },
      marks: ["Had Emergency Field Medicine", "Accelerated recovery", "Optimal Approach"],
    });

  for (const [label, amendment, expected] of [
    ["partialDenied", "partial denied", "13 Partial success Difficulty 16, margin −3"],
    ["partialDenied", "Difficulty 16", "13 Reaches Easy"],
    ["partialGranted", "partial granted", "10 Failure Difficulty 20, margin −10"],
    ["aimed", "Target: Ben", "Bleeding drops by 3. Apply to my target"],
    ["told", "Attitude", /Persuade 12 (?!.*small cost)/],
    ["struck", "Captain struck off", /Beats 3 of 3 .* vs Captain Insight 14 Success/],
    ["ruledFailure", "They have nothing to lose", /Ana 22 Success .* Guard 4 Loses/],
    ["elapsed", "2 hours passing", "Let 2 hours pass"],
  ] as const) {
    await undoAmendment(getCard(label), amendment);
    await expectText(getCard(label), expected, label);
  }
  await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBe(0);

  // Only the Kryx sheet shows the pool.
  await changeRuleset(gm, "kryx");
  const sheet = await openSheet(gm, "Ana");
  const pool = sheet.getByRole("textbox", { name: "Ki or stamina", exact: true });
  await expect(pool).toHaveValue("4");
  await undoAmendment(getCard("rerolled"), "Boost");
  await expectText(getCard("rerolled"), "Athletics 8 Failure Difficulty 15, margin −7");
  await expect(pool).toHaveValue("7");

  await getButton(sheet, "Gear and effects").click();
  await expectText(sheet, /Healer's Kit .*7 of 10 uses .*Rations .*×5/, "undoing the treatment returned its charge");
  await undoConsequence(getCard("foraged"), "Add 3 to Rations");
  await expectText(sheet, /Healer's Kit .*7 of 10 uses .*Rations .*×2/);

  // The restarted card's Boost was paid on the first card, so Ben has paid for one Boost and not two.
  await getButton(sheet, "Close Window").press("Enter");
  await expect(sheet).toHaveCount(0);
  await openSheet(gm, "Ben");
  await expect(pool).toHaveValue("2");
});

test("marks and settings take effect", async ({ harness }) => {
  const gm = await joinAsGm(harness);
  const roll = (name: string, options: object, dice?: number[]) => rollCheck(harness, gm, name, options, dice);
  const isSecret = async (options: object) => (await prepareCheck(gm, "Ana", options)).secret;

  await test.step("marks", async () => {
    const medicine = { skill: "medicine", targets: [await getUuid(gm, "Ben")] };
    expect(await roll("Ana", { ...medicine, use: "emergency-field-medicine" })).toEqual({
      error: "This must wait until after a rest: Had Emergency Field Medicine.",
    });
    expect(await roll("Ana", { ...medicine, use: "accelerate-recovery" })).toEqual({
      error: "This must wait 1 day: Tended for Exhaustion.",
    });

    // Ana's jam raises the Difficulty of that lock by 2.
    const pickLock = { skill: "sleight-of-hand", use: "pick-lock", difficulty: 15 };
    expect((await prepareCheck(gm, "Ana", { ...pickLock, inputs: { lock: "Gate" } })).odds.success).toBe(0.55);
    expect((await prepareCheck(gm, "Ana", { ...pickLock, inputs: { lock: "Vault door" } })).odds.success).toBe(0.45);

    // Seasick gives disadvantage. Help gives advantage on one check.
    expect(await roll("Ana", { skill: "endurance" }, [15, 4])).toMatchObject({ total: 5 });
    expect(await roll("Cy", { skill: "athletics" }, [4, 15])).toMatchObject({ total: 15 });
    await expect
      .poll(async () => (await getCharacter(gm, "Cy")).marks)
      .toEqual(["Expertise given up since the last long rest", "Focuses changed since the last long rest"]);

    // The treatment adds Ben's level to the rest.
    expect(await gm.evaluate(() => game.aptitude.rest(game.actors.getName("Ben"), "short"))).toEqual({
      dice: 0,
      health: 5,
    });
    expect((await getCharacter(gm, "Ben")).marks).toEqual(["Tended for Exhaustion", "Accelerated recovery"]);

    expect((await getCharacter(gm, "Ana")).marks).toEqual(["Seasick", "Jammed lock – Vault door", "Feint"]);
    await gm.evaluate(async () => void (await game.time.advance(6)));
    expect((await getCharacter(gm, "Ana")).marks).toEqual(["Seasick", "Jammed lock – Vault door"]);
  });

  await test.step("criticals, narration hints and shown Difficulties", async () => {
    expect(await roll("Ben", { skill: "athletics", difficulty: 30 }, [20])).toMatchObject({ degree: "success" });
    await expectText(getMessage(gm, "rerolled"), "Powerful: You can climb a rope");
    await gm.evaluate(async () => void (await game.aptitude.request({ skill: "athletics", difficulty: 15 })));
    // Cy is absent from the party.
    await expectText(getLastMessage(gm), "Athletics Difficulty 15 Ana Roll Ben Roll Roll for the rest");
  });

  await test.step("secrecy", async () => {
    expect(await isSecret({ skill: "piloting" })).toBe(true);
    expect(await isSecret({ skill: "science", use: "analyze-substance" })).toBe(true);
    expect(await isSecret({ skill: "technology", use: "identify-tech" })).toBe(false);
    await changeRuleset(gm, "kryx");
    expect(await isSecret({ skill: "insight", use: "discern-intent" })).toBe(false);
  });

  await test.step("partial successes, stacking and the range of observers", async () => {
    const athletics = { skill: "athletics", difficulty: 15 };
    expect(await roll("Ana", athletics, [4, 5])).toEqual({ total: 14, degree: "failure", margin: -1 });
    expect(await roll("Ana", { ...athletics, advantage: ["Rope", "Ledge"] }, [1, 2, 6, 7])).toMatchObject({
      total: 18,
    });
    await roll("Ben", { skill: "stealth", use: "avoid-notice" }, [6, 6]);
    await expectText(
      getLastMessage(gm),
      /Avoid notice 15 Success .* vs Guard Perception 12 Success (?!.*(Captain|Lurker))/,
    );
  });
});
