import { count, joined } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { PlayState } from "../../../table/game";
import type { Words } from "../../../table/lessons/course";
import type { Types } from "../types";
import type { Components } from "../types.gen";

const senateSeats = (c: Components) => c.committees.find(({ id }) => id === c.senate)?.seats ?? 0;

/** Each size of committee that takes votes to leave, in words. */
function hurdles(c: Components, word: (seats: number, votes: number) => string): string {
  const voting = c.committees.filter(({ votes }) => votes > 0).sort((a, b) => a.seats - b.seats);
  return joined([...new Set(voting.map(({ seats, votes }) => word(seats, votes)))]);
}

const en = (c: Components) =>
  ({
    goal: [
      "Climb to the Senate",
      `Your senators climb through committees and collect laurels. When the Senate's ${senateSeats(c)} seats are full, the most laurels win, but only with a senator there.`,
    ],
    actions: [
      "One action a turn",
      `Enter one of your ${c.senators_per_player} senators in a bottom committee, advance one along a path, or move Caesar. You may not pass.`,
    ],
    enter: [
      "Enter your first senator",
      "Choose a lit committee at the bottom, and confirm at the top. The dashed one is a good choice.",
    ],
    committees: [
      "Leaving takes votes",
      `To advance, a senator needs a free seat ahead, and often the votes of others who sit with him: ${hurdles(c, (seats, votes) => `${votes} in a committee of ${seats}`)}. Your own senators vote for you.`,
    ],
    laurels: [
      "Laurels lie on the paths",
      "Whoever advances over one takes it, and a new one is drawn for its space. Its numeral is its worth.",
    ],
    climb: [
      "Get a senator moving",
      "Choose a committee with your senator to see its paths. If votes are lacking, ask for them, or enter another senator there to vote for you.",
    ],
    caesar: [
      "Caesar opens a path",
      "The path with Caesar needs no votes, but gives no laurels. As your action you may move him: to get past a refusal, or to spoil a rival's prize.",
    ],
    collect: [
      "Collect laurels",
      "Play a few more turns. Senators in large committees pay off twice: they cross laurels, and rivals need their votes.",
    ],
    end: [
      "Do not miss the Senate",
      "Without a senator there, all your laurels count for nothing. Send one up in good time, and let the others collect.",
    ],
    ask: [
      "You could ask for votes",
      "Rivals here can give the votes that you lack. Choose this committee and a path to ask them. If they refuse, you still have your turn.",
    ],
    motion: [
      "Your motion",
      "Each voter names a price or refuses. A deal binds you too: once you have the votes, you must advance and pay. The path's laurel can pay for it.",
    ],
    asked: [
      "A rival needs your vote",
      `Each vote that you give earns you a laurel worth ${c.rewards.value} from the supply, while it lasts. You may ask a price on top, or vote no.`,
    ],
    offer: [
      "An offer for you",
      "Accept, counter or decline. What is agreed for this turn is binding, such as votes and laurels. Promises for later are not.",
    ],
    purse: [
      "Your laurels are secret",
      "Everyone sees each gain, but only you see your total. Try to remember what your rivals take.",
    ],
    payment: [
      "Paying in laurels",
      "Change comes only from the other player's own tokens. If the sum cannot be made exactly, the payer overpays by as little as possible.",
    ],
    promise: [
      "Promises bind nobody",
      "They are listed here, and marked as kept or broken. Breaking one is allowed, but the bots remember it.",
    ],
    caesar_too: [
      "A laurel with Caesar",
      "Besides its worth, it lets you move Caesar right now. Choose a laurel space for him, or leave him where he is.",
    ],
    join_in: [
      "Anyone may join in",
      "All talk is public. Even when you are not asked, you may make anyone an offer: pay a voter to refuse, say, or the mover to keep Caesar away.",
    ],
    first_senator: [
      "The first seat is taken",
      "Senators stay in the Senate for good, and its seats fill in order. If players tie on laurels, the one who arrived first wins.",
    ],
    last_seat: [
      "One seat is left",
      "The next arrival ends the game at once. Vote for that move only if you have a senator in the Senate and think you lead.",
    ],
    idle: [
      "Nobody is moving on",
      `After ${count(c.limits.idle_laps, "lap", "laps")} in which no senator enters or advances, the game is scored as it stands. With an empty Senate, nobody wins.`,
    ],
  }) satisfies Record<string, Words>;

export type LessonId = keyof ReturnType<typeof en>;

