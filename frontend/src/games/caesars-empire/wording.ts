import { listOf } from "../../i18n/format";
import { translated } from "../../i18n/language";
import type { PlayState } from "../../table/game";
import { layOut } from "./atlas";
import { wayLetter } from "./map/Ways";
import type { Types } from "./types";
import type { Action } from "./types.gen";

const t = translated({
  en: {
    build: (from: string, via: string, to: string) => `Build from ${from}${via && ` via ${via}`} to ${to}`,
    score: (letter: string, via: string) => `Score way ${letter}${via && `, via ${via}`}`,
  },
  de: {
    build: (from, via, to) => `Von ${from}${via && ` über ${via}`} nach ${to} bauen`,
    score: (letter, via) => `Weg ${letter}${via && ` über ${via}`} werten`,
  },
});

/** The places that an action leads through. */
export function courseOf(action: Action, { game }: PlayState<Types>): string[] {
  return action.type === "build" ? action.chain : (game.ways?.[action.way]?.cities ?? []);
}

export function wordAction(action: Action, state: PlayState<Types>): string {
  const { site } = layOut(state.components, state.game.map);
  const names = courseOf(action, state).map((id) => site(id).name);
  const via = listOf(names.slice(1, -1)).join("");
  if (action.type === "choose_way") return t().score(wayLetter(action.way), via);
  return t().build(names[0] ?? "", via, names.at(-1) ?? "");
}
