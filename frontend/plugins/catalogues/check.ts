/** Finds what is wrong with the catalogues. */

import { basename } from "node:path";
import { fileIn } from "./files.ts";
import { type Message, parseMessages } from "./messages.ts";
import { usesIn } from "./uses.ts";
import type { ValuesOf } from "./values.ts";

export type Mistake = { file: string; text: string };

/** `files` has the content of the catalogues and of the scripts, by path. */
export function mistakesIn(
  files: Map<string, string>,
  languages: readonly string[],
  valuesOf: ValuesOf,
): Mistake[] {
  const mistakes: Mistake[] = [];
  const uses = [...files].flatMap(([path, text]) =>
    path.endsWith(".ftl") ? [] : usesIn(path, text, valuesOf),
  );
  const paths = [...files.keys()].filter((path) => path.endsWith(".ftl"));
  for (const file of paths)
    if (!languages.includes(basename(file, ".ftl")))
      mistakes.push({ file, text: "its language is not in languages.ts" });

  for (const catalogue of new Set(paths.map((path) => fileIn(path, "en")))) {
    const english = parseMessages(files.get(catalogue) ?? "").messages;
    const quoted = new Set<string>();
    const asked = (id: string) => uses.some((use) => use.catalogue === catalogue && use.ids.test(id));
    for (const language of languages) {
      const file = fileIn(catalogue, language);
      const source = files.get(file);
      if (source === undefined) {
        mistakes.push({ file, text: "the file is missing" });
        continue;
      }
      const { messages, mistakes: own } = parseMessages(source);
      mistakes.push(...[...own, ...differences(english, messages)].map((text) => ({ file, text })));
      for (const [id, message] of messages)
        if (asked(id)) for (const other of message.quoted) quoted.add(other);
    }
    for (const id of english.keys())
      if (!asked(id) && !quoted.has(id)) mistakes.push({ file: catalogue, text: `${id} is unused` });
  }
  return mistakes;
}

function* differences(english: Map<string, Message>, translated: Map<string, Message>): Generator<string> {
  for (const id of translated.keys()) if (!english.has(id)) yield `${id} is not in en.ftl`;
  for (const [id, original] of english) {
    const message = translated.get(id);
    if (!message) {
      yield `${id} is missing`;
      continue;
    }
    for (const name of message.args.keys())
      if (!original.args.has(name)) yield `${id} has $${name}, which en.ftl has not`;
    for (const name of original.shown)
      if (!message.args.has(name) && !original.optional.has(name)) yield `${id} lacks $${name}`;
  }
}
