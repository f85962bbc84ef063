import { count, joined } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { PlayState } from "../../../table/game";
import type { Words } from "../../../table/lessons/course";
import { fightRounds } from "../card-index";
import { namesIn } from "../help/card-names";
import { inWords } from "../pieces/amounts";
import type { Types } from "../types";
import type { Components } from "../types.gen";

function figuresOf({ components, table }: PlayState<Types>) {
  const effect = components.buildings.find(({ id }) => id === components.warehouse)?.effect;
  const room = effect?.type === "storage" ? effect.limit : components.storage_without_warehouse;
  const twice = table.seats.length <= components.draft.twice_up_to_seats;
  return { room, twice, fights: fightRounds(components), glory: namesIn(components).glory };
}

type Figures = ReturnType<typeof figuresOf>;

const en = (c: Components, { room, twice, fights, glory }: Figures) =>
  ({
    goal: [
      "This is your city",
      `In ${count(c.rounds, "round", "rounds")} you take cards, build them and hold off the Gauls. Buildings bring prestige, and the most prestige wins.`,
    ],
    stock: [
      "Your goods",
      `You pay for cards with clay, wood, stone and gold. Your warehouse holds up to ${room} of each material.`,
    ],
    piles: [
      "Each round starts with a draft",
      `In turn, each player chooses a pile${twice ? ", twice a round" : ""}. It deals ${c.draft.face_up} cards face up and ${c.draft.face_down} face down, and everyone takes one for free.`,
    ],
    draft: [
      "Draft your cards",
      "Choose a lit card or pile, and confirm at the top. Hold or point at a card to have it explained. The dashed one is a good choice.",
    ],
    costs: [
      "Now play from your hand",
      "You may play as many cards as you can pay for. A card's cost is on its left, and a building's prestige in its wreath.",
    ],
    tax: [
      "Keep gold for the tax",
      `Each round ends with a tax of ${c.tax} gold. If you cannot pay, you lose ${c.unpaid_tax_penalty} prestige.`,
    ],
    play: [
      "Build now, or save up",
      "Choose a lit card and confirm, or keep cards and goods for a later round. When you have finished, end your turn at the top.",
    ],
    upkeep: [
      "Upkeep",
      `Besides the tax, every city loses ${inWords(c.upkeep)} each round. Some cards raise them again. Then the next player starts a new round.`,
    ],
    gauls: [
      "The Gauls are coming",
      `They attack in ${fights.length === 1 ? "round" : "rounds"} ${joined(fights)}. Your morale, defence and military together must match their strength, or you pay a penalty.`,
    ],
    choose_pile: [
      "You choose the pile",
      `Whoever chooses takes the first card. Each choice uses up a marker, and a pile has ${c.draft.markers} a round.`,
    ],
    opes: [
      "Production cards pay at once",
      "Whoever chose the pile is the Quaestor, and gets a card's upper half. Everyone else gets the lower half of theirs.",
    ],
    buildings: [
      "Buildings go to your hand",
      "They count only once you have paid to build them. Under each card you see what you still lack.",
    ],
    senate: [
      "Senate cards go to your hand",
      "They bring favours, trades and plots when you play them later. Each says what it does.",
    ],
    market: [
      "The market",
      `${c.material_price} gold buy one wood or one stone, but never clay. A button under a card buys just what it lacks.`,
    ],
    barred: [
      "Not every building fits",
      "One marked 1× may stand only once in your city. And of the cities' own buildings, you may build only the one on your board.",
    ],
    discount: [
      "You have a discount",
      "It makes each of your buildings cheaper, and you choose what to save. Several discounts do not add up.",
    ],
    full_store: [
      "Some goods were lost",
      `You get only what the supply still has and your store can hold: ${room} of each material, or ${c.storage_without_warehouse} without your warehouse. The rest is lost, also in a trade.`,
    ],
    discard: [
      "The hand limit",
      `Once everyone has played, you may keep only ${count(c.hand_limit, "card", "cards")}. Choose which to discard.`,
    ],
    activate: [
      "Some buildings need activating",
      `An amber building's effect starts only when you activate it. That costs ${c.activation_prestige} prestige, once, and can wait for a later round.`,
    ],
    income: [
      "Income",
      "One of your buildings has just produced. It does so at the end of every round while it stands.",
    ],
    tokens: [
      "Commit a token in secret",
      "It counts for the city of its colour, whoever plays it. So help yourself or harm a rival: nobody learns who played which. Each is used once.",
    ],
    fight: [
      "The fight",
      "Each city adds up morale, defence, military and the tokens of its colour. It holds if that is at least the Gauls' strength.",
    ],
    defeat: [
      "Your city was too weak",
      "You pay the first of the Gauls' penalties that you can pay in full. Morale, defence and military will protect you next time.",
    ],
    threatened: [
      "A building is at stake",
      "Only a Senate card that protects buildings can save it. Otherwise, choose the one to give up.",
    ],
    destroyed: [
      "Your building was destroyed",
      "It is back in your hand, and its prestige and lasting effects are gone. You can pay to build it again.",
    ],
    last_play: [
      "The last play",
      `Play what you still can. Then ${glory && `your best ${glory} counts, and `}every ${c.gold_per_prestige} gold are 1 prestige. A tie goes to a city's own building, then to gold, materials and morale.`,
    ],
  }) satisfies Record<string, Words>;

