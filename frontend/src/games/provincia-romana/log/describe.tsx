import skip from "icon:lucide/skip-forward";
import type { ComponentChildren as Part } from "preact";
import { count, listOf } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { LogLine } from "../../../table/game";
import { SeatName } from "../../../ui/pieces/Emblem";
import { ART, DECKS, MEASURES, pictureOf } from "../art";
import { inWords, isEmpty, penaltiesInWords } from "../pieces/amounts";
import { Chip, Chips, CombatTokens, PenaltyMark } from "../pieces/Chips";
import { Spoken } from "../pieces/Spoken";
import type { Stage } from "../state/stage";
import { t as table } from "../texts";
import type { Amounts } from "../types";
import type { GameEvent } from "../types.gen";

const t = translated({
  en: {
    round: (round: Part, who: Part): Part[] => [round, " begins with ", who, "."],
    pile: (who: Part, deck: string): Part[] => [who, ` deals from the ${deck} pile.`],
    noPile: (who: Part): Part[] => [who, " has no pile left to choose."],
    picks: (who: Part, card: Part): Part[] => [who, " takes ", card, "."],
    faceDown: "a face-down card",
    drew: (card: Part): Part[] => ["You get ", card, ". Only you see this."],
    gets: (who: Part, goods: Part): Part[] => [who, " receives ", goods],
    asQuaestor: " as Quaestor",
    produced: " from production",
    opes: "a production card",
    pays: (goods: string) => `That costs ${goods}.`,
    forfeits: (goods: string) => `That loses ${goods}.`,
    brings: (goods: string) => `That brings ${goods}.`,
    noRoom: (goods: Part): Part[] => [" No room for ", goods, "."],
    buys: (who: Part, goods: Part, price: Part): Part[] => [who, " buys ", goods, " for ", price, "."],
    builds: (who: Part, card: Part): Part[] => [who, " builds ", card, "."],
    plays: (who: Part, card: Part): Part[] => [who, " plays ", card],
    against: (target: Part): Part[] => [" against ", target],
    stacked: (cards: string) => `You put back, from the top: ${cards}.`,
    discards: (who: Part, n: number): Part[] => [who, ` discards ${count(n, "card", "cards")}.`],
    attack: (strength: number) => `The Gauls attack with strength ${strength}. Tokens: `,
    allHold: " Every city holds.",
    loses: (who: Part, penalty: Part): Part[] => [who, " is defeated. Penalty: ", penalty],
    protects: (who: Part, card: Part): Part[] => [who, " saves the building with ", card, "."],
    destroyed: (who: Part, card: Part): Part[] => [card, " is destroyed, and ", who, " takes it back."],
    upkeep: (loss: Part, tax: Part): Part[] => ["Upkeep costs ", loss, ", and the tax is ", tax, "."],
    exempt: (who: Part): Part[] => [" Exempt: ", who, "."],
    defaulted: (who: Part): Part[] => [" Unable to pay: ", who, ", for "],
    activates: (who: Part, card: Part): Part[] => [who, " activates ", card, "."],
    earns: (who: Part, goods: Part): Part[] => [who, " collects ", goods, " from buildings."],
    lastPlay: "The last round is over. Everyone may play cards once more.",
  },
  de: {
    round: (round, who) => [round, " beginnt mit ", who, "."],
    pile: (who, deck) => [who, ` wählt den Stapel ${deck}.`],
    noPile: (who) => [who, " kann keinen Stapel mehr wählen."],
    picks: (who, card) => [who, " nimmt ", card, "."],
    faceDown: "eine verdeckte Karte",
    drew: (card) => ["Du erhältst ", card, ". Das siehst nur du."],
    gets: (who, goods) => [who, " erhält ", goods],
    asQuaestor: " als Quaestor",
    produced: " aus der Produktion",
    opes: "eine Produktionskarte",
    pays: (goods) => `Das kostet ${goods}.`,
    forfeits: (goods) => `Verloren geht ${goods}.`,
    brings: (goods) => `Das bringt ${goods}.`,
    noRoom: (goods) => [" Verloren geht ", goods, "."],
    buys: (who, goods, price) => [who, " kauft ", goods, " für ", price, "."],
    builds: (who, card) => [who, " baut ", card, "."],
    plays: (who, card) => [who, " spielt ", card],
    against: (target) => [" gegen ", target],
    stacked: (cards) => `Du legst zurück, von oben: ${cards}.`,
    discards: (who, n) => [who, ` legt ${count(n, "Karte", "Karten")} ab.`],
    attack: (strength) => `Die Gallier greifen mit Stärke ${strength} an. Kampfspielsteine: `,
    allHold: " Alle Städte halten stand.",
    loses: (who, penalty) => [who, " verliert den Kampf. Strafe: ", penalty],
    protects: (who, card) => [who, " rettet das Gebäude mit ", card, "."],
    destroyed: (who, card) => [card, " wird zerstört, und ", who, " nimmt die Karte zurück."],
    upkeep: (loss, tax) => ["Der Unterhalt kostet ", loss, ", die Steuer ", tax, "."],
    exempt: (who) => [" Befreit: ", who, "."],
    defaulted: (who) => [" Zahlungsunfähig: ", who, ", dafür "],
    activates: (who, card) => [who, " aktiviert ", card, "."],
    earns: (who, goods) => [who, " erhält ", goods, " aus Gebäuden."],
    lastPlay: "Die letzte Runde ist vorbei. Alle dürfen noch einmal Karten ausspielen.",
  },
});

