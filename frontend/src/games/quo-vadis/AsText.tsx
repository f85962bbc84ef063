/** The table in words: first what is being decided, then one's own lot, the race, and the whole board. */

import type { ComponentChildren } from "preact";
import { listOf } from "../../i18n/format";
import { Lines, Table } from "../../ui/prose";
import { pledged } from "./desk/Promises";
import { phrases, standingOf } from "./desk/Terms";
import { howTo, outcome, tally, whyNot } from "./outlook";
import type { Hall, Plan } from "./plan";
import { banked, familiesIn, type OnStage, type Stage, worth } from "./stage";
import { t } from "./texts/as-text";
import { t as board } from "./texts/board";
import { t as table } from "./texts/table";
import { t as talk } from "./texts/talk";
import type { Offer } from "./types.gen";

export function AsText({ stage }: OnStage) {
  return (
    <>
      <Lines title={t().talks} of={talks(stage)} />
      <Lines title={t().you} of={ownLot(stage)} />
      <Lines title={t().paths} of={ownPaths(stage)} />
      <Lines title={t().race} of={race(stage)} />
      <h3>{board().mosaic}</h3>
      <Table heads={t().columns} rows={fromTheTop(stage.plan).map((hall) => committee(stage, hall))} />
      <Lines title={talk().promises} of={promises(stage)} />
      <Lines title={t().supplies} of={supplies(stage)} />
    </>
  );
}

function talks(stage: Stage): ComponentChildren[] {
  const { game, plan, mover, who, hall } = stage;
  const { talks, idle_laps_left: lapsLeft } = game.value;
  const { motion } = talks;
  const road = motion && plan.road(motion.path);
  const terms = ({ author, to, give, take }: Offer) =>
    t().terms(who(author), who(to), phrases(stage, give), phrases(stage, take));
  return [
    road && [
      t().motion(who(mover.value ?? -1), hall(road.start), hall(road.end), prizeOn(stage, road.id)),
      ` ${tally(stage)}`,
      motion.asked.length > 0 && [", ", talk().waitingFor(listOf(motion.asked.map(who)))],
      ".",
    ],
    ...talks.offers.map((offer) => [talk().offerFrom(who(offer.author)), ": ", terms(offer)]),
    ...[...(motion?.deals ?? []), ...talks.deals].map((deal) => [standingOf(stage, deal), ": ", terms(deal)]),
    lapsLeft !== null && table().idle(lapsLeft),
  ];
}

function ownLot(stage: Stage): ComponentChildren[] {
  const own = stage.own.value;
  if (!own) return [];
  const aside = Object.values(own.aside).flatMap(({ held }) => held);
  return [
    own.purse.length > 0 ? t().holding(board().tokens(own.purse), worth(own.purse)) : `${table().noLaurels}.`,
    aside.length > 0 && t().aside(board().tokens(aside)),
    whereabouts(stage, own.seat),
  ];
}

function ownPaths(stage: Stage): ComponentChildren[] {
  const prospects = Object.entries(stage.own.value?.prospects ?? {});
  prospects.sort(([, a], [, b]) => Number(a.obstacle !== null) - Number(b.obstacle !== null));
  return prospects.map(([path, prospect]) => {
    const { start, end } = stage.plan.road(path);
    const [move] = stage.draft.movesAlong(path);
    return [
      t().fromTo(stage.hall(start), stage.hall(end)),
      move ? [howTo(stage, move), ". ", outcome(stage, move)] : whyNot(stage, prospect),
    ];
  });
}

function race(stage: Stage): ComponentChildren[] {
  const { game, components, seats, me, who } = stage;
  const { committees, variant, reckonings } = game.value;
  const senate = committees[components.senate] ?? [];
  const arrived = senate.filter((seat) => seat !== null);
  return [
    t().senate(arrived.length, senate.length, listOf(arrived.map(who))),
    ...seats.value.map((_, seat) => seat !== me.value && [who(seat), ": ", whereabouts(stage, seat)]),
    variant.games > 1 && [
      table().gameOf(Math.min(variant.games, reckonings.length + 1), variant.games),
      ": ",
      listOf(seats.value.map((_, seat) => [who(seat), " ", table().banked(banked(stage, seat))])),
      ".",
    ],
  ];
}

function whereabouts({ game, plan, hall }: Stage, seat: number): ComponentChildren {
  const places = fromTheTop(plan).flatMap(({ id }) => {
    const senators = game.value.committees[id]?.filter((each) => each === seat).length;
    return senators ? [t().seatedIn(senators, hall(id))] : [];
  });
  return [places.length > 0 && [listOf(places), ". "], table().reserve(game.value.reserve[seat] ?? 0), "."];
}

function committee(stage: Stage, { id, entry, senate, votes }: Hall): ComponentChildren[] {
  const { game, plan, seats, hall } = stage;
  const { families, free } = familiesIn(game.value, id);
  const seated = families.map(({ seat, senators }) => [
    <bdi key={seat}>{board().theirs(seats.value[seat]?.name ?? "", senators)}</bdi>,
    ", ",
  ]);
  const onward = plan.roads.filter(({ start }) => start === id);
  return [
    [hall(id), entry && ` (${t().entry})`],
    [seated, board().free(free)],
    !senate && votes,
    listOf(onward.map((road) => [hall(road.end), ` (${prizeOn(stage, road.id)})`])),
  ];
}

/** The Senate, then the committees one path from it, and so on. */
function fromTheTop({ halls, roads }: Plan): Hall[] {
  const reached = new Set(halls.filter(({ senate }) => senate));
  for (const hall of reached) for (const { from, to } of roads) if (to === hall) reached.add(from);
  return [...new Set([...reached, ...halls])];
}

function prizeOn({ game }: Stage, path: string): string {
  const laurel = game.value.spaces[path];
  if (game.value.caesar === path) return t().byCaesar;
  return laurel ? board().token(laurel) : t().noLaurel;
}

function promises(stage: Stage): ComponentChildren[] {
  return stage.game.value.promises
    .map((promise) => [pledged(stage, promise), ` (${talk().standings[promise.standing]})`])
    .reverse();
}

function supplies({ game, plan, components }: Stage): ComponentChildren[] {
  const { caesar, spaces, rewards, face_down: faceDown } = game.value;
  const { from, to } = plan.road(caesar);
  return [
    board().onPath(from.name, to.name, board().covered(spaces[caesar])),
    `${table().rewardsLeft(rewards, components.rewards.value)}.`,
    `${table().faceDownLeft(faceDown)}.`,
  ];
}
