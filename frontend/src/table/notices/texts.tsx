import type { ComponentChildren as Who } from "preact";
import { translated } from "../../i18n/language";

export const t = translated({
  en: {
    notices: "To be settled",
    hide: "Hide. It stays in the menu",
    agree: "Agree",
    decline: "Decline",
    withdraw: "Withdraw",
    consequence: {
      stand_in: "It plays until they are back.",
      seat_link: "Whoever opens it gets the seat and sees its hand.",
      abandon: "It would end without a result.",
      take_back: "These moves would go:",
      host: "They could then start the game.",
    },
    earlierMoves: "Earlier ones too. The log has them.",
    standsStill: (left: Who) => <>The time to answer stands still during the pause: {left}.</>,
    waitsForSecond: (left: Who) => (
      <>As it shows a hand, the link takes a second person's yes, or comes in {left}.</>
    ),
    tally: (agreed: Who, undecided: Who) => (
      <>
        In favour: {agreed}. Yet to answer: {undecided}.
      </>
    ),
    closesAsYes: (left: Who) => <>In {left}, silence counts as yes.</>,
    closesAsNo: (left: Who) => <>In {left}, silence counts as no.</>,
    goneHint:
      "You can vote in a bot, or a one-time link that gives the seat to a new device or a substitute.",
    linkReady: (who: Who) => <>The link to the seat of {who} is ready.</>,
    linkHint: "Send it to them, or to a substitute.",
    missed: "The table thinks you are gone.",
    missedHint: "Until you answer or move, the others can give your seat to a bot or a substitute.",
    back: "I'm back",
    displaced: (who: Who) => <>{who} has your seat.</>,
    displacedHint: "It was passed on while you were away. You can have it back at any time.",
    rematchAsked: "There is a rematch.",
    rematchStarts: "It starts once everyone has joined.",
    toRematch: "Go to the rematch",
  },
  de: {
    notices: "Zu klären",
    hide: "Ausblenden. Es bleibt im Menü",
    agree: "Zustimmen",
    decline: "Ablehnen",
    withdraw: "Zurückziehen",
    consequence: {
      stand_in: "Er spielt bis zur Rückkehr.",
      seat_link: "Wer ihn öffnet, erhält den Platz und sieht dessen Hand.",
      abandon: "Es würde ohne Ergebnis enden.",
      take_back: "Diese Züge würden entfallen:",
      host: "Dann ließe sich das Spiel starten.",
    },
    earlierMoves: "Dazu frühere. Sie stehen im Verlauf.",
    standsStill: (left) => <>Nach der Pause läuft die Frist weiter: noch {left}.</>,
    waitsForSecond: (left) => (
      <>Weil er eine Hand zeigt, braucht der Link das Ja einer zweiten Person. Sonst kommt er in {left}.</>
    ),
    tally: (agreed, undecided) => (
      <>
        Dafür: {agreed}. Noch offen: {undecided}.
      </>
    ),
    closesAsYes: (left) => <>In {left} gilt Schweigen als Ja.</>,
    closesAsNo: (left) => <>In {left} gilt Schweigen als Nein.</>,
    goneHint: "Ihr könnt einen Bot wählen oder einen Einmal-Link für ein neues Gerät oder einen Ersatz.",
    linkReady: (who) => <>Der Link zum Platz von {who} ist bereit.</>,
    linkHint: "Schick ihn an diese Person oder an einen Ersatz.",
    missed: "Am Tisch giltst du als fort.",
    missedHint: "Bis du antwortest oder ziehst, können die anderen deinen Platz einem Bot oder Ersatz geben.",
    back: "Ich bin zurück",
    displaced: (who) => <>{who} hat deinen Platz.</>,
    displacedHint: "Er wurde weitergegeben, während du fort warst. Du bekommst ihn jederzeit zurück.",
    rematchAsked: "Es gibt eine Revanche.",
    rematchStarts: "Sie beginnt, sobald alle dabei sind.",
    toRematch: "Zur Revanche",
  },
});
