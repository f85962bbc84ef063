/** The rules' reasons for refusing a move, as sentences. */

import type { Problem } from "../../../net/types.gen";
import { indexCards } from "../card-index";
import { inWords, MATERIALS } from "../pieces/amounts";
import { t as common } from "../texts/en.ftl";
import type { Measures } from "../types";
import type { Components } from "../types.gen";
import { t } from "./texts/en.ftl";

export function refusal(reason: string, params: Problem["params"], components: Components) {
  const good = MATERIALS.find((each) => each === params.material);
  return t.find(`refusal-${reason}`, {
    missing: inWords(params as Measures),
    card: params.card ? indexCards(components).name(String(params.card)) : "",
    good: good ?? "",
    material: good ? common(`measure-${good}`) : "",
    number: Number(params.limit ?? params.left ?? params.count),
  });
}
