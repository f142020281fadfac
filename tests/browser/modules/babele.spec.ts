import { expect, test } from "../support/harness.ts";
import { joinGm } from "../support/users.ts";

test("Babele is given a directory whose mappings name converters that read the built language file", async ({
  harness,
}) => {
  const gm = await joinGm(harness);
  const subject = await gm.evaluate(async () => {
    let directory, converters;
    Hooks.callAll("babele.init", {
      setSystemTranslationsDir: (value) => (directory = value),
      registerConverters: (value) => (converters = value),
    });
    const { Item } = await (await fetch(`systems/aptitude/${directory}/mappings.json`)).json();
    // The lower case shows that the text comes from the language file.
    return converters[Item.subject.converter]("swords");
  });
  expect(subject).toBe("Swords");
});
