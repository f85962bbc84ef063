import { distance, type Point } from "../../../../ui/pieces/points";
import { cityOf } from "../../ownership";
import type { Stage } from "../../stage";
import { courseOf } from "../../wording/moves";
import { signposts } from "../Ways";

/** What a zoomed map should bring into sight now, most important first. */
export function sightsOf(stage: Stage): Point[] {
  const { atlas, draft, game, play } = stage;
  const plan = draft.plan.value;
  const suggested = play.suggested.value;
  const last = game.value.claims.at(-1);
  if (suggested && !plan) return courseOf(suggested, play.state.value).map(atlas.site).reverse();
  if (draft.inspected.value) return [atlas.site(draft.inspected.value)];
  if (draft.choice.value) return signposts(stage, draft.choice.value.ways);
  if (plan) return [cityOf(plan), ...plan.chain, ...draft.handles.value].map(atlas.site);
  // Late in a game, every city left may lie a screen away from the last move.
  const latest = last ? atlas.site(cityOf(last)) : atlas.rome;
  const lit = [...draft.reachable.value].map(atlas.site);
  lit.sort((one, other) => distance(one, latest) - distance(other, latest));
  return [...lit.slice(0, 1), latest, atlas.rome];
}
