/** Sets Fluent up, alike for the pages and for the build. */

import { FluentBundle, type FluentFunction, FluentNumber, FluentResource } from "@fluent/bundle";
import type { ComponentChildren } from "preact";
import { markTags, textOrStandIn, withElements } from "./markup.ts";

/** Chooses plural forms like any number, but is written without separators. `NUMBER($n)` adds them. */
class PlainNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

export function bundleOf(language: string, source: string): FluentBundle {
  const ORDINAL: FluentFunction = ([n]) =>
    new Intl.PluralRules(language, { type: "ordinal" }).select(Number(n?.valueOf()));
  const bundle = new FluentBundle(language, {
    useIsolating: false,
    transform: markTags,
    functions: { ORDINAL },
  });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

/** A message with its arguments put in, or undefined if there is none. What goes wrong is added to `errors`. */
export function format(
  bundle: FluentBundle,
  id: string,
  args: Record<string, unknown> = {},
  errors: Error[] = [],
): ComponentChildren {
  const pattern = bundle.getMessage(id)?.value;
  if (pattern == null) return undefined;
  const variables = Object.entries(args).map(([name, value]) => [name, variable(name, value)]);
  return withElements(bundle.formatPattern(pattern, Object.fromEntries(variables), errors), args);
}

/** False gets a stand-in, which shows nothing, as in JSX, and selects the default variant. */
function variable(name: string, value: unknown): PlainNumber | string {
  if (typeof value === "number") return new PlainNumber(value);
  return value === true ? "true" : textOrStandIn(name, value);
}
