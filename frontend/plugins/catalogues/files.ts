/** Finds and reads catalogues. A catalogue is a folder with a `.ftl` file for each language, named by its `en.ftl`. */

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleOf, format } from "../../src/i18n/bundle.ts";

export const FRONTEND = fileURLToPath(new URL("../..", import.meta.url));

export function fileIn(catalogue: string, language: string): string {
  return join(dirname(catalogue), `${language}.ftl`);
}

/** A catalogue's source in one language, without its comments. */
export function sourceIn(catalogue: string, language: string): string {
  return readFileSync(fileIn(catalogue, language), "utf8").replace(/^#.*\n/gm, "");
}

/** For the service worker and the build, which cannot fetch catalogues, and whose messages have no arguments. */
export function plainCatalogue(catalogue: string | URL): (id: string, language: string) => string {
  const path = catalogue instanceof URL ? fileURLToPath(catalogue) : catalogue;
  return (id, language) => {
    const text = format(bundleOf(language, sourceIn(path, language)), id);
    if (typeof text !== "string") throw new Error(`${fileIn(path, language)} has no plain message ${id}`);
    return text;
  };
}

export function isForWorker(catalogue: string): boolean {
  return !join(catalogue).startsWith(join(FRONTEND, "src"));
}

/** The content of every catalogue file and of every script that is no test, by path. */
export function projectFiles(): Map<string, string> {
  const paths = ["src", "worker", "plugins"].flatMap((folder) =>
    readdirSync(join(FRONTEND, folder), { recursive: true, encoding: "utf8" }).map((name) =>
      join(FRONTEND, folder, name),
    ),
  );
  const wanted = paths.filter((path) => /(?<!\.test|\.d\.ftl)\.(ftl|tsx?)$/.test(path));
  return new Map(wanted.map((path) => [path, readFileSync(path, "utf8")]));
}
