/** Finds the ids that a script asks its catalogues for. */

import { dirname, join } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";
import type { ValuesOf } from "./values.ts";

export type Use = { catalogue: string; ids: RegExp };

/** Reads the first argument of each `t(…)` and `t.find(…)`, under whatever name `t` has there. */
export function usesIn(path: string, script: string, valuesOf: ValuesOf): Use[] {
  if (!script.includes("en.ftl")) return [];
  const catalogues = new Map<string, string>();
  const uses: Use[] = [];
  const fitting = (part: ESTree.Expression) => `(${valuesOf(path, part)?.join("|") ?? ".+"})`;
  new Visitor({
    ImportDeclaration({ source, specifiers }) {
      if (source.value.endsWith("/en.ftl"))
        for (const { local } of specifiers) catalogues.set(local.name, join(dirname(path), source.value));
    },
    VariableDeclarator({ id, init }) {
      const file = init && /^plainCatalogue\(new URL\("(.+?)"/.exec(script.slice(init.start, init.end))?.[1];
      if (file && id.type === "Identifier") catalogues.set(id.name, join(dirname(path), file));
    },
    CallExpression({ callee, arguments: [id] }) {
      const called = callee.type === "MemberExpression" ? callee.object : callee;
      const catalogue = called.type === "Identifier" && catalogues.get(called.name);
      if (catalogue && id)
        uses.push(...patterns(id, fitting).map((ids) => ({ catalogue, ids: new RegExp(`^${ids}$`) })));
    },
  }).visit(parseSync(path, script).program);
  return uses;
}

/** A template stands for the ids that the types of its parts allow, provided that some of it is fixed. */
function patterns(id: ESTree.Argument, fitting: (part: ESTree.Expression) => string): string[] {
  if (id.type === "Literal") return [String(id.value)];
  if (id.type === "ConditionalExpression")
    return [id.consequent, id.alternate].flatMap((each) => patterns(each, fitting));
  if (id.type === "ParenthesizedExpression") return patterns(id.expression, fitting);
  if (id.type !== "TemplateLiteral") return [];
  const raw = id.quasis.map(({ value }) => value.raw);
  return /\w/.test(raw.join("")) ? [String.raw({ raw }, ...id.expressions.map(fitting))] : [];
}
