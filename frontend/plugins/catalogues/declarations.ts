/** Writes the types of a catalogue beside it, as `en.d.ftl.ts`, which git ignores. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { LANGUAGE_CODES } from "../../src/i18n/languages.ts";
import { FRONTEND, fileIn, isForWorker } from "./files.ts";
import { type Kind, need, parseMessages } from "./messages.ts";

export function writeDeclarations(catalogue: string): void {
  const path = join(dirname(catalogue), "en.d.ftl.ts");
  const text = declarations(catalogue);
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

/** An argument has the type that suits every language: a number, if any of them chooses a plural form by it. */
function declarations(catalogue: string): string {
  const files = LANGUAGE_CODES.map((language) => fileIn(catalogue, language)).filter(existsSync);
  const versions = files.map((file) => parseMessages(readFileSync(file, "utf8")).messages);
  const ids = [...parseMessages(readFileSync(catalogue, "utf8")).messages.keys()];
  if (isForWorker(catalogue))
    return `export const languages: string[];\nexport function t(id: ${union(ids)}, language: string): string;\n`;

  const members = ids.map((id) => {
    const args = new Map<string, Kind>();
    for (const version of versions)
      for (const [name, kind] of version.get(id)?.args ?? []) need(args, name, kind);
    const fields = [...args].map(([name, kind]) => `"${name}": ${kind}`);
    return `  "${id}": (args: ${fields.length > 0 ? `{ ${fields.join("; ")} }` : "unknown"}) => void;\n`;
  });
  const marked = ids.filter((id) => versions.some((version) => version.get(id)?.hasTags));
  const types = relative(dirname(catalogue), join(FRONTEND, "src/i18n/catalogue")).replaceAll("\\", "/");
  return `import type { Catalogue, Content, Wrapper } from "./${types}";
type Messages = {\n${members.join("")}};
export const t: Catalogue<Messages, ${union(marked)}>;\n`;
}

function union(ids: string[]): string {
  return ids.map((id) => `"${id}"`).join(" | ") || "never";
}