const de = (c: Components): Record<LessonId, Words> => ({
  goal: [
    "Steig auf in den Senat",
    `Deine Senatoren ziehen durch die Gremien und sammeln Lorbeeren. Sind die ${senateSeats(c)} Felder des Senats besetzt, gewinnt, wer dort sitzt und die meisten Lorbeeren hat.`,
  ],
  actions: [
    "Eine Aktion pro Zug",
    `Setze unten einen deiner ${c.senators_per_player} Senatoren ein, bewege einen über einen Weg oder versetze Cäsar. Passen darfst du nicht.`,
  ],
  enter: [
    "Dein erster Senator",
    "Wähle unten ein leuchtendes Gremium und bestätige oben. Das gestrichelte ist eine gute Wahl.",
  ],
  committees: [
    "Weiter nur mit Zustimmung",
    `Ein Senator braucht ein freies Feld vor sich und oft Zustimmungen aus seinem Gremium: ${hurdles(c, (seats, votes) => `${votes} bei ${seats} Feldern`)}. Deine eigenen stimmen dir zu.`,
  ],
  laurels: [
    "Lorbeeren liegen auf den Wegen",
    "Wer über einen zieht, nimmt ihn, und für den Platz wird ein neuer gezogen. Die Ziffer ist sein Wert.",
  ],
  climb: [
    "Bring einen Senator voran",
    "Wähle ein Gremium mit deinem Senator, um seine Wege zu sehen. Fehlt Zustimmung, verhandle oder setze dort einen weiteren ein, der dir zustimmt.",
  ],
  caesar: [
    "Cäsar öffnet einen Weg",
    "Sein Weg braucht keine Zustimmung, bringt aber keine Lorbeeren. Als Aktion darfst du ihn versetzen: um ein Nein zu umgehen oder anderen den Lohn zu verderben.",
  ],
  collect: [
    "Sammle Lorbeeren",
    "Spiel noch ein paar Züge. Senatoren in großen Gremien lohnen sich doppelt: Sie ziehen über Lorbeeren, und andere brauchen ihre Zustimmung.",
  ],
  end: [
    "Verpasse den Senat nicht",
    "Ohne Senator dort zählen all deine Lorbeeren nichts. Schick rechtzeitig einen hinauf und lass die übrigen sammeln.",
  ],
  ask: [
    "Du könntest verhandeln",
    "Hier können dir andere die fehlende Zustimmung geben. Wähle das Gremium und einen Weg, um sie zu fragen. Lehnen sie ab, bist du trotzdem noch am Zug.",
  ],
  motion: [
    "Dein Antrag",
    "Die Gefragten nennen einen Preis oder lehnen ab. Abgemacht gilt auch für dich: Reicht die Zustimmung, musst du aufsteigen und zahlen, gern aus dem Lorbeer des Weges.",
  ],
  asked: [
    "Deine Zustimmung ist gefragt",
    `Jede Zustimmung bringt dir einen ${c.rewards.value}er-Lorbeer aus dem Vorrat, solange er reicht. Du darfst zusätzlich einen Preis verlangen oder dagegen stimmen.`,
  ],
  offer: [
    "Ein Angebot für dich",
    "Nimm an, lehne ab oder mach ein Gegenangebot. Was für diesen Zug gilt, etwa Zustimmung und Lorbeeren, ist bindend. Versprechen für später sind es nicht.",
  ],
  purse: [
    "Deine Lorbeeren sind geheim",
    "Alle sehen jeden Gewinn, aber deine Summe siehst nur du. Merk dir, was die anderen nehmen.",
  ],
  payment: [
    "Zahlen mit Lorbeeren",
    "Gewechselt wird nur aus den Plättchen des Gegenübers. Geht die Summe nicht auf, wird so wenig wie möglich zu viel gezahlt.",
  ],
  promise: [
    "Versprechen binden niemanden",
    "Sie stehen hier und werden als gehalten oder gebrochen vermerkt. Brechen ist erlaubt, aber die Bots merken es sich.",
  ],
  caesar_too: [
    "Ein Lorbeer mit Cäsar",
    "Er zählt seinen Wert, und du darfst Cäsar sofort versetzen. Wähle einen Lorbeerplatz für ihn oder lass ihn liegen.",
  ],
  join_in: [
    "Alle dürfen mitmischen",
    "Verhandelt wird öffentlich. Auch ungefragt darfst du allen etwas anbieten: etwa Lorbeeren für ein Nein oder dafür, dass Cäsar deinem Weg fernbleibt.",
  ],
  first_senator: [
    "Der erste Platz ist besetzt",
    "Wer im Senat ist, bleibt dort, und die Felder füllen sich der Reihe nach. Bei Gleichstand gewinnt, wer zuerst eingezogen ist.",
  ],
  last_seat: [
    "Nur noch ein Platz",
    "Der nächste Einzug beendet sofort die Partie. Stimme ihm nur zu, wenn du selbst im Senat sitzt und dich vorn glaubst.",
  ],
  idle: [
    "Niemand kommt voran",
    `Nach ${count(c.limits.idle_laps, "Runde", "Runden")}, in denen kein Senator eingesetzt oder bewegt wird, wird der Stand gewertet. Bei leerem Senat gewinnt niemand.`,
  ],
});

const t = translated<typeof de>({ en, de });

export const words = ({ components }: PlayState<Types>) => t()(components);
