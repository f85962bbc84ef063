import dice from "icon:lucide/dice-5";
import hand from "icon:lucide/hand";
import type { GameModule, Play, Scene } from "../../table/game";
import { Board } from "./Board";
import { t } from "./texts";
import type { Types } from "./types";

export const game: GameModule<Types> = {
  rules: (components) => <p>{t().rules(components.fingers - 1)}</p>,
  refusal: (reason, params) => (reason === "too_many_fingers" ? t().tooMany(Number(params.most)) : undefined),
  categories: () => ({ matches: { label: t().matches, icon: dice } }),
  wordAction: (action) => t().hide(action.fingers),
  wordGain: () => null,
  motives: () => ({ score: t().inPoints }),
  createScene,
};

function createScene(play: Play<Types>): Scene<Types> {
  const { state } = play;
  return {
    board: () => <Board play={play} />,
    asText: () => <p>{t().roundsLeft(state.value.game.rounds_left)}</p>,
    prompt: () => (state.value.you.actions.length ? t().choose : null),
    controls: () => null,
    score: (seat) => state.value.game.points[seat] ?? null,
    summary: (seat) => (state.value.game.ready[seat] ? t().ready : null),
    describe: (event) =>
      event.type === "hid"
        ? { icon: hand, text: t().hid(event.fingers) }
        : { icon: dice, text: t().rolled(event.die) },
    verdict: () => <p>{t().verdict}</p>,
  };
}
