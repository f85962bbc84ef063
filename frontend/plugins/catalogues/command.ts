/** `npm run texts`: writes the catalogues' types, and fails if a catalogue has a mistake. */

import { basename, join, relative } from "node:path";
import { LANGUAGE_CODES } from "../../src/i18n/languages.ts";
import { mistakesIn } from "./check.ts";
import { writeDeclarations } from "./declarations.ts";
import { FRONTEND, projectFiles } from "./files.ts";
import { withValues } from "./values.ts";

const files = projectFiles();
for (const path of files.keys()) if (basename(path) === "en.ftl") writeDeclarations(path);
const config = join(FRONTEND, "tsconfig.json");
for (const { file, text } of withValues(config, (valuesOf) => mistakesIn(files, LANGUAGE_CODES, valuesOf))) {
  console.error(`${relative(FRONTEND, file)}: ${text}`);
  process.exitCode = 1;
}
