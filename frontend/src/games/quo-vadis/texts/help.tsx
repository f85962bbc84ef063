/** The rules in our own words. The figures come from the table's own components. */

import { type ComponentChildren, Fragment } from "preact";
import { translated } from "../../../i18n/language";
import { Token } from "../pieces";
import type { Components, Options } from "../types.gen";

type Chapter = { title: string; text?: ComponentChildren; points?: (ComponentChildren | false)[] };

export function help(components: Components, options: Options): ComponentChildren {
  return chapters()(components, options).map(({ title, text, points }) => (
    <Fragment key={title}>
      <h3>{title}</h3>
      {text && <p>{text}</p>}
      {points && <ul>{points.map((point, index) => point && <li key={index}>{point}</li>)}</ul>}
    </Fragment>
  ));
}

function Stock({ box }: { box: Components }) {
  return (
    <>
      {[{ ...box.rewards, caesar: false }, ...box.laurels].map(({ value, caesar, count }, index) => (
        <span key={index}>
          {count}×<Token value={value} caesar={caesar} />{" "}
        </span>
      ))}
    </>
  );
}

const chapters = translated({
  en: (box: Components, options: Options): Chapter[] => [
    {
      title: "The aim",
      text: "Lead your family up through the offices of Rome and collect laurels on the way. The game ends the moment the Senate is full. Of the players with a senator in it, the one with the most laurels wins; if they are level, whoever got there first. Everyone else comes last.",
    },
    {
      title: "Your turn: one action",
      points: [
        `Enter one of your ${box.senators_per_player} senators on a free seat of a bottom committee.`,
        "Advance a senator along one path to a free seat. Leaving a committee of one is free. Leaving one of three takes the vote of one other senator there, and one of five takes two. Your own senators vote for you.",
        "Move Caesar to another laurel space. His path needs no votes, and gives nobody any laurels.",
      ],
    },
    {
      title: "Laurels",
      points: [
        "You win the laurel on the path that you take, and a new one is drawn for the space.",
        <>
          Each vote that you give to another player earns you a <Token value={box.rewards.value} /> from the
          supply, while it lasts.
        </>,
        <>
          A <Token value={2} caesar /> also lets you move Caesar after your move.
        </>,
        "Every gain is announced, but laurels lie face down: what your rivals hold is for you to remember.",
      ],
    },
    {
      title: "Haggling",
      points: [
        "Tap your senator and ask for votes. Those who can give them name a price or decline. You can accept, counter, or do something else instead.",
        "Anyone may make anyone an offer at any time, and all of it is public.",
        "Votes, payments, withheld votes, and where the mover or Caesar goes this turn are binding.",
        "A deal for votes takes effect only together with the move, and only if the mover uses it. It can be paid out of the laurel that the move wins. Other deals take effect at once.",
        "You pay in tokens, and get change only from the other player's own. If no exact sum is possible you overpay as little as you can. You see your worst case first, and those tokens stay set aside while the offer stands.",
        "Promises bind nobody. A promised vote is kept when it carries a move with nothing asked in return, and broken when the motion is declined. A promise not to support someone is judged the other way round. Bots remember.",
      ],
    },
    {
      title: "Variants at this table",
      points: [
        options.limited_rewards &&
          `Fewer I-laurels: ${box.rewards.limited[3]}, ${box.rewards.limited[4]} or ${box.rewards.limited[5]} for three, four or five players.`,
        options.showing &&
          `All laurels are shown after each of the first ${box.variants.showings} arrivals in the Senate.`,
        options.election &&
          `Consular election: ${box.variants.election_games} games. Only players in the Senate bank a game's laurels. Then the Senate is emptied and, from the leader on, players take back senators until each has at most ${box.variants.senators_staying} on the board. Laurels and Caesar start afresh, with the seat after the last mover. The highest total wins; a tie goes to the earlier arrival in the latest Senate, or else is shared.`,
        !Object.values(options).includes(true) && "None.",
      ],
    },
    {
      title: "Our rulings",
      points: [
        "You never pass. With nothing else to do, you move Caesar.",
        "Once the face-down laurels run out, a space stays empty. Caesar can still go there.",
        "The last I-laurel goes to the first voter in turn order after the mover.",
        "The move that ends the game pays in full.",
        "A deal is refused if it contradicts an earlier one, or leaves the mover no move to make alone.",
        `In one turn, each player makes at most ${box.limits.offers_a_turn} offers, and the same motion comes at most ${box.limits.same_motion} times. Open offers lapse with the move.`,
        `After ${box.limits.idle_laps} laps in which no senator entered or advanced, the game is scored as it stands; with an empty Senate, by laurels alone.`,
      ],
    },
    {
      title: "Components and credit",
      points: [
        <>
          As printed in the rulebook: the senators, and the laurels <Stock box={box} />
        </>,
        "The board was recovered from public pictures of an earlier edition. The committees' names and all the art are ours.",
        "Quo Vadis? was designed by Reiner Knizia; we follow Amigo's edition of 2005. This is an unofficial fan implementation.",
      ],
    },
  ],
  de: (box, options) => [
    {
      title: "Das Ziel",
      text: "Führe deine Familie durch die Ämter Roms nach oben und sammle unterwegs Lorbeeren. Sobald der Senat voll ist, ist Schluss. Wer dort vertreten ist und die meisten Lorbeeren hat, gewinnt; bei Gleichstand, wer zuerst dort war. Alle anderen werden Letzte.",
    },
    {
      title: "Dein Zug: eine Aktion",
      points: [
        `Senator einsetzen: Stelle einen deiner ${box.senators_per_player} Senatoren auf ein freies Feld ganz unten.`,
        "Senator bewegen: Ziehe über einen Weg auf ein freies Feld. Aus einem Einer-Gremium geht das einfach so. Ein Dreier-Gremium verlangt die Zustimmung eines weiteren Senators dort, ein Fünfer-Gremium die von zweien. Deine eigenen stimmen dir zu.",
        "Cäsar versetzen: Lege ihn auf einen anderen Lorbeerplatz. Sein Weg braucht keine Zustimmung und bringt niemandem Lorbeeren.",
      ],
    },
    {
      title: "Lorbeeren",
      points: [
        "Du erhältst den Lorbeer auf deinem Weg, und für den Platz wird ein neuer gezogen.",
        <>
          Jede Zustimmung für andere bringt dir einen <Token value={box.rewards.value} />, bis keiner mehr da
          ist.
        </>,
        <>
          Mit einem <Token value={2} caesar /> darfst du nach deinem Zug auch Cäsar versetzen.
        </>,
        "Jeder Gewinn wird angesagt, aber Lorbeeren liegen verdeckt: Was die anderen haben, musst du dir merken.",
      ],
    },
    {
      title: "Verhandeln",
      points: [
        "Tippe auf deinen Senator und bitte um Zustimmung. Wer sie geben kann, nennt einen Preis oder lehnt ab. Du kannst annehmen, ein Gegenangebot machen oder etwas anderes tun.",
        "Alle dürfen allen jederzeit etwas anbieten, und alles ist öffentlich.",
        "Bindend sind Zustimmungen, Zahlungen, verweigerte Zustimmungen und wohin in diesem Zug gezogen oder Cäsar versetzt wird.",
        "Ein Geschäft um Zustimmung gilt nur zusammen mit dem Zug, und nur wenn er sie nutzt. Es lässt sich aus dem Lorbeer des Weges bezahlen. Andere Abmachungen gelten sofort.",
        "Du zahlst in Plättchen, gewechselt wird nur aus dem Besitz des Gegenübers. Geht es nicht auf, zahlst du so wenig wie möglich zu viel. Den schlimmsten Fall siehst du vorher, und diese Plättchen bleiben zurückgelegt, solange das Angebot steht.",
        "Versprechen binden niemanden. Eine versprochene Zustimmung gilt als gehalten, wenn sie ohne Gegenleistung einen Zug trägt, und als gebrochen, wenn der Antrag abgelehnt wird. Beim Versprechen, jemanden nicht zu unterstützen, ist es umgekehrt. Bots merken sich das.",
      ],
    },
    {
      title: "Varianten an diesem Tisch",
      points: [
        options.limited_rewards &&
          `Weniger 1er-Lorbeeren: ${box.rewards.limited[3]}, ${box.rewards.limited[4]} oder ${box.rewards.limited[5]} zu dritt, viert oder fünft.`,
        options.showing &&
          `Nach jedem der ersten ${box.variants.showings} Einzüge in den Senat werden alle Lorbeeren gezeigt.`,
        options.election &&
          `Konsulwahl: ${box.variants.election_games} Partien. Gewertet wird jeweils nur, wer im Senat ist. Dann wird der Senat geleert, und vom Führenden an nehmen alle reihum Senatoren zurück, bis niemand mehr als ${box.variants.senators_staying} auf dem Plan hat. Lorbeeren und Cäsar werden neu ausgelegt, und es beginnt, wer nach dem letzten Zug an der Reihe wäre. Die höchste Summe gewinnt; bei Gleichstand, wer zuletzt früher im Senat war, sonst wird geteilt.`,
        !Object.values(options).includes(true) && "Keine.",
      ],
    },
    {
      title: "Unsere Auslegungen",
      points: [
        "Passen gibt es nicht. Wer sonst nichts tun kann, versetzt Cäsar.",
        "Ist der verdeckte Vorrat leer, bleibt der Lorbeerplatz frei. Cäsar darf weiterhin dorthin.",
        "Den letzten 1er-Lorbeer erhält, wer von den Zustimmenden als Nächstes am Zug ist.",
        "Der Zug, der das Spiel beendet, wird noch ganz abgerechnet.",
        "Eine Abmachung geht nicht, wenn sie einer früheren widerspricht oder keine Aktion übrig lässt, die ohne andere möglich ist.",
        `Pro Zug darf jeder höchstens ${box.limits.offers_a_turn} Angebote machen, und derselbe Antrag kommt höchstens ${box.limits.same_motion}-mal. Offene Angebote verfallen, sobald gezogen wird.`,
        `Wird ${box.limits.idle_laps} Runden lang kein Senator eingesetzt oder bewegt, wird der Stand gewertet; bei leerem Senat allein nach Lorbeeren.`,
      ],
    },
    {
      title: "Material und Urheber",
      points: [
        <>
          Wie in der Anleitung gedruckt: die Senatoren und die Lorbeeren <Stock box={box} />
        </>,
        "Der Spielplan ist nach öffentlichen Bildern einer früheren Ausgabe rekonstruiert. Die Namen der Gremien und alle Grafiken sind von uns.",
        "Quo Vadis? ist von Reiner Knizia; wir folgen der Amigo-Ausgabe von 2005. Dies ist eine inoffizielle Fan-Umsetzung.",
      ],
    },
  ],
});
