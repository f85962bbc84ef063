import hourglass from "icon:game-icons/hourglass";
import secret from "icon:lucide/eye-off";
import type { ComponentChildren as Node } from "preact";
import { count, joined, listOf } from "../../i18n/format";
import { translated } from "../../i18n/language";
import type { LogLine } from "../../table/game";
import { SeatName } from "../../ui/pieces/Emblem";
import { ART, BUILDINGS } from "./art";
import { cardName } from "./pieces/card-texts";
import { Dice } from "./pieces/Die";
import { aPatrician, aProvince } from "./pieces/names";
import { CardTab } from "./pieces/SenateCard";
import { FortunaTile, PatricianTile, ProvinceTile } from "./pieces/tiles";
import { colourOf, type Stage } from "./stage";
import { t } from "./texts";
import type { GameEvent } from "./types.gen";

/** Each sentence follows the name of whom it is about, so that it is one list of words and pieces. */
const says = translated({
  en: {
    begins: (round: number) => [`begins round ${round}.`],
    rerolls: (from: Node, into: Node) => ["pays a chip to reroll ", from, " and gets ", into, "."],
    places: (dice: Node, inside: string) => ["places ", dice, ` ${inside}.`],
    mustPlace: (dice: Node, inside: string) => ["can only place ", dice, ` ${inside}.`],
    pushedOut: (dice: Node) => ["loses ", dice, " from the Forum to the Latrine."],
    draws: (n: number) => [`draws ${count(n, "Fortuna tile", "Fortuna tiles")}.`],
    lastDie: ["has no dice left. This lap is the last."],
    keeps: (kept: Node) => ["keeps ", kept, "."],
    keepsAndReturns: (kept: Node, returned: Node) => ["keeps ", kept, " and returns ", returned, "."],
    keepsNothing: ["has no Fortuna tile to keep."],
    winsNothing: (dice: Node, inside: string) => ["wins nothing with ", dice, ` ${inside}.`],
    takesCard: ["takes a Senate card."],
    takes: (piece: Node) => ["takes ", piece, "."],
    earns: (chips: string) => [`gets ${chips} from the Latrine.`],
    shows: (cards: Node) => ["reveals ", cards, "."],
    tiles: (n: number, values: string) => `${n === 1 ? "a Fortuna tile" : "Fortuna tiles"} worth ${values}`,
    evaluation: (round: number) => `Round ${round} is evaluated.`,
    youDraw: (tiles: Node) => ["You draw ", tiles, " in secret."],
    youKeep: (card: Node) => ["You keep ", card, " in secret"],
    youPass: (cards: Node) => [", and pass up ", cards],
  },
  de: {
    begins: (round: number) => [`beginnt Durchgang ${round}.`],
    rerolls: (from: Node, into: Node) => ["wirft für einen Chip ", from, " neu und erhält ", into, "."],
    places: (dice: Node, inside: string) => ["platziert ", dice, ` ${inside}.`],
    mustPlace: (dice: Node, inside: string) => ["kann nur ", dice, ` ${inside} platzieren.`],
    pushedOut: (dice: Node) => ["verliert ", dice, " aus dem Forum an die Latrina."],
    draws: (n: number) => [`zieht ${n} Fortuna-Plättchen.`],
    lastDie: ["hat keine Würfel mehr. Diese Runde ist die letzte."],
    keeps: (kept: Node) => ["behält ", kept, "."],
    keepsAndReturns: (kept: Node, returned: Node) => ["behält ", kept, " und legt ", returned, " zurück."],
    keepsNothing: ["hat kein Fortuna-Plättchen zu behalten."],
    winsNothing: (dice: Node, inside: string) => ["geht mit ", dice, ` ${inside} leer aus.`],
    takesCard: ["nimmt eine Senatskarte."],
    takes: (piece: Node) => ["nimmt ", piece, "."],
    earns: (chips: string) => [`erhält ${chips} von der Latrina.`],
    shows: (cards: Node) => ["deckt ", cards, " auf."],
    tiles: (n: number, values: string) => `${n === 1 ? "ein " : ""}Fortuna-Plättchen mit Wert ${values}`,
    evaluation: (round: number) => `Durchgang ${round} wird ausgewertet.`,
    youDraw: (tiles: Node) => ["Du ziehst geheim ", tiles, "."],
    youKeep: (card: Node) => ["Du behältst geheim ", card],
    youPass: (cards: Node) => [" und verzichtest auf ", cards],
  },
});

