/** Asks the type checker which values an expression can have. */

import { getTokenAtPosition } from "typescript/ast";
import { API } from "typescript/sync";

/** Null if the expression's type is not a list of literals, as `string` is not. */
export type ValuesOf = (path: string, expression: { start: number; end: number }) => string[] | null;

/** Runs `use` while the checker has the project of this `tsconfig.json` open. */
export function withValues<Result>(config: string, use: (valuesOf: ValuesOf) => Result): Result {
  const api = new API();
  try {
    const [project] = api.createSnapshot({ openProjects: [config] }).getProjects();
    return use((path, { start, end }) => {
      const file = project?.program.getSourceFile(path);
      if (!project || !file) return null;
      let node = getTokenAtPosition(file, start);
      while (node.end < end) node = node.parent;
      const type = project.checker.getTypeAtLocation(node);
      const members = type.isUnionType() ? type.getTypes() : [type];
      return members.every((each) => each.isLiteralType()) ? members.map(({ value }) => String(value)) : null;
    });
  } finally {
    api.close();
  }
}
