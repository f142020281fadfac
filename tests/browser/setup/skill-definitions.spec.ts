import { RULESETS, createRulesetSeed } from "../support/builders/worlds.ts";
import { expect, test } from "../support/harness.ts";
import { expectLocalized } from "../support/localization.ts";
import { getEditorPreview, getSkillEditor } from "../support/pages/item-sheet.ts";
import { createFromSidebar } from "../support/pages/sidebar.ts";

for (const ruleset of RULESETS) {
  test(`${ruleset}: every built-in skill round-trips through the editor unchanged`, async ({ harness }) => {
    test.setTimeout(300_000);
    harness.seedWorld(createRulesetSeed(ruleset));
    const gm = await harness.joinAs("Gamemaster");
    const getSkillDefinitions = () => gm.evaluate((id) => game.aptitude.rulesets[id].skills, ruleset);
    const before = await getSkillDefinitions();
    expect(before.length).toBeGreaterThan(15);

    for (const { name, ...definition } of before) {
      const result = await gm.evaluate(
        async (data) => {
          const item = await Item.implementation.create(data);
          const { sheet } = item;
          const queryAll = (selector: string) => [...sheet.element.querySelectorAll(selector)];
          await sheet.render({ force: true });

          // Rendering and saving after each of thousands of controls would take minutes, so both run once per batch.
          const runBatched = async (action: () => void) => {
            let updateArguments: unknown[] | undefined;
            const { promise, resolve } = Promise.withResolvers();
            sheet.render = () => sheet;
            item.update = (...options: unknown[]) => ((updateArguments = options), promise);
            action();
            delete item.update;
            delete sheet.render;
            if (updateArguments) await item.update(...updateArguments);
            await sheet.render();
            return updateArguments && resolve;
          };
          for (let collapsed; (collapsed = queryAll("[data-action=toggleExpanded][aria-expanded=false]")).length > 0;)
            await runBatched(() => collapsed.forEach((toggle) => toggle.click()));
          const controls = queryAll("[data-change=setField]:not(details :not(:checked))");
          const saved = await runBatched(() =>
            controls.forEach((control) => control.dispatchEvent(new Event("change", { bubbles: true }))),
          );
          const errors = queryAll(".apt-error, .apt-alert").map(({ textContent }) => textContent);
          const untranslated = sheet.element.textContent.match(/APTITUDE\.\S+/g);
          await sheet.close({ animate: false });
          return { saved: Boolean(saved), errors, untranslated, skill: item.system.parsed };
        },
        { name, type: "skill", system: { ruleset, definition } },
      );
      expect
        .soft(result, name)
        .toEqual({ saved: true, errors: [], untranslated: null, skill: { name, ...definition } });
    }
    expect(await getSkillDefinitions()).toEqual(before);
    await expectLocalized(harness);
  });

  test(`${ruleset}: every kind of section can be added to a blank skill, which stays valid`, async ({ harness }) => {
    test.setTimeout(180_000);
    harness.seedWorld(createRulesetSeed(ruleset));
    const gm = await harness.joinAs("Gamemaster");
    await createFromSidebar(gm, "items", "Sailing", "skill");
    await expect(getEditorPreview(getSkillEditor(gm))).toContainText("Sailing");

    const { added, errors } = await gm.evaluate(async () => {
      const { sheet } = game.items.getName("Sailing");
      const queryAll = (selector: string) => [...sheet.element.querySelectorAll(selector)];
      const added: string[] = [];
      const errors: string[] = [];
      const collectErrors = async (stepName: string) => {
        await testHost.sync();
        await sheet.render();
        errors.push(...queryAll(".apt-error").map(({ textContent }) => `${stepName}: ${textContent}`));
      };
      const setValue = (path: string, value: string) => {
        const [control] = queryAll(`[data-path="${path}"] [data-change]`);
        control.value = value;
        control.dispatchEvent(new Event("change", { bubbles: true }));
        return collectErrors(`${path} = ${value}`);
      };
      for (;;) {
        const next =
          queryAll("[data-action=toggleExpanded][aria-expanded=false]")[0] ??
          queryAll("[data-action=addEntry]").find(({ dataset }) => !added.includes(dataset.path));
        if (!next) break;
        const { path = "" } = next.dataset;
        added.push(path);
        next.click();
        await collectErrors(path);
        if (!path.endsWith("consequences")) continue;
        await setValue(path.replace(/consequences$/, "dice"), "1d6");
        const kinds = path === "uses.0.outcomes.0.consequences" ? ["unmark", "spend", "damage", "heal", "mark"] : [];
        for (const kind of kinds) await setValue(`${path}.0.type`, kind);
      }
      return { added, errors };
    });
    expect(errors).toEqual([]);
    expect(new Set(added.map((path) => path.replace(/.*\./, "")).filter(Boolean)).size).toBe(21);
    const { ruleset: id, definition } = harness.world.items[0].system;
    expect(id).toBe(ruleset);
    expect(definition.uses[0].outcomes[0].consequences[0].gives).toEqual({ selector: "all", kind: "bonus" });
    await expectLocalized(harness);
  });
}
