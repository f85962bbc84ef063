/** The table in words: first what is being decided, then one's own lot, the race, and the whole board. */

import type { ComponentChildren } from "preact";
import { listOf } from "../../../i18n/format";
import { Lines, Table } from "../../../ui/prose";
import { aboutSpace, laurelName, laurelNames } from "../labels/names";
import type { Hall, Plan } from "../layout/layout";
import { howTo, outcome, tally, whyNot } from "../moves/move-details";
import { pledged } from "../offers/Promises";
import { phrases, standingOf } from "../offers/Terms";
import { banked, familiesIn, type OnStage, type Stage, worth } from "../state/stage";
import { t } from "../texts/as-text/en.ftl";
import { t as board } from "../texts/board/en.ftl";
import { t as offerTexts } from "../texts/offers/en.ftl";
import { t as table } from "../texts/table/en.ftl";
import type { Offer } from "../types.gen";

export function AsText({ stage }: OnStage) {
  const heads = [t("column-committee"), t("column-seats"), t("column-votes"), t("column-paths")];
  return (
    <>
      <Lines title={t("talks")} of={talks(stage)} />
      <Lines title={t("you")} of={ownLot(stage)} />
      <Lines title={t("paths")} of={ownPaths(stage)} />
      <Lines title={t("race")} of={race(stage)} />
      <h3>{board("committees")}</h3>
      <Table heads={heads} rows={fromTheTop(stage.plan).map((hall) => committee(stage, hall))} />
      <Lines title={offerTexts("promises")} of={promises(stage)} />
      <Lines title={t("supplies")} of={supplies(stage)} />
    </>
  );
}

const labelled = (label: ComponentChildren, text: ComponentChildren) => t("labelled", { label, text });

function talks(stage: Stage): ComponentChildren[] {
  const { game, plan, mover, who, hall } = stage;
  const { talks, idle_laps_left: lapsLeft } = game.value;
  const { motion } = talks;
  const road = motion && plan.road(motion.path);
  const terms = ({ author, to, give, take }: Offer) =>
    t("terms", { who: who(author), to: who(to), give: phrases(stage, give), take: phrases(stage, take) });
  return [
    road &&
      t("motion", {
        who: who(mover.value ?? -1),
        from: hall(road.start),
        to: hall(road.end),
        prize: prizeOn(stage, road.id),
        tally: tally(stage),
        asked: listOf(motion.asked.map(who)),
        many: motion.asked.length,
      }),
    ...talks.offers.map((offer) =>
      labelled(offerTexts("offerFrom", { who: who(offer.author) }), terms(offer)),
    ),
    ...[...(motion?.deals ?? []), ...talks.deals].map((deal) =>
      labelled(standingOf(stage, deal), terms(deal)),
    ),
    lapsLeft !== null && table("idle", { laps: lapsLeft }),
  ];
}

function ownLot(stage: Stage): ComponentChildren[] {
  const own = stage.own.value;
  if (!own) return [];
  const aside = Object.values(own.aside).flatMap(({ held }) => held);
  return [
    own.purse.length > 0
      ? t("holding", { tokens: laurelNames(own.purse), sum: worth(own.purse) })
      : `${table("noLaurels")}.`,
    aside.length > 0 && t("aside", { tokens: laurelNames(aside) }),
    whereabouts(stage, own.seat),
  ];
}

function ownPaths(stage: Stage): ComponentChildren[] {
  const prospects = Object.entries(stage.own.value?.prospects ?? {});
  prospects.sort(([, a], [, b]) => Number(a.obstacle !== null) - Number(b.obstacle !== null));
  return prospects.map(([path, prospect]) => {
    const { start, end } = stage.plan.road(path);
    const [move] = stage.draft.movesAlong(path);
    const ends = { from: stage.hall(start), to: stage.hall(end) };
    return move
      ? t("openPath", { ...ends, how: howTo(stage, move), outcome: outcome(stage, move) })
      : t("closedPath", { ...ends, why: whyNot(stage, prospect) });
  });
}

function race(stage: Stage): ComponentChildren[] {
  const { game, components, seats, me, who } = stage;
  const { committees, variant, reckonings } = game.value;
  const senate = committees[components.senate] ?? [];
  const arrived = senate.filter((seat) => seat !== null);
  const gameOf = table("gameOf", {
    game: Math.min(variant.games, reckonings.length + 1),
    games: variant.games,
  });
  const totals = seats.value.map((_, seat) => t("banked", { who: who(seat), n: banked(stage, seat) }));
  return [
    t("senate", { taken: arrived.length, seats: senate.length, who: listOf(arrived.map(who)) }),
    ...seats.value.map((_, seat) => seat !== me.value && labelled(who(seat), whereabouts(stage, seat))),
    variant.games > 1 && [labelled(gameOf, listOf(totals)), "."],
  ];
}

function whereabouts({ game, plan, hall }: Stage, seat: number): ComponentChildren {
  const places = fromTheTop(plan).flatMap(({ id }) => {
    const senators = game.value.committees[id]?.filter((each) => each === seat).length;
    return senators ? [t("seatedIn", { n: senators, committee: hall(id) })] : [];
  });
  return [
    places.length > 0 && [listOf(places), ". "],
    table("reserve", { n: game.value.reserve[seat] ?? 0 }),
    ".",
  ];
}

function committee(stage: Stage, { id, entry, senate, votes }: Hall): ComponentChildren[] {
  const { game, plan, seats, hall } = stage;
  const { families, free } = familiesIn(game.value, id);
  const seated = families.map(({ seat, senators }) => [
    <bdi key={seat}>{board("theirs", { name: seats.value[seat]?.name ?? "", n: senators })}</bdi>,
    ", ",
  ]);
  const onward = plan.roads.filter(({ start }) => start === id);
  return [
    [hall(id), entry && ` (${t("entry")})`],
    [seated, board("free", { n: free })],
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
  if (game.value.caesar === path) return t("byCaesar");
  return laurel ? laurelName(laurel) : t("noLaurel");
}

function promises(stage: Stage): ComponentChildren[] {
  return stage.game.value.promises
    .map((promise) => [pledged(stage, promise), ` (${offerTexts(`standings-${promise.standing}`)})`])
    .reverse();
}

function supplies({ game, plan, components }: Stage): ComponentChildren[] {
  const { caesar, rewards, face_down: faceDown } = game.value;

  return [
    aboutSpace(plan.road(caesar), game.value),
    `${table("rewardsLeft", { n: rewards, value: components.rewards.value })}.`,
    `${table("faceDownLeft", { n: faceDown })}.`,
  ];
}
