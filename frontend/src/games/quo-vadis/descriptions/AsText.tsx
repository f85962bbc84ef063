/** The table as text, for a screen reader: this turn, the viewer's family, the Senate, and then the whole board. */

import type { ComponentChildren } from "preact";
import { labelled, listOf } from "../../../i18n/format";
import { Lines, Table } from "../../../ui/prose";
import { aboutSpace, laurelName, laurelNames } from "../labels/names";
import type { Layout, PlacedCommittee } from "../layout/layout";
import { howTo, outcome, tally, whyNot } from "../moves/move-details";
import { describePromise } from "../offers/Promises";
import { dealStatus, phrases } from "../offers/Terms";
import type { OnStage, Stage } from "../state/stage";
import { banked, familiesIn, gameOf, worth } from "../state/view";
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
      <Lines title={t("you")} of={ownFamily(stage)} />
      <Lines title={t("paths")} of={ownPaths(stage)} />
      <Lines title={t("race")} of={race(stage)} />
      <h3>{board("committees")}</h3>
      <Table
        heads={heads}
        rows={fromTheTop(stage.layout).map((committee) => committeeRow(stage, committee))}
      />
      <Lines title={offerTexts("promises")} of={promises(stage)} />
      <Lines title={t("supplies")} of={supplies(stage)} />
    </>
  );
}

function talks(stage: Stage): ComponentChildren[] {
  const { game, layout, mover, who, committeeName } = stage;
  const { talks, idle_laps_left: lapsLeft } = game.value;
  const { motion } = talks;
  const path = motion && layout.path(motion.path);
  const terms = ({ author, to, give, take }: Offer) =>
    t("terms", {
      who: who(author),
      to: who(to),
      give: phrases(stage, give),
      given: give.length,
      take: phrases(stage, take),
    });
  return [
    path &&
      t("motion", {
        who: who(mover.value ?? -1),
        from: committeeName(path.start),
        to: committeeName(path.end),
        prize: prizeOn(stage, path.id),
        tally: tally(stage),
        asked: listOf(motion.asked.map(who)),
        many: motion.asked.length,
      }),
    ...talks.offers.map((offer) =>
      labelled(offerTexts("offerFrom", { who: who(offer.author) }), terms(offer)),
    ),
    ...[...(motion?.deals ?? []), ...talks.deals].map((deal) =>
      labelled(dealStatus(stage, deal), terms(deal)),
    ),
    lapsLeft !== null && table("idle", { laps: lapsLeft }),
  ];
}

function ownFamily(stage: Stage): ComponentChildren[] {
  const own = stage.own.value;
  if (!own) return [];
  const aside = Object.values(own.aside).flatMap(({ held }) => held);
  return [
    own.purse.length > 0
      ? t("holding", { tokens: laurelNames(own.purse), sum: worth(own.purse) })
      : `${table("noLaurels")}.`,
    aside.length > 0 && t("aside", { tokens: laurelNames(aside) }),
    senatorsOf(stage, own.seat),
  ];
}

function ownPaths(stage: Stage): ComponentChildren[] {
  const prospects = Object.entries(stage.own.value?.prospects ?? {});
  prospects.sort(([, a], [, b]) => Number(a.obstacle !== null) - Number(b.obstacle !== null));
  return prospects.map(([path, prospect]) => {
    const { start, end } = stage.layout.path(path);
    const [move] = stage.draft.movesAlong(path);
    const ends = { from: stage.committeeName(start), to: stage.committeeName(end) };
    return move
      ? t("openPath", { ...ends, how: howTo(stage, move), outcome: outcome(stage, move) })
      : t("closedPath", { ...ends, why: whyNot(stage, prospect) });
  });
}

function race(stage: Stage): ComponentChildren[] {
  const { game, components, seats, me, who } = stage;
  const { committees, variant } = game.value;
  const senate = committees[components.senate] ?? [];
  const arrived = senate.filter((seat) => seat !== null);
  const totals = seats.value.map((_, seat) => t("banked", { who: who(seat), n: banked(stage, seat) }));
  return [
    t("senate", { taken: arrived.length, seats: senate.length, who: listOf(arrived.map(who)) }),
    ...seats.value.map((_, seat) => seat !== me.value && labelled(who(seat), senatorsOf(stage, seat))),
    variant.games > 1 && [labelled(table("gameOf", gameOf(game.value)), listOf(totals)), "."],
  ];
}

function senatorsOf({ game, layout, committeeName }: Stage, seat: number): ComponentChildren {
  const places = fromTheTop(layout).flatMap(({ id }) => {
    const senators = game.value.committees[id]?.filter((each) => each === seat).length;
    return senators ? [t("seatedIn", { n: senators, committee: committeeName(id) })] : [];
  });
  return [
    places.length > 0 && [listOf(places), ". "],
    table("reserve", { n: game.value.reserve[seat] ?? 0 }),
    ".",
  ];
}

function committeeRow(stage: Stage, { id, entry, senate, votes }: PlacedCommittee): ComponentChildren[] {
  const { game, layout, seats, committeeName } = stage;
  const { families, free } = familiesIn(game.value, id);
  const seated = families.map(({ seat, senators }) => [
    <bdi key={seat}>{board("theirs", { name: seats.value[seat]?.name ?? "", n: senators })}</bdi>,
    ", ",
  ]);
  const onward = layout.paths.filter(({ start }) => start === id);
  return [
    [committeeName(id), entry && ` (${t("entry")})`],
    [seated, board("free", { n: free })],
    !senate && votes,
    listOf(onward.map((path) => [committeeName(path.end), ` (${prizeOn(stage, path.id)})`])),
  ];
}

/** The Senate, then the committees one path from it, and so on. */
function fromTheTop({ committees, paths }: Layout): PlacedCommittee[] {
  const reached = new Set(committees.filter(({ senate }) => senate));
  for (const committee of reached) for (const { from, to } of paths) if (to === committee) reached.add(from);
  return [...new Set([...reached, ...committees])];
}

function prizeOn({ game }: Stage, path: string): string {
  const laurel = game.value.spaces[path];
  if (game.value.caesar === path) return t("byCaesar");
  return laurel ? laurelName(laurel) : t("noLaurel");
}

function promises(stage: Stage): ComponentChildren[] {
  return stage.game.value.promises
    .map((promise) => [describePromise(stage, promise), ` (${offerTexts(`standings-${promise.standing}`)})`])
    .reverse();
}

function supplies({ game, layout, components }: Stage): ComponentChildren[] {
  const { caesar, rewards, face_down: faceDown } = game.value;

  return [
    aboutSpace(layout.path(caesar), game.value),
    `${table("rewardsLeft", { n: rewards, value: components.rewards.value })}.`,
    `${table("faceDownLeft", { n: faceDown })}.`,
  ];
}
