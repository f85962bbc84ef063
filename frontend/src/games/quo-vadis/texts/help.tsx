/** The rules in our own words. */

import type { ComponentChildren as Part } from "preact";
import { count, listOf } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { Components, Limits, Options } from "../types.gen";

export const t = translated({
  en: {
    aim: {
      title: "The aim",
      text: "Lead your family up through the offices of Rome and collect laurels on the way. Of the players with a senator in the Senate, the one with the most laurels wins; if they are level, whoever got there first. Everyone else scores nothing and comes last.",
      picture: "The game ends the moment the last seat in the Senate is taken.",
    },
    turn: {
      title: "Your turn: one of three actions",
      enter: (senators: number) => (
        <>
          <b>Enter</b> a senator. You have {senators}.
        </>
      ),
      entering: "Senators enter on a free seat of a committee with steps.",
      advance: (
        <>
          <b>Advance</b> a senator along one path to a free seat. Leaving a committee takes the votes shown at
          its corner, from other senators who sit there. Your own senators vote for you.
        </>
      ),
      advancing: (votes: number, prize: Part, reward: Part) => (
        <>
          Red leaves with {count(votes, "vote", "votes")} and wins the {prize}. A vote earns its giver a{" "}
          {reward}.
        </>
      ),
      toll: (votes: number, halls: Part) => (
        <>
          {votes > 0 ? count(votes, "vote", "votes") : "No votes"} to leave {halls}.
        </>
      ),
      caesar: (
        <>
          <b>Move Caesar</b> to another laurel space.
        </>
      ),
      passing: "His path needs no votes, and gives nobody any laurels.",
    },
    laurels: {
      title: "Laurels",
      points: (reward: Part, withCaesar: Part): Part[] => [
        "You win the laurel on the path that you take, and a new one is drawn for the space.",
        <>Each vote that you give to another player earns you a {reward} from the supply, while it lasts.</>,
        withCaesar && <>A {withCaesar} also lets you move Caesar after your move.</>,
        "Every gain is announced, but laurels lie face down: what your rivals hold is for you to remember.",
      ],
    },
    haggling: {
      title: "Haggling",
      voter: "Blue",
      picture: "An offer. Terms in a solid frame are binding, and those in a dashed one are only promised.",
      points: [
        "Choose your senator and ask for votes. Those who can give them name a price or decline. You can accept, counter, or do something else instead.",
        "Anyone may make anyone an offer at any time, and all of it is public.",
        "Votes, payments, withheld votes, and where the mover or Caesar goes this turn are binding.",
        "A deal for votes binds both sides: once you have the votes, you must make that move, use every vote that you agreed on, and pay. You can pay out of the laurel that the move wins. Other deals take effect at once.",
        "You pay in tokens, and get change only from the other player's own. If no exact sum is possible you overpay as little as you can. You see your worst case first, and those tokens stay set aside while the offer stands.",
        "Promises bind nobody. A promised vote is kept when it carries a move with nothing asked in return, and broken when the motion is declined. A promise not to support someone is judged the other way round. Bots remember.",
      ],
    },
    variants: {
      title: "Variants at this table",
      points: (box: Components, options: Options, reward: Part): Part[] => [
        options.limited_rewards && (
          <>
            Each {reward} for a vote comes from a smaller supply:{" "}
            {listOf(Object.entries(box.rewards.limited).map(([players, n]) => `${n} for ${players} players`))}
            .
          </>
        ),
        options.showing &&
          `All laurels are shown after each arrival in the Senate, up to arrival number ${box.variants.showings}.`,
        options.election &&
          `Consular election: ${box.variants.election_games} games. Only players in the Senate bank a game's laurels. Then the Senate is emptied and, from the leader on, players take back senators until each has at most ${box.variants.senators_staying} on the board. Laurels and Caesar start afresh, with the seat after the last mover. The highest total wins; a tie goes to the earlier arrival in the latest Senate, or else is shared.`,
      ],
    },
    rulings: {
      title: "Our rulings",
      points: (limits: Limits, reward: Part): Part[] => [
        "You never pass. With nothing else to do, you move Caesar.",
        "Once the face-down laurels run out, a space stays empty. Caesar can still go there.",
        <>The last {reward} goes to the first voter in turn order after the mover.</>,
        "The move that ends the game pays in full.",
        "With only some of the votes you may still give up, and nobody is paid. That path is then closed to you for the turn.",
        "Votes that others buy for you bind you to nothing, unless they complete a deal of your own.",
        "A deal is refused if it contradicts an earlier one, or leaves the mover no move to make alone.",
        `In one turn, each player makes at most ${limits.offers_a_turn} offers, and the same motion comes at most ${limits.same_motion} times. Open offers lapse with the move.`,
        `After ${limits.idle_laps} laps in which no senator entered or advanced, the game is scored as it stands. With an empty Senate, nobody has won.`,
      ],
    },
    keys: {
      title: "Keys",
      points: [
        "Tab goes to the offers and to the pieces that you can use, and the arrows to any piece on the board.",
        "Enter or Space chooses, and leads on to the next step. Escape cancels.",
      ],
    },
    credit: {
      title: "Components and credit",
      points: [
        "In the standard components, the senators and laurels are as printed in the rulebook, and the board was recovered from public pictures of an earlier edition. Its committees' names and all the art are ours.",
        "Quo Vadis? was designed by Reiner Knizia; we follow Amigo's edition of 2005. This is an unofficial fan implementation.",
      ],
    },
  },
  de: {
    aim: {
      title: "Das Ziel",
      text: "Führe deine Familie durch die Ämter Roms nach oben und sammle unterwegs Lorbeeren. Wer im Senat vertreten ist und die meisten Lorbeeren hat, gewinnt; bei Gleichstand, wer zuerst dort war. Alle anderen werden nicht gewertet.",
      picture: "Sobald das letzte Feld im Senat besetzt ist, ist Schluss.",
    },
    turn: {
      title: "Dein Zug: eine von drei Aktionen",
      enter: (senators) => (
        <>
          <b>Senator einsetzen.</b> Du hast {senators} davon.
        </>
      ),
      entering: "Eingesetzt wird auf ein freies Feld eines Gremiums mit Treppe.",
      advance: (
        <>
          <b>Senator bewegen:</b> Ziehe über einen Weg auf ein freies Feld. Ein Gremium verlangt dafür so
          viele Zustimmungen weiterer Senatoren dort, wie an seiner Ecke steht. Deine eigenen stimmen dir zu.
        </>
      ),
      advancing: (votes, prize, reward) => (
        <>
          Rot steigt mit {count(votes, "Zustimmung", "Zustimmungen")} auf und erhält den {prize}. Wer
          zustimmt, erhält einen {reward}.
        </>
      ),
      toll: (votes, halls) => (
        <>
          {votes > 0 ? count(votes, "Zustimmung", "Zustimmungen") : "Keine Zustimmung"} bei {halls}.
        </>
      ),
      caesar: (
        <>
          <b>Cäsar versetzen:</b> Lege ihn auf einen anderen Lorbeerplatz.
        </>
      ),
      passing: "Sein Weg braucht keine Zustimmung und bringt niemandem Lorbeeren.",
    },
    laurels: {
      title: "Lorbeeren",
      points: (reward, withCaesar) => [
        "Du erhältst den Lorbeer auf deinem Weg, und für den Platz wird ein neuer gezogen.",
        <>Jede Zustimmung für andere bringt dir einen {reward}, bis keiner mehr da ist.</>,
        withCaesar && <>Mit einem {withCaesar} darfst du nach deinem Zug auch Cäsar versetzen.</>,
        "Jeder Gewinn wird angesagt, aber Lorbeeren liegen verdeckt: Was die anderen haben, musst du dir merken.",
      ],
    },
    haggling: {
      title: "Verhandeln",
      voter: "Blau",
      picture: "Ein Angebot. Was fest umrahmt ist, bindet; was gestrichelt ist, ist nur versprochen.",
      points: [
        "Wähle deinen Senator und bitte um Zustimmung. Wer sie geben kann, nennt einen Preis oder lehnt ab. Du kannst annehmen, ein Gegenangebot machen oder etwas anderes tun.",
        "Alle dürfen allen jederzeit etwas anbieten, und alles ist öffentlich.",
        "Bindend sind Zustimmungen, Zahlungen, verweigerte Zustimmungen und wohin in diesem Zug gezogen oder Cäsar versetzt wird.",
        "Ein Geschäft um Zustimmung bindet beide Seiten: Reicht die Zustimmung, musst du so ziehen, jede vereinbarte Zustimmung nutzen und zahlen, gern aus dem Lorbeer des Weges. Andere Abmachungen gelten sofort.",
        "Du zahlst in Plättchen, gewechselt wird nur aus dem Besitz des Gegenübers. Geht es nicht auf, zahlst du so wenig wie möglich zu viel. Den schlimmsten Fall siehst du vorher, und diese Plättchen bleiben zurückgelegt, solange das Angebot steht.",
        "Versprechen binden niemanden. Eine versprochene Zustimmung gilt als gehalten, wenn sie ohne Gegenleistung einen Zug trägt, und als gebrochen, wenn der Antrag abgelehnt wird. Beim Versprechen, jemanden nicht zu unterstützen, ist es umgekehrt. Bots merken sich das.",
      ],
    },
    variants: {
      title: "Varianten an diesem Tisch",
      points: (box, options, reward) => [
        options.limited_rewards && (
          <>
            Jeder {reward} für eine Zustimmung kommt aus einem kleineren Vorrat:{" "}
            {listOf(
              Object.entries(box.rewards.limited).map(([players, n]) => `${n} bei ${players} Personen`),
            )}
            .
          </>
        ),
        options.showing &&
          `Bis zum ${box.variants.showings}. Einzug in den Senat werden nach jedem Einzug alle Lorbeeren gezeigt.`,
        options.election &&
          `Konsulwahl: ${box.variants.election_games} Partien. Gewertet wird jeweils nur, wer im Senat ist. Dann wird der Senat geleert, und vom Führenden an nehmen alle reihum Senatoren zurück, bis niemand mehr als ${box.variants.senators_staying} auf dem Plan hat. Lorbeeren und Cäsar werden neu ausgelegt, und es beginnt, wer nach dem letzten Zug an der Reihe wäre. Die höchste Summe gewinnt; bei Gleichstand, wer zuletzt früher im Senat war, sonst wird geteilt.`,
      ],
    },
    rulings: {
      title: "Unsere Auslegungen",
      points: (limits, reward) => [
        "Passen gibt es nicht. Wer sonst nichts tun kann, versetzt Cäsar.",
        "Ist der verdeckte Vorrat leer, bleibt der Lorbeerplatz frei. Cäsar darf weiterhin dorthin.",
        <>Den letzten {reward} erhält, wer von den Zustimmenden als Nächstes am Zug ist.</>,
        "Der Zug, der das Spiel beendet, wird noch ganz abgerechnet.",
        "Mit nur einem Teil der Zustimmung darfst du noch aufgeben, und niemand wird bezahlt. Dieser Weg ist dir dann für den Zug versperrt.",
        "Zustimmung, die andere für dich kaufen, verpflichtet dich zu nichts, außer sie vervollständigt deine eigene Abmachung.",
        "Eine Abmachung geht nicht, wenn sie einer früheren widerspricht oder keine Aktion übrig lässt, die ohne andere möglich ist.",
        `Pro Zug darf jeder höchstens ${limits.offers_a_turn} Angebote machen, und derselbe Antrag kommt höchstens ${limits.same_motion}-mal. Offene Angebote verfallen, sobald gezogen wird.`,
        `Wird ${limits.idle_laps} Runden lang kein Senator eingesetzt oder bewegt, wird der Stand gewertet. Ist der Senat leer, hat niemand gewonnen.`,
      ],
    },
    keys: {
      title: "Tasten",
      points: [
        "Tab führt zu den Angeboten und zu dem, was du nutzen kannst, die Pfeiltasten überallhin auf dem Spielplan.",
        "Eingabe oder Leertaste wählt und führt zum nächsten Schritt. Escape bricht ab.",
      ],
    },
    credit: {
      title: "Material und Urheber",
      points: [
        "Im Standardmaterial sind Senatoren und Lorbeeren wie in der Anleitung gedruckt, und der Spielplan ist nach öffentlichen Bildern einer früheren Ausgabe rekonstruiert. Die Namen seiner Gremien und alle Grafiken sind von uns.",
        "Quo Vadis? ist von Reiner Knizia; wir folgen der Amigo-Ausgabe von 2005. Dies ist eine inoffizielle Fan-Umsetzung.",
      ],
    },
  },
});
