import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { getIconBody } from "../content/icons.ts";
import { SYSTEM_ID } from "../paths.ts";
import type { PackEntry } from "./pack-entry.ts";

/** The icons for skills, gear and obstacles that specify none. */
export const DEFAULT_ICONS = { skill: "rolling-dices", gear: "knapsack", obstacle: "padlock" };

const CREDIT = `The icons in this folder are from https://game-icons.net, by Lorc, Delapouite and the other artists named at
https://github.com/game-icons/icons/blob/master/license.txt

They are used under the Creative Commons Attribution 3.0 licence (CC BY 3.0):
https://creativecommons.org/licenses/by/3.0/

Those outside glyphs/ have been recoloured and set on a rounded square.
`;

/** Returns the icon's path relative to Foundry's Data directory. */
export function getIconPath(icon: string): string {
  return `systems/${SYSTEM_ID}/icons/${icon}.svg`;
}

/** Sets `width` and `height`, because Firefox does not draw an SVG without them on a canvas. */
function renderSvg(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>\n`;
}

/** Adds a background, so that the icon is legible in any theme. */
function renderTile(shapes: string): string {
  const square = `<rect width="512" height="512" rx="72" fill="#23272f"/>`;
  return renderSvg(`${square}<g color="#f3efe6" transform="translate(56 56) scale(0.78125)">${shapes}</g>`);
}

/** Writes the icon of every entry that has one. A condition's icon is Foundry's, and is not written. */
export async function writeIcons(outputDirectory: string, entries: readonly PackEntry[]): Promise<void> {
  const iconNames = entries.flatMap(({ img }) =>
    img?.startsWith(`systems/${SYSTEM_ID}/`) ? path.posix.basename(img, ".svg") : [],
  );
  await mkdir(path.join(outputDirectory, "glyphs"), { recursive: true });
  await writeFile(path.join(outputDirectory, "CREDITS.txt"), CREDIT);
  for (const name of new Set([...Object.values(DEFAULT_ICONS), ...iconNames])) {
    const shapes = getIconBody(name);
    await writeFile(path.join(outputDirectory, `${name}.svg`), renderTile(shapes));
    await writeFile(path.join(outputDirectory, "glyphs", `${name}.svg`), renderSvg(shapes));
  }
}
