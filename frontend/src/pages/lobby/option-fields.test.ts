import { expect, test } from "vitest";
import { optionFields } from "./option-fields";

test("booleans, enums and bounded integers become fields, also behind references", () => {
  const properties = {
    gold: { type: "boolean", title: "Gold" },
    map: { $ref: "#/$defs/Map" },
    rounds: { type: "integer", minimum: 4, maximum: 6, default: 5 },
    motto: { type: "string" },
  };
  const $defs = { Options: { properties }, Map: { title: "Map", enum: ["small", "large"] } };
  expect(optionFields({ $ref: "#/$defs/Options", $defs })).toEqual([
    { name: "gold", title: "Gold" },
    { name: "map", title: "Map", values: ["small", "large"] },
    { name: "rounds", title: "rounds", values: [4, 5, 6], usual: 5 },
  ]);
});
