/** What flies and sounds for each move. */

import type { ComponentChildren } from "preact";
import type { Cue, Step, Where } from "../../table/animation/cues";
import { sameJson } from "../../table/scene/same-json";
import { indicesOf } from "./draft";
import { Die } from "./pieces/Die";
import { CardBack, Chip, FortunaBack, FortunaTile, PatricianTile, ProvinceTile } from "./pieces/tiles";
import type { Stage } from "./stage";
import type { GameEvent, Placed, Types } from "./types.gen";

export function cues(stage: Stage, step: Step<Types>): Cue[] {
  const thrown: Cue[] =
    step.after.game.phase.type === "placing" && step.events.length > 0 ? [{ beat: 3, sound: "dice" }] : [];
  return [...step.events.flatMap((event) => cuesOf(stage, step, event)), ...thrown];
}

function cuesOf({ components }: Stage, step: Step<Types>, event: GameEvent): Cue[] {
  const { before, after } = step;
  const colourOf = (seat: number) => after.table.seats[seat]?.colour;
  const won = (seat: number, piece: ComponentChildren, from: Where, beat = 0): Cue => ({
    beat,
    sound: "card",
    flight: { piece, from, to: [`holdings/${seat}`, `seat/${seat}`] },
  });
  const intoLatrine = (seat: number, face: number, from: Where): Cue[] => [
    {
      beat: 1,
      flight: {
        piece: <Die colour={colourOf(seat)} face={face} />,
        from,
        to: [`latrine/${colourOf(seat)}`, "latrine"],
        turns: 2,
      },
    },
    { beat: 3, sound: "splash" },
  ];
  const fromSteps = (building: string, tiles: unknown[], taken: unknown) => {
    const slot = tiles.findIndex((tile) => sameJson(tile, taken));
    return [`choice/${slot}`, `prize/${building}/${slot}`, building];
  };

  switch (event.type) {
    case "placed": {
      const { phase } = before.game;
      const rolled = indicesOf(event.dice, phase.type === "placing" ? phase.roll : []);
      if (event.building === "latrine")
        return event.dice.flatMap((face, nth) => intoLatrine(event.seat, face, `roll/${rolled[nth]}`));
      const goals = goalsOf(step, event);
      return [
        ...event.dice.map((face, nth) => ({
          sound: "piece" as const,
          flight: {
            piece: <Die colour={colourOf(event.seat)} face={face} />,
            from: `roll/${rolled[nth]}`,
            to: [`${goals[nth]}`, event.building],
            fills: true,
            turns: 1,
          },
        })),
        ...(event.building === "forum" ? pushedAlong(step, goals) : []),
      ];
    }
    case "pushed_out": {
      const column = before.game.buildings.forum?.findLastIndex(([seat]) => seat === event.seat);
      return event.dice.flatMap((face) => intoLatrine(event.seat, face, [`forum/${column}/0`, "forum"]));
    }
    case "won_nothing":
      return event.dice.flatMap((face) => intoLatrine(event.seat, face, event.building));
    case "tiles_drawn":
      return [won(event.seat, <FortunaBack />, "temple", 2)];
    case "tiles_kept":
      return event.kept.map((value, nth) =>
        won(event.seat, <FortunaTile components={components} value={value} />, "temple", nth + 1),
      );
    case "card_taken":
      return [won(event.seat, <CardBack />, "senate")];
    case "province_taken":
      return [
        won(
          event.seat,
          <ProvinceTile components={components} province={event.province} />,
          fromSteps("castrum", before.game.provinces, event.province),
        ),
      ];
    case "patrician_taken":
      return [
        won(
          event.seat,
          <PatricianTile components={components} patrician={event.patrician} />,
          fromSteps("forum", before.game.patricians, event.patrician),
        ),
      ];
    case "chips_earned":
      return [
        { ...won(event.seat, <Chip />, [`latrine/${colourOf(event.seat)}`, "latrine"], 2), sound: "coins" },
      ];
    case "rerolled":
      return [
        {
          flight: { piece: <Chip />, from: [`holdings/${event.seat}`, `seat/${event.seat}`], to: "latrine" },
        },
      ];
    default:
      return [];
  }
}

/** The place at which each placed die now lies. */
function goalsOf({ after }: Step<Types>, { seat, building, dice }: Placed): (string | undefined)[] {
  const own = (after.game.buildings[building] ?? []).flatMap(([owner, faces], rank) =>
    owner === seat ? faces.map((face, index) => ({ face, place: `${building}/${rank}/${index}` })) : [],
  );
  return indicesOf(
    dice,
    own.map(({ face }) => face),
  ).map((index) => own[index]?.place);
}

/** The Forum's other dice keep their order, and move on by as many columns as were taken before them. */
function pushedAlong({ after }: Step<Types>, taken: (string | undefined)[]): Cue[] {
  return (after.game.buildings.forum ?? [])
    .map(([seat, [face]], column) => ({ seat, face, to: `forum/${column}/0` }))
    .filter(({ to }) => !taken.includes(to))
    .map(({ seat, face, to }, column) => ({
      piece: <Die colour={after.table.seats[seat]?.colour} face={face} />,
      from: `forum/${column}/0`,
      to,
      fills: true,
    }))
    .flatMap((flight) => (flight.from === flight.to ? [] : { beat: 1, flight }));
}