const named = (piece: Node, name: string) => (
  <>
    <span class="alea-inline" aria-hidden="true">
      {piece}
    </span>{" "}
    <bdi>{name}</bdi>
  </>
);

export function describe(stage: Stage, event: GameEvent): LogLine {
  if (event.type === "evaluation_began")
    return { icon: ART.triumph, text: <b>{says().evaluation(event.round)}</b> };
  const { seat } = event;
  const { components } = stage;
  const tiles = (values: number[]) => (
    <span class="alea-inline-tiles" role="img" aria-label={says().tiles(values.length, joined(values))}>
      {values.map((value, index) => (
        <FortunaTile key={index} components={components} value={value} />
      ))}
    </span>
  );
  const dice = (faces: number[]) => <Dice colour={colourOf(stage, seat)} faces={faces} />;
  const cards = (ids: string[]) =>
    listOf(
      ids.map((id) => (
        <span key={id} role="img" aria-label={cardName(components, id)}>
          <CardTab components={components} id={id} />
        </span>
      )),
    );
  const line = (icon: LogLine["icon"], rest: Node) => ({
    icon,
    text: (
      <>
        <SeatName seat={stage.seats.value[seat]} /> {rest}
      </>
    ),
  });

  switch (event.type) {
    case "round_began":
      return line(ART.start, <b>{says().begins(event.round)}</b>);
    case "rerolled":
      return line(ART.chip, says().rerolls(dice(event.dice), dice(event.into)));
    case "placed": {
      const verb = event.forced ? says().mustPlace : says().places;
      return line(BUILDINGS[event.building].icon, verb(dice(event.dice), t().inside[event.building]));
    }
    case "pushed_out":
      return line(BUILDINGS.latrine.icon, says().pushedOut(dice(event.dice)));
    case "tiles_drawn":
      return line(ART.fortuna, says().draws(event.count));
    case "tiles_seen":
      return { icon: secret, text: says().youDraw(tiles(event.tiles)) };
    case "last_die_placed":
      return line(hourglass, says().lastDie);
    case "tiles_kept":
      if (!event.kept.length) return line(ART.fortuna, says().keepsNothing);
      if (!event.returned.length) return line(ART.fortuna, says().keeps(tiles(event.kept)));
      return line(ART.fortuna, says().keepsAndReturns(tiles(event.kept), tiles(event.returned)));
    case "won_nothing":
      return line(BUILDINGS.latrine.icon, says().winsNothing(dice(event.dice), t().inside[event.building]));
    case "card_taken":
      return line(ART.card, says().takesCard);
    case "card_seen": {
      const passed = event.passed.length > 0 && says().youPass(cards(event.passed));
      return { icon: secret, text: [says().youKeep(cards([event.card])), passed, "."] };
    }
    case "province_taken": {
      const { province } = event;
      return line(
        ART.province,
        says().takes(
          named(<ProvinceTile components={components} province={province} />, aProvince(province)),
        ),
      );
    }
    case "patrician_taken": {
      const tile = <PatricianTile components={components} patrician={event.patrician} />;
      return line(ART.patrician, says().takes(named(tile, aPatrician(event.patrician))));
    }
    case "chips_earned":
      return line(ART.chip, says().earns(t().chips(event.chips)));
    case "cards_shown":
      return line(ART.card, says().shows(cards(event.cards)));
  }
}
