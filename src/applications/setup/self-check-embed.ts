/** The self-check of an obstacle's journal embed. */
import { SYSTEM_ID } from "../../utils/system.ts";
import { waitUntil } from "./self-check-fixture.ts";

/** Throws unless `@Embed` of the obstacle `item` has no caption, and renders its panel when it is connected. */
export async function assertEmbedRenders({ uuid, name }: Item.Implementation): Promise<void> {
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(`<p>@Embed[${uuid}]</p>`);
  const container = Object.assign(document.createElement("div"), { hidden: true, innerHTML: html });
  if (container.textContent.includes(name)) throw new Error("Expected an embed without the obstacle's name");
  document.body.append(container);
  try {
    await waitUntil(
      () => container.querySelector(`.${SYSTEM_ID} .apt-obstacle`) !== null,
      "an embed with the obstacle's panel",
    );
  } finally {
    container.remove();
  }
}
