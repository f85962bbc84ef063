/** `npm run texts`: writes the catalogues' types, and fails if a catalogue has a mistake. */

import { basename, relative } from "node:path";
import { LANGUAGE_CODES } from "../../src/i18n/languages.ts";
import { mistakesIn } from "./check.ts";
import { writeDeclarations } from "./declarations.ts";
import { FRONTEND, projectFiles } from "./files.ts";

const files = projectFiles();
for (const path of files.keys()) if (basename(path) === "en.ftl") writeDeclarations(path);
for (const { file, text } of mistakesIn(files, LANGUAGE_CODES)) {
  console.error(`${relative(FRONTEND, file)}: ${text}`);
  process.exitCode = 1;
}
