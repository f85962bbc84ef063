import { afterEach, expect, test } from "vitest";
import { cardName } from "../games/alea-iacta-est/pieces/card-texts";
import type { Components } from "../games/alea-iacta-est/types.gen";
import type { Named } from "../games/provincia-romana/card-index";
import { meaningOf } from "../games/provincia-romana/cards/meanings";
import { language } from "./language";
import type { Language } from "./languages";
import { translatedNames } from "./translations";

afterEach(() => {
  language.value = "en";
});

function inEach<Result>(languages: Language[], read: () => Result): Result[] {
  return languages.map((each) => {
    language.value = each;
    return read();
  });
}

test.each([
  ["own", { name: "Consul", name_de: "Konsul", name_it: "Console" }, ["Consul", "Konsul", "Console"]],
  ["own", { name_de: "Konsul" }, ["Konsul", "Konsul", "Konsul"]],
  ["own", { name: "Konsul", name_en: "Consul" }, ["Consul", "Konsul", "Konsul"]],
  ["own_card", {}, ["Own Card", "Own Card", "Own Card"]],
])("Alea's card %s with %j is called %j", (id, card, names) => {
  const components = { cards: { [id]: card } } as unknown as Components;
  expect(inEach(["en", "de", "it"], () => cardName(components, id))).toEqual(names);
});

test.each([
  [{ name: "Odeum", meaning: "Hall", meaning_de: "Saal" }, ["Hall", "Saal", "Hall"]],
  [{ name: "Odeum", meaning_it: "Sala" }, ["Sala", "Sala", "Sala"]],
])("Provincia's %j means %j", (face, meanings) => {
  expect(inEach(["en", "de", "it"], () => meaningOf(face as unknown as Named))).toEqual(meanings);
});

test("a translation of several names may leave some out", () => {
  language.value = "fr";
  const components = { regions: { a: "Africa", g: "Gallia" }, regions_fr: { g: "Gaule" } };
  expect([...translatedNames(components, "regions").values()]).toEqual(["Africa", "Gaule"]);
});
