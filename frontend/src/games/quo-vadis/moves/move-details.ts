/** What taking a path needs, wins and costs, in words. */

import type { ComponentChildren } from "preact";
import { listOf } from "../../../i18n/format";
import { laurelName } from "../labels/names";
import { whyClosed } from "../labels/refusals";
import type { Stage } from "../state/stage";
import { worth } from "../state/view";
import { t as offerTexts } from "../texts/offers/en.ftl";
import { t } from "../texts/table/en.ftl";
import type { Term } from "../types";
import type { Advance, NameMotion, Offer, Prospect } from "../types.gen";

type PathMove = Advance | NameMotion;

export function howTo(stage: Stage, move: PathMove): ComponentChildren {
  const { own, game, who } = stage;
  const prospect = own.value?.prospects[move.path];
  if (move.type === "name_motion") {
    const voters = listOf(prospect?.voters.map(who) ?? []);
    return prospect?.missing ? t("needsVotes", { n: prospect.missing, voters }) : t("askAnyway", { voters });
  }
  const voters = new Set(termsOf(stage, move).flatMap(({ by, term }) => (term.type === "votes" ? by : [])));
  if (voters.size > 0) return t("withVotesOf", { voters: listOf([...voters].map(who)) });
  if (game.value.caesar === move.path) return t("byCaesar");
  return prospect?.votes ? t("ownVotes") : t("noVotes");
}

/** How the votes on the open motion stand. */
export function tally({ game, me, mover }: Stage): string {
  const { votes_missing: missing, bound } = game.value;
  if (bound) return offerTexts(me.value === mover.value ? "youAreBound" : "moverIsBound");
  return missing ? offerTexts("votesMissing", { n: missing }) : offerTexts("votesSuffice");
}

/** Why the viewer's senator has no listed action along a path. */
export function whyNot({ components }: Stage, { obstacle, votes }: Prospect): string | undefined {
  return obstacle ? whyClosed(obstacle, votes, components) : t("motionOpen");
}

export function outcome(stage: Stage, move: PathMove): string {
  const laurel = stage.own.value?.prospects[move.path]?.laurel;
  return `${laurel ? t("wins", { laurel: laurelName(laurel) }) : t("winsNothing")} ${price(stage, move)}`.trim();
}

export function price(stage: Stage, move: PathMove): string {
  const { agreed, atWorst } = costOf(stage, move);
  if (agreed === 0) return "";
  return atWorst > agreed ? t("youPayUpTo", { n: agreed, most: atWorst }) : t("youPay", { n: agreed });
}

/** The laurels that this viewer has agreed to pay for the move, and the most that it costs without change. */
export function costOf(stage: Stage, move: PathMove): { agreed: number; atWorst: number } {
  const paying = termsOf(stage, move).filter(({ by }) => by === stage.me.value);
  return {
    agreed: worth(paying.map(({ term }) => (term.type === "pay" ? term.laurels : 0))),
    atWorst: worth(dealsOf(stage, move).map(({ id }) => stage.own.value?.worst_cases[id] ?? 0)),
  };
}

function dealsOf({ game }: Stage, move: PathMove): Offer[] {
  return game.value.talks.motion?.deals.filter(({ id }) => "deals" in move && move.deals?.includes(id)) ?? [];
}

/** The terms of the deals that the move uses, each with the seat that gives it. */
function termsOf(stage: Stage, move: PathMove): { by: number; term: Term }[] {
  return dealsOf(stage, move).flatMap(({ author, to, give, take }) => [
    ...give.map((term) => ({ by: author, term })),
    ...take.map((term) => ({ by: to, term })),
  ]);
}