export type LessonId = keyof ReturnType<typeof en>;

const de = (c: Components, { room, twice, fights, glory }: Figures): Record<LessonId, Words> => ({
  goal: [
    "Das ist deine Stadt",
    `In ${count(c.rounds, "Runde", "Runden")} nimmst du Karten, errichtest Gebäude und wehrst die Gallier ab. Gebäude bringen Prestige, und das meiste Prestige gewinnt.`,
  ],
  stock: [
    "Dein Lager",
    `Karten bezahlst du mit Lehm, Holz, Stein und Gold. Dein Lagerhaus fasst bis zu ${room} Rohstoffe je Sorte.`,
  ],
  piles: [
    "Zuerst: Karten auswählen",
    `Reihum wählt jeder einen Stapel${twice ? ", zweimal pro Runde" : ""}. Davon kommen ${c.draft.face_up} Karten offen und ${c.draft.face_down} verdeckt auf den Tisch, und alle nehmen umsonst eine.`,
  ],
  draft: [
    "Wähle deine Karten",
    "Wähle, was leuchtet, und bestätige oben. Halte eine Karte oder zeige darauf, und sie erklärt sich. Gestrichelt siehst du eine gute Wahl.",
  ],
  costs: [
    "Jetzt wird ausgespielt",
    "Du darfst so viele Handkarten spielen, wie du bezahlen kannst. Die Kosten stehen links, das Prestige eines Gebäudes im Kranz.",
  ],
  tax: [
    "Behalte Gold für die Steuer",
    `Jede Runde zahlst du ${c.tax} Gold Steuern. Kannst du das nicht, verlierst du ${c.unpaid_tax_penalty} Prestige.`,
  ],
  play: [
    "Bauen oder sparen",
    "Wähle eine leuchtende Karte und bestätige, oder hebe Karten und Rohstoffe für später auf. Beende dann oben deinen Zug.",
  ],
  upkeep: [
    "Der Unterhalt",
    `Neben der Steuer verliert jede Stadt pro Runde ${inWords(c.upkeep)}. Manche Karten gleichen das aus. Dann beginnt der Nächste eine neue Runde.`,
  ],
  gauls: [
    "Die Gallier kommen",
    `Sie greifen in Runde ${joined(fights)} an. Moral, Verteidigung und Militär müssen zusammen ihre Stärke erreichen, sonst zahlst du eine Strafe.`,
  ],
  choose_pile: [
    "Du wählst den Stapel",
    `Wer wählt, nimmt die erste Karte. Jede Wahl verbraucht einen Aktionsmarker, und ein Stapel hat pro Runde ${c.draft.markers}.`,
  ],
  opes: [
    "Produktionskarten zahlen sofort",
    "Wer den Stapel gewählt hat, ist Quaestor und erhält die obere Hälfte seiner Karte. Alle anderen erhalten die untere.",
  ],
  buildings: [
    "Gebäude kommen auf die Hand",
    "Sie zählen erst, wenn du sie bezahlt und errichtet hast. Unter jeder Karte steht, was dir noch fehlt.",
  ],
  senate: [
    "Senatskarten kommen auf die Hand",
    "Später ausgespielt, bringen sie Vorteile, Handel und Intrigen. Auf jeder steht, was sie tut.",
  ],
  market: [
    "Der Markt",
    `Für ${c.material_price} Gold bekommst du ein Holz oder einen Stein, aber nie Lehm. Der Knopf unter einer Karte kauft genau, was ihr fehlt.`,
  ],
  barred: [
    "Nicht jedes Gebäude passt",
    "Eines mit 1× darf nur einmal in deiner Stadt stehen. Und von den persönlichen Gebäuden darfst du nur das deiner Stadt bauen.",
  ],
  discount: [
    "Du hast einen Nachlass",
    "Er verbilligt jedes deiner Gebäude, und du wählst, was du sparst. Es gilt immer nur ein Nachlass.",
  ],
  full_store: [
    "Etwas ist verfallen",
    `Du erhältst nur, was der Vorrat hergibt und dein Lager fasst: ${room} Rohstoffe je Sorte, ohne Lagerhaus ${c.storage_without_warehouse}. Der Rest verfällt, auch beim Tausch.`,
  ],
  discard: [
    "Das Handkartenlimit",
    `Wenn alle ausgespielt haben, darfst du nur ${count(c.hand_limit, "Karte", "Karten")} behalten. Wähle, welche du ablegst.`,
  ],
  activate: [
    "Gebäude aktivieren",
    `Ein bernsteinfarbenes Gebäude wirkt erst, wenn du es aktivierst. Das kostet einmalig ${c.activation_prestige} Prestige und geht auch in einer späteren Runde.`,
  ],
  income: [
    "Dein Ertrag",
    "Eines deiner Gebäude hat etwas abgeworfen. Das tut es am Ende jeder Runde, solange es steht.",
  ],
  tokens: [
    "Setze geheim einen Spielstein",
    "Er zählt für die Stadt seiner Farbe. Hilf dir also oder schade anderen: Niemand erfährt, von wem er stammt. Jeden Kampfspielstein hast du nur einmal.",
  ],
  fight: [
    "Der Kampf",
    "Jede Stadt zählt Moral, Verteidigung, Militär und die Spielsteine ihrer Farbe zusammen. Erreicht sie die Stärke der Gallier, hält sie stand.",
  ],
  defeat: [
    "Deine Stadt war zu schwach",
    "Du zahlst die erste Strafe der Gallier, die du ganz bezahlen kannst. Moral, Verteidigung und Militär schützen dich beim nächsten Mal.",
  ],
  threatened: [
    "Ein Gebäude ist bedroht",
    "Nur eine Senatskarte, die Gebäude schützt, kann es retten. Sonst wählst du, welches du opferst.",
  ],
  destroyed: [
    "Dein Gebäude ist zerstört",
    "Es ist wieder auf deiner Hand, sein Prestige und seine dauerhafte Wirkung sind fort. Du kannst es neu bezahlen und errichten.",
  ],
  last_play: [
    "Das letzte Ausspielen",
    `Spiele, was noch geht. Je ${c.gold_per_prestige} Gold sind dann 1 Prestige${glory && `, und deine beste Karte ${glory} zählt`}. Bei Gleichstand entscheiden das persönliche Gebäude, Gold, Rohstoffe und Moral.`,
  ],
});

const t = translated<typeof de>({ en, de });

export const words = (state: PlayState<Types>) => t()(state.components, figuresOf(state));
