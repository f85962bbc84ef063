/** Finds the features in built scripts and styles that one of the oldest browsers lacks. It goes by names alone. */

import type { Identifier } from "@mdn/browser-compat-data";
import { parse } from "postcss";
import { parseSync, Visitor } from "vite";
import { data, lacking } from "./support.ts";

const GLOBALS: Record<string, Identifier> = { ...data.api, ...data.javascript.builtins };
const INSTANCES: Record<string, string> = { document: "Document", navigator: "Navigator", crypto: "Crypto" };
const MEMBERS = byName(Object.values(GLOBALS));
const TYPES = data.css.types as Identifier;
const FUNCTIONS = byName([TYPES, ...Object.values(TYPES)] as Identifier[]);

function byName(owners: Identifier[]): Map<string, Identifier[]> {
  const found = new Map<string, Identifier[]>();
  for (const [name, feature] of owners.flatMap(Object.entries))
    found.set(name, [...(found.get(name) ?? []), feature]);
  return found;
}

/** A name may stand for several features, and is too new only if all of them are. */
function isTooNew(...features: (Identifier | undefined)[]): boolean {
  const known = features.filter((feature) => feature?.__compat);
  return known.length > 0 && known.every((feature) => lacking(feature).length > 0);
}

export function tooNewInScript(script: string): string[] {
  const found: string[] = [];
  new Visitor({
    Identifier({ name }) {
      if (/^[A-Z][a-z]|^[a-z]+[A-Z]/.test(name) && isTooNew(GLOBALS[name] ?? data.api.Window?.[name]))
        found.push(name);
    },
    MemberExpression({ object, property, computed }) {
      if (computed || object.type !== "Identifier") return;
      const members = GLOBALS[INSTANCES[object.name] ?? object.name];
      if (isTooNew(members?.[`${property.name}_static`] ?? members?.[property.name]))
        found.push(`${object.name}.${property.name}`);
    },
    CallExpression({ callee }) {
      if (callee.type !== "MemberExpression" || callee.computed) return;
      const { name } = callee.property;
      // A single word is as likely to be a method of our own.
      if (/[a-z][A-Z]/.test(name) && isTooNew(...(MEMBERS.get(name) ?? []))) found.push(`.${name}()`);
    },
  }).visit(parseSync("built.js", script).program);
  const lookbehind = data.javascript.regular_expressions?.lookbehind_assertion;
  if (/\(\?<[=!]/.test(script) && isTooNew(lookbehind)) found.push("(?<=)");
  return found;
}

export function tooNewInStyles(styles: string): string[] {
  const found: string[] = [];
  const note = (name: string, ...features: (Identifier | undefined)[]) =>
    isTooNew(...features) && found.push(name);
  parse(styles).walk((node) => {
    if (node.type === "atrule") note(`@${node.name}`, data.css["at-rules"]?.[node.name]);
    if (node.type === "rule")
      for (const [whole, name = ""] of node.selector.matchAll(/::?([a-z][\w-]*)/g))
        note(whole, data.css.selectors?.[name]);
    if (node.type !== "decl") return;
    const property = data.css.properties?.[node.prop];
    if (note(node.prop, property)) return;
    for (const [, number, word = "", bracket] of node.value.matchAll(/(\d?)([a-z-][\w-]*)(\(?)/g)) {
      if (bracket) note(`${word}()`, ...(FUNCTIONS.get(word) ?? []));
      else if (number) note(word, TYPES.length?.[word]);
      else note(`${node.prop}: ${word}`, property?.[word]);
    }
  });
  return found;
}
