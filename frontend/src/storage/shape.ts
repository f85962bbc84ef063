/** Type guards for JSON from the browser's storage, which another release of the pages may have written. */

export type Shape<T> = (value: unknown) => value is T;

export const isText = (value: unknown) => typeof value === "string";
export const isNumber = (value: unknown) => typeof value === "number";
export const isBoolean = (value: unknown) => typeof value === "boolean";
export const isAnything = (_: unknown): _ is unknown => true;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function oneOf<const T>(...values: T[]): Shape<T> {
  return (value): value is T => values.includes(value as T);
}

export function either<T extends unknown[]>(...shapes: { [At in keyof T]: Shape<T[At]> }): Shape<T[number]> {
  return (value): value is T[number] => shapes.some((shape) => shape(value));
}

export function orNull<T>(shape: Shape<T>): Shape<T | null> {
  return either(shape, oneOf(null));
}

export function listOf<T>(item: Shape<T>): Shape<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every((each) => item(each));
}

export function recordOf<T>(item: Shape<T>): Shape<Record<string, T>> {
  return (value): value is Record<string, T> => isObject(value) && listOf(item)(Object.values(value));
}

export function objectOf<T>(fields: { [Key in keyof T]: Shape<T[Key]> }): Shape<T> {
  const shapes = Object.entries<Shape<unknown>>(fields);
  return (value): value is T => isObject(value) && shapes.every(([key, shape]) => shape(value[key]));
}
