/** What taking a path needs, wins and costs, in words. */

import type { ComponentChildren } from "preact";
import { listOf } from "../../i18n/format";
import type { Stage } from "./stage";
import { t as board } from "./texts/board";
import { inTheWay } from "./texts/refusals";
import { t } from "./texts/table";
import type { Term } from "./types";
import type { Advance, NameMotion, Prospect } from "./types.gen";

type Climb = Advance | NameMotion;

export function howTo(stage: Stage, move: Climb): ComponentChildren {
  const { own, game, who } = stage;
  const prospect = own.value?.prospects[move.path];
  if (move.type === "name_motion") {
    const voters = listOf(prospect?.voters.map(who) ?? []);
    return prospect?.missing ? t().needsVotes(prospect.missing, voters) : t().askAnyway(voters);
  }
  const voters = new Set(termsOf(stage, move).flatMap(({ by, term }) => (term.type === "votes" ? by : [])));
  if (voters.size > 0) return t().withVotesOf(listOf([...voters].map(who)));
  if (game.value.caesar === move.path) return t().byCaesar;
  return prospect?.votes ? t().ownVotes : t().noVotes;
}

/** For a path from one's own senator that has no listed action. */
export function whyNot({ components }: Stage, { obstacle, votes }: Prospect): string | undefined {
  return obstacle ? inTheWay(obstacle, votes, components) : t().motionOpen;
}

export function outcome(stage: Stage, move: Climb): string {
  const { caesar, spaces } = stage.game.value;
  const laurel = caesar !== move.path && spaces[move.path];
  return `${laurel ? t().wins(board().token(laurel)) : t().winsNothing} ${price(stage, move)}`.trim();
}

export function price(stage: Stage, move: Climb): string {
  const laurels = termsOf(stage, move).reduce(
    (sum, { by, term }) => sum + (term.type === "pay" && by === stage.me.value ? term.laurels : 0),
    0,
  );
  return laurels > 0 ? t().youPay(laurels) : "";
}

/** Of the deals that the move uses. */
function termsOf({ game }: Stage, move: Climb): { by: number; term: Term }[] {
  const used = game.value.talks.motion?.deals.filter(({ id }) => "deals" in move && move.deals?.includes(id));
  return (used ?? []).flatMap(({ author, to, give, take }) => [
    ...give.map((term) => ({ by: author, term })),
    ...take.map((term) => ({ by: to, term })),
  ]);
}
