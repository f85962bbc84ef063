import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

export const LICENCES = "licences.txt";
const WITH_A_TEXT = ["@fontsource/cinzel", "@fontsource-variable/source-sans-3", "world-atlas"];
const ICON_SETS = ["@iconify-json/game-icons", "@iconify-json/lucide"];

function read(name: string, file: string): string {
  return readFileSync(new URL(`../node_modules/${name}/${file}`, import.meta.url), "utf8");
}

function section(name: string, text: string): string {
  const { version, license } = JSON.parse(read(name, "package.json"));
  return `\n## ${name} - ${version} (${license})\n\n${text.trim()}\n`;
}

function attribution(iconSet: string): string {
  const { author, license } = JSON.parse(read(iconSet, "info.json"));
  return `By ${author.name}: ${author.url}\nLicence: ${license.url}`;
}

/** Vite lists the licences of the bundled scripts. This adds those of the fonts, the icons and the map. */
export function licences(): Plugin {
  return {
    name: "licences",
    apply: "build",
    writeBundle({ dir = "" }) {
      const sections = [
        ...WITH_A_TEXT.map((name) => section(name, read(name, "LICENSE"))),
        ...ICON_SETS.map((name) => section(name, attribution(name))),
      ];
      appendFileSync(join(dir, LICENCES), sections.join(""));
    },
  };
}
