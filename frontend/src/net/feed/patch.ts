import type { Operation } from "../types.gen";

/**
 * Applies an RFC 6902 patch without touching `state`. Whatever the patch leaves alone keeps its identity,
 * so views can skip it. Throws if the patch does not fit.
 */
export function applyPatch<State>(state: State, ops: readonly Operation[]): State {
  return ops.reduce<unknown>((node, op) => applyAt(node, keysOf(op.path), op), state) as State;
}

function keysOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function applyAt(node: unknown, [key, ...deeper]: string[], op: Operation): unknown {
  if (key === undefined) return op.value;
  const here = deeper.length === 0 ? op.op : "replace";
  if (typeof node !== "object" || node === null || (here !== "add" && !Object.hasOwn(node, key))) {
    throw mismatch(op);
  }
  if (Array.isArray(node)) {
    const index = key === "-" ? node.length : Number(key);
    if (!(index >= 0 && index <= node.length)) throw mismatch(op);
    if (here === "add") return node.toSpliced(index, 0, op.value);
    return here === "remove" ? node.toSpliced(index, 1) : node.with(index, applyAt(node[index], deeper, op));
  }
  const record = node as Record<string, unknown>;
  if (here !== "remove") return { ...record, [key]: applyAt(record[key], deeper, op) };
  const { [key]: _removed, ...rest } = record;
  return rest;
}

function mismatch(op: Operation): Error {
  return new Error(`Cannot ${op.op} ${op.path}`);
}
