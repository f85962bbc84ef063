import { expect, test } from "vitest";
import { tooNewInScript, tooNewInStyles } from "./features.ts";

test.each([
  ["AbortSignal.any([a, b])", ["AbortSignal.any"]],
  ["Object.groupBy(a, b)", ["Object.groupBy", ".groupBy()"]],
  ["a.checkVisibility()", [".checkVisibility()"]],
  ["requestIdleCallback(a)", ["requestIdleCallback"]],
  ["/(?<=a)b/.test(c)", ["(?<=)"]],
  ["AbortSignal.timeout(1); a.toSorted(); a.take(); a.canGoBack", []],
])("in the script %s, too new is %o", (script, found) => {
  expect(new Set(tooNewInScript(script))).toEqual(new Set(found));
});

test.each([
  ["a { width: round(up, 1px, 2px) }", ["round()"]],
  ["a { field-sizing: content }", ["field-sizing"]],
  ["a { grid-template-rows: subgrid; height: 1lh }", ["grid-template-rows: subgrid", "lh"]],
  ["@starting-style { :popover-open { opacity: 0 } }", ["@starting-style", ":popover-open"]],
  ["@container (width > 1px) { a:has(b) { color: color-mix(in srgb, red, blue); width: 1cqw } }", []],
])("in the styles %s, too new is %o", (styles, found) => {
  expect(tooNewInStyles(styles)).toEqual(found);
});
