/** Motions, offers and promises. */

import type { ComponentChildren as Part } from "preact";
import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";

export const t = translated({
  en: {
    terms: {
      votes: (n: number) => count(n, "vote", "votes"),
      pay: (n: number) => count(n, "laurel", "laurels"),
      withhold: "no votes this turn",
      caesar_on: (route: Part, will: boolean): Part => [`Caesar ${will ? "" : "not "}onto `, route],
      entering: (hall: Part, will: boolean): Part => [`${will ? "a" : "no"} new senator in `, hall],
      advancing: (route: Part, will: boolean): Part => [`${will ? "a" : "no"} move along `, route],
      support: "the promise of a later vote",
      no_support: (who: Part) => <>the promise not to support {who}</>,
      word: (text: Part) => <>the promise “{text}”</>,
    },
    nothing: "nothing",
    youGive: "You give",
    gives: (who: Part) => <>{who} gives</>,
    exchange: (give: Part, take: Part) => (
      <>
        You give {give} for {take}.
      </>
    ),
    desk: "Choices and offers",
    motion: "Motion",
    /** What follows a button's word in its name. */
    of: {
      motion: (route: Part) => <>the motion for {route}</>,
      against: (who: Part, route: Part) => (
        <>
          on {who} taking {route}
        </>
      ),
      offerFrom: (who: Part) => <>the offer from {who}.</>,
      offerTo: (who: Part) => <>your offer to {who}.</>,
      to: (who: Part) => <>to {who}.</>,
    },
    from: (by: Part, to: Part) => (
      <>
        {by} to {to}
      </>
    ),
    votesMissing: (n: number) => `Needs ${count(n, "more vote", "more votes")}`,
    votesSuffice: "Has the votes",
    waitingFor: (who: Part) => <>waiting for {who}</>,
    drop: "Drop",
    voteNo: "Vote no",
    yourPrice: "Your price",
    yourPriceBeyond: (reward: Part) => <>Your price, on top of a {reward} from the supply</>,
    yourCounter: "Your counter",
    bidTo: (who: Part) => <>Offer {who}</>,
    usual: { free: "Free", one: "1 laurel", two: "2 laurels", half: "Half", owed: "You owe me" },
    iOweYou: "I owe you",
    nothingToHalve: "Your reward is already about half of what this move brings.",
    notReady: "You cannot pay that now, or the move leaves nothing to share.",
    otherTerms: "Other terms",
    worstCase: (n: number) => `If you get no change, it costs you ${count(n, "laurel", "laurels")}.`,
    cannotPay: "You cannot pay this. Only you are told so.",
    send: "Send offer",
    accept: "Accept",
    counter: "Counter",
    decline: "Decline",
    revise: "Change",
    withdraw: "Withdraw",
    yourOffer: "Your offer",
    suggestedOffer: "Suggested offer",
    sendSuggested: "Make this offer",
    offerFrom: (who: Part) => <>Offer from {who}</>,
    dealIfMoved: "Deal, if the move uses it",
    dealInForce: "Deal for this turn",
    promises: "Promises",
    standings: { open: "open", kept: "kept", broken: "broken" },
    newOffer: "Make an offer",
    counterOffer: "Counter-offer",
    changeOffer: "Change your offer",
    partner: "To",
    binding: "Binding",
    notBinding: "Only promised",
    controls: {
      votes: "Votes",
      laurels: "Laurels",
      withhold: "No votes this turn",
      caesar: "Caesar",
      move: "This turn",
      support: "A later vote",
      noSupport: "No support for",
      word: "A promise in your own words",
    },
    none: "Nothing agreed",
    place: (route: string, will: boolean) => `${will ? "onto" : "not onto"} ${route}`,
    more: (what: string) => `${what}: one more`,
    fewer: (what: string) => `${what}: one fewer`,
    onRecord: "These words stay in the game's record for good.",
    chooseTerms: "Choose what each of you gives.",
    withTheMove: "It takes effect with the move, all or nothing.",
    onAcceptance: "It takes effect as soon as it is accepted.",
  },
  de: {
    terms: {
      votes: (n) => count(n, "Zustimmung", "Zustimmungen"),
      pay: (n) => count(n, "Lorbeer", "Lorbeeren"),
      withhold: "keine Zustimmung in diesem Zug",
      caesar_on: (route, will) => [`Cäsar ${will ? "" : "nicht "}auf `, route],
      entering: (hall, will) => [`${will ? "das" : "kein"} Einsetzen bei `, hall],
      advancing: (route, will) => [`${will ? "das" : "kein"} Aufsteigen über `, route],
      support: "das Versprechen, später zuzustimmen",
      no_support: (who) => <>das Versprechen, {who} nicht zu unterstützen</>,
      word: (text) => <>das Versprechen „{text}“</>,
    },
    nothing: "nichts",
    youGive: "Du gibst",
    gives: (who) => <>{who} gibt</>,
    exchange: (give, take) => (
      <>
        Du gibst {give} für {take}.
      </>
    ),
    desk: "Auswahl und Angebote",
    motion: "Antrag",
    of: {
      motion: (route) => <>des Antrags für {route}</>,
      against: (who, route) => (
        <>
          stimmen, dass {who} {route} nimmt
        </>
      ),
      offerFrom: (who) => <>– Angebot von {who}.</>,
      offerTo: (who) => <>– dein Angebot an {who}.</>,
      to: (who) => <>– an {who}.</>,
    },
    from: (by, to) => (
      <>
        {by} an {to}
      </>
    ),
    votesMissing: (n) => `Braucht noch ${count(n, "Zustimmung", "Zustimmungen")}`,
    votesSuffice: "Die Zustimmung reicht",
    waitingFor: (who) => <>wartet auf {who}</>,
    drop: "Verwerfen",
    voteNo: "Dagegen",
    yourPrice: "Dein Preis",
    yourPriceBeyond: (reward) => <>Dein Preis, zusätzlich zum {reward} aus dem Vorrat</>,
    yourCounter: "Dein Gegenangebot",
    bidTo: (who) => <>Angebot an {who}</>,
    usual: {
      free: "Gratis",
      one: "1 Lor\u00adbeer",
      two: "2 Lor\u00adbeeren",
      half: "Halbe-halbe",
      owed: "Ich hab was gut",
    },
    iOweYou: "Du hast was gut",
    nothingToHalve: "Dein Lorbeer aus dem Vorrat ist schon etwa die Hälfte dessen, was dieser Zug bringt.",
    notReady: "Das kannst du gerade nicht zahlen, oder der Zug bringt nichts zum Teilen.",
    otherTerms: "Andere Bedingungen",
    worstCase: (n) => `Ohne Wechselgeld kostet es dich ${count(n, "Lorbeer", "Lorbeeren")}.`,
    cannotPay: "Das kannst du nicht zahlen. Nur du erfährst das.",
    send: "Anbieten",
    accept: "Annehmen",
    counter: "Gegenangebot",
    decline: "Ablehnen",
    revise: "Ändern",
    withdraw: "Zurückziehen",
    yourOffer: "Dein Angebot",
    suggestedOffer: "Vorgeschlagenes Angebot",
    sendSuggested: "Dieses Angebot machen",
    offerFrom: (who) => <>Angebot von {who}</>,
    dealIfMoved: "Abgemacht, falls der Zug es nutzt",
    dealInForce: "Abmachung für diesen Zug",
    promises: "Versprechen",
    standings: { open: "offen", kept: "gehalten", broken: "gebrochen" },
    newOffer: "Ein Angebot machen",
    counterOffer: "Gegenangebot",
    changeOffer: "Dein Angebot ändern",
    partner: "An",
    binding: "Bindend",
    notBinding: "Nur versprochen",
    controls: {
      votes: "Zustimmungen",
      laurels: "Lorbeeren",
      withhold: "Keine Zustimmung in diesem Zug",
      caesar: "Cäsar",
      move: "Dieser Zug",
      support: "Eine spätere Zustimmung",
      noSupport: "Keine Hilfe für",
      word: "Ein Versprechen in eigenen Worten",
    },
    none: "Nichts vereinbart",
    place: (route, will) => `${will ? "auf" : "nicht auf"} ${route}`,
    more: (what) => `${what}: mehr`,
    fewer: (what) => `${what}: weniger`,
    onRecord: "Diese Worte bleiben dauerhaft in der Aufzeichnung der Partie.",
    chooseTerms: "Wähle, wer was gibt.",
    withTheMove: "Es gilt zusammen mit dem Zug, ganz oder gar nicht.",
    onAcceptance: "Es gilt, sobald es angenommen wird.",
  },
});
