import { postRequest, rollCheck } from "../support/game-api.ts";
import { expect, test } from "../support/harness.ts";
import { getMessage, waitForChatRender } from "../support/pages/chat-log.ts";
import { answerRequest } from "../support/pages/request-card.ts";
import { joinGmAndPlayers } from "../support/users.ts";
import { seedPartyWorld } from "../support/worlds/party.ts";

test("both render hooks find the card and keep their additions, and ours skips what the user cannot read", async ({
  harness,
}) => {
  seedPartyWorld(harness, 2);
  const [gm, player] = await joinGmAndPlayers(harness, 1);
  await player.evaluate(() => {
    globalThis.renderedTypes = new Set();
    const addLabel = (label: string) => (_message, element) => {
      if (element.querySelector(".apt-card"))
        element.querySelector(".message-content").insertAdjacentHTML("beforeend", `<ins>${label}</ins>`);
    };
    Hooks.on("renderChatMessageHTML", addLabel("core"));
    Hooks.on("aptitude.renderCard", addLabel("system"));
    Hooks.on("aptitude.renderCard", ({ type }) => globalThis.renderedTypes.add(type));
  });

  await rollCheck(gm, { skill: "athletics", visibility: "blind" }, "Ana");
  await gm.evaluate(async () => void (await ChatMessage.create({ content: "Not a card" })));
  await gm.evaluate(() => game.aptitude.rest(game.actors.getName("Ana"), "long"));
  await waitForChatRender(harness);
  expect(await player.evaluate(() => [...globalThis.renderedTypes])).toEqual(["rest"]);

  const id = await postRequest(harness, gm, { skill: "athletics" });
  await answerRequest(harness, gm, player, "Ana", [3, 4]);
  await expect(getMessage(player, id)).toContainText("12");
  await expect(getMessage(player, id).locator("ins")).toHaveText(["core", "system"]);
});
