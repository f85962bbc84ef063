import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Plugin } from "vite";
import { LANGUAGE_CODES } from "../../src/i18n/languages.ts";
import { writeDeclarations } from "./declarations.ts";
import { FRONTEND, fileIn, isForWorker, plainCatalogue, sourceIn } from "./files.ts";
import { parseMessages } from "./messages.ts";

const json = JSON.stringify;
const isCatalogue = (id: string) => id.endsWith("/en.ftl");
const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 10);
const runtime = (name: string) => json(join(FRONTEND, "src/i18n", name));

/** Stands for the arguments of `fetchedSource` until it is known which script holds the catalogue. */
const placeholder = (catalogue: string) => `__catalogue_${digest(catalogue)}__`;

function byLanguage<Value>(value: (language: string) => Value): string {
  return json(Object.fromEntries(LANGUAGE_CODES.map((language) => [language, value(language)])));
}

function workerModule(catalogue: string): string {
  const t = plainCatalogue(catalogue);
  const ids = [...parseMessages(sourceIn(catalogue, "en")).messages.keys()];
  return `const texts = ${byLanguage((language) => Object.fromEntries(ids.map((id) => [id, t(id, language)])))};
export const languages = Object.keys(texts);
export const t = (id, language) => texts[language][id];`;
}

/**
 * Makes `import { t } from "./texts/en.ftl"` give that folder's catalogue. A build writes the catalogues of each script
 * into one file for each language, which `i18n/loading.ts` fetches. In development and tests they are part of the module.
 */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    load(id) {
      if (!isCatalogue(id)) return null;
      for (const language of LANGUAGE_CODES) this.addWatchFile(fileIn(id, language));
      if (isForWorker(id)) return workerModule(id);
      const head = `import { catalogue } from ${runtime("catalogue.ts")};`;
      if (this.environment.mode === "build")
        return `${head} import { fetchedSource } from ${runtime("loading.ts")};
export const t = catalogue(fetchedSource(${placeholder(id)}));`;
      writeDeclarations(id);
      return `${head} const sources = ${byLanguage((language) => sourceIn(id, language))};
export const t = catalogue((language) => sources[language]);`;
    },
    renderChunk(code, { moduleIds }) {
      const held = moduleIds.filter((id) => isCatalogue(id) && code.includes(placeholder(id)));
      if (held.length === 0) return null;
      const content = (language: string) => json(held.map((id) => sourceIn(id, language)));
      const file = `assets/messages-${digest(byLanguage(content))}`;
      for (const language of LANGUAGE_CODES)
        this.emitFile({ type: "asset", fileName: `${file}.${language}.json`, source: content(language) });
      return held.reduce((text, id, index) => text.replace(placeholder(id), `${json(file)}, ${index}`), code);
    },
  };
}