function changes(paid: Amounts, gained: Amounts = {}, words = t().pays): Part {
  const spoken = [!isEmpty(paid) && words(inWords(paid)), !isEmpty(gained) && t().brings(inWords(gained))];
  return (
    spoken.some(Boolean) && [
      " ",
      <Spoken key="changes" words={spoken.filter(Boolean).join(" ")}>
        <Chips of={paid} sign={-1} /> <Chips of={gained} sign={1} />
      </Spoken>,
    ]
  );
}

export function describe({ catalogue, seats }: Stage, event: GameEvent): LogLine {
  const words = t();
  const named = (seat: number) => <SeatName seat={seats.value[seat]} />;
  const title = (card: string) => (
    <b>
      <bdi>{catalogue.name(card)}</bdi>
    </b>
  );
  const who = "seat" in event && named(event.seat);
  const face = "card" in event && event.card ? catalogue.face(event.card) : null;
  const card = face && (face.deck === "opes" ? words.opes : title(face.id));
  const picture = face ? pictureOf(face) : DECKS.opes;
  const goods = (amounts: Amounts) => (isEmpty(amounts) ? table().nothing : <Chips of={amounts} />);
  const line = (icon: LogLine["icon"], ...text: Part[]) => ({ icon, text });

  switch (event.type) {
    case "round_began":
      return line(ART.round, words.round(<b>{table().round(event.round)}</b>, who));
    case "pile_chosen":
      return line(DECKS[event.deck], words.pile(who, table().decks[event.deck]));
    case "no_pile_left":
      return line(skip, words.noPile(who));
    case "picked":
      return line(card ? picture : DECKS[event.deck], words.picks(who, card ?? words.faceDown));
    case "drew":
      return line(picture, words.drew(card));
    case "produced":
      return line(
        picture,
        words.gets(who, goods(event.gained)),
        event.quaestor ? words.asQuaestor : words.produced,
        ".",
        !isEmpty(event.lost) && words.noRoom(<Chips of={event.lost} />),
      );
    case "bought":
      return line(MEASURES.gold, words.buys(who, <Chips of={event.gained} />, <Chips of={event.paid} />));
    case "built":
      return line(picture, words.builds(who, card), changes(event.paid, event.gained));
    case "invoked":
      return line(
        picture,
        words.plays(who, card),
        event.target !== null && words.against(named(event.target)),
        event.building && [": ", title(event.building)],
        ".",
        changes(event.paid, event.gained),
      );
    case "stacked":
      return line(DECKS.buildings, words.stacked(event.order.map(catalogue.name).join(", ")));
    case "discarded":
      return line(ART.hand, words.discards(who, event.count));
    case "fought": {
      const { gauls, tokens, stands } = event.fight;
      return line(
        ART.gauls,
        words.attack(gauls.strength),
        <CombatTokens class="pr-token-list" tokens={tokens} seats={seats.value} />,
        ".",
        stands.every((stand) => !stand.penalty) && words.allHold,
      );
    }
    case "penalised":
      return line(
        ART.lost,
        words.loses(
          who,
          <Spoken words={penaltiesInWords([event.penalty])}>
            <PenaltyMark penalty={event.penalty} />
          </Spoken>,
        ),
        ".",
      );
    case "protected":
      return line(picture, words.protects(who, card), changes(event.paid));
    case "destroyed":
      return line(ART.ruin, words.destroyed(who, card), changes(event.lost, {}, words.forfeits));
    case "upkeep_paid":
      return line(
        ART.tax,
        words.upkeep(goods(catalogue.components.upkeep), goods({ gold: catalogue.components.tax })),
        event.exempt.length > 0 && words.exempt(listOf(event.exempt.map(named))),
        event.defaulted.length > 0 && [
          words.defaulted(listOf(event.defaulted.map(named))),
          <Chip key="fine" of="prestige" value={-catalogue.components.unpaid_tax_penalty} />,
          ".",
        ],
      );
    case "activated":
      return line(ART.activate, words.activates(who, card), changes({}, event.gained));
    case "earned":
      return line(ART.material, words.earns(who, <Chips of={event.gained} />));
    case "last_play_began":
      return line(ART.round, words.lastPlay);
  }
}
