import { distance, type Point } from "../../../../ui/pieces/points";
import { cityOf } from "../../ownership";
import type { Stage } from "../../stage";
import { routeOf } from "../../wording/moves";
import { signposts } from "../Ways";

/** The points that a zoomed map should scroll into view now, most important first. */
export function pointsToShow(stage: Stage): Point[] {
  const { layout, draft, game, play } = stage;
  const plan = draft.plan.value;
  const suggested = play.suggested.value;
  const last = game.value.claims.at(-1);
  if (suggested && !plan) return routeOf(suggested, play.state.value).map(layout.site).reverse();
  if (draft.inspected.value) return [layout.site(draft.inspected.value)];
  if (draft.choice.value) return signposts(stage, draft.choice.value.ways);
  if (plan) return [cityOf(plan), ...plan.chain, ...draft.earlierStarts.value].map(layout.site);
  // Late in a game, every city left may lie a screen away from the last move.
  const latest = last ? layout.site(cityOf(last)) : layout.rome;
  const lit = [...draft.reachable.value].map(layout.site);
  lit.sort((one, other) => distance(one, latest) - distance(other, latest));
  return [...lit.slice(0, 1), latest, layout.rome];
}
