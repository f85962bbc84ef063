/** Looks features up in MDN's compatibility data. */

import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { type Browser, OLDEST } from "./oldest.ts";

export const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers that lack a feature. It counts from its first version, also with a prefix or in part. */
export function lacking(feature: Identifier | undefined): Browser[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return (Object.keys(OLDEST) as Browser[]).filter(
    (browser) =>
      ![support[browser] ?? []]
        .flat()
        .some(({ version_added: since, flags }) => since && !flags && isNoLater(since, OLDEST[browser])),
  );
}

function isNoLater(version: string, other: string): boolean {
  return version.replace("≤", "").localeCompare(other, "en", { numeric: true }) <= 0;
}
