/** Finds the ids that a script asks its catalogues for. */

import { dirname, join } from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";

export type Use = { catalogue: string; ids: RegExp };

/** Reads the first argument of each `t(…)` and `t.find(…)`, under whatever name `t` has there. */
export function usesIn(path: string, script: string): Use[] {
  if (!script.includes("en.ftl")) return [];
  const catalogues = new Map<string, string>();
  const uses: Use[] = [];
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
        uses.push(...patterns(id).map((ids) => ({ catalogue, ids: new RegExp(`^${ids}$`) })));
    },
  }).visit(parseSync(path, script).program);
  return uses;
}

/** A template stands for every id that fits it, provided that some of it is fixed. */
function patterns(id: ESTree.Argument): string[] {
  if (id.type === "Literal") return [String(id.value)];
  if (id.type === "ConditionalExpression") return [...patterns(id.consequent), ...patterns(id.alternate)];
  if (id.type === "ParenthesizedExpression") return patterns(id.expression);
  if (id.type !== "TemplateLiteral") return [];
  const fixed = id.quasis.map(({ value }) => value.raw);
  return /\w/.test(fixed.join("")) ? [fixed.join(".+")] : [];
}
