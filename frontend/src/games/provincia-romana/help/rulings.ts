import { translated } from "../../../i18n/language";
import type { Names } from "./card-names";

/** How this table settles what the rulebook leaves open. */
export const rulings = translated({
  en: (n: Names) => [
    "The start player and the cities are drawn at random.",
    "Gold never runs out. A short supply serves players in turn order. Whatever does not fit your store or is not in the supply is lost, also in a purchase or trade.",
    "A short pile deals what it has, face-up cards first. An empty pile cannot be chosen, and a player with no pile to choose is skipped.",
    "Face-down cards that nobody takes, and discards to the hand limit, stay unseen. A face-down production card is shown when it pays.",
    "You end phase 2 yourself even if you can play nothing, so that nobody can tell. A move that everyone can see is your only one is made for you.",
    "Prestige may be negative, and you may activate at any score.",
    "A destroyed building returns inactive. Its prestige and lasting effects end; what it gave once stays, and is given again when it is rebuilt.",
    `When the ${n.warehouse} falls, materials over the limit are lost at once. It counts toward the hand limit, and cannot be discarded.`,
    "A building gets one discount at most, of your choice.",
    n.glory && `You may play a second ${n.glory}, but only the best counts.`,
    n.relief && `${n.relief} covers the round in which it is played.`,
    n.extortion && `The target of ${n.extortion} pays the usual tax every round, and never more.`,
    "Tax and penalties are paid whenever they can be paid in full. The loser picks which building of the named category falls. Morale cannot be paid below its floor.",
    n.protection &&
      `Playing ${n.protection} cancels one destruction, and the penalty counts as paid. Whoever holds any Senate card, and has what that would cost, is asked.`,
    n.conspiracy && `${n.conspiracy} may hit any building, even the warehouse.`,
    n.foresight &&
      `If the pile is short, ${n.foresight} goes on into the shuffled discards. Only its player sees the cards and their new order.`,
    "In phase 5 each player in turn activates, then collects income. The last play begins with the last round's start player.",
    "The gold tie-break counts the coins left after the conversion.",
  ],
  de: (n) => [
    "Startspieler und Städte werden ausgelost.",
    "Gold geht nie aus. Ein knapper Vorrat wird in Zugreihenfolge verteilt. Was nicht ins Lager passt oder im Vorrat fehlt, verfällt, auch bei Kauf und Tausch.",
    "Ein knapper Stapel gibt her, was er hat, zuerst offen. Ein leerer Stapel ist nicht wählbar, und wer keinen wählen kann, wird übersprungen.",
    "Übrige verdeckte Karten und überzählige Handkarten werden ungesehen abgelegt. Eine verdeckte Produktionskarte wird gezeigt, wenn sie auszahlt.",
    "Phase 2 beendest du selbst, auch wenn du nichts spielen kannst, damit das niemand merkt. Ein Zug, der für alle sichtbar dein einziger ist, wird für dich gemacht.",
    "Prestige darf negativ sein, und aktivieren darfst du bei jedem Stand.",
    "Ein zerstörtes Gebäude kehrt inaktiv zurück. Prestige und dauerhafte Vorteile enden; einmalige bleiben und kommen beim Wiederaufbau erneut.",
    "Fällt das Lagerhaus, verfallen überzählige Rohstoffe sofort. Es zählt zum Handkartenlimit und darf nicht abgelegt werden.",
    "Je Gebäude gilt höchstens ein Nachlass deiner Wahl.",
    n.glory && `Eine zweite Karte ${n.glory} darfst du spielen, doch nur die beste zählt.`,
    n.relief && `${n.relief} gilt für die Runde, in der die Karte gespielt wird.`,
    n.extortion && `Das Ziel von ${n.extortion} zahlt jede Runde die übliche Steuer und nie mehr.`,
    "Steuern und Strafen werden bezahlt, sobald das vollständig geht. Der Verlierer wählt, welches Gebäude der genannten Art fällt. Moral lässt sich nicht unter ihr Minimum zahlen.",
    n.protection &&
      `Die Karte ${n.protection} verhindert eine Zerstörung, und die Strafe gilt als bezahlt. Gefragt wird, wer irgendeine Senatskarte hält und den Preis dafür zahlen könnte.`,
    n.conspiracy && `${n.conspiracy} darf jedes Gebäude treffen, auch das Lagerhaus.`,
    n.foresight &&
      `Reicht der Stapel nicht, zieht ${n.foresight} aus dem gemischten Ablagestapel weiter. Karten und neue Reihenfolge sieht nur, wer sie spielt.`,
    "In Phase 5 aktiviert jeder reihum und erhält dann seinen Ertrag. Das letzte Ausspielen beginnt beim Startspieler der letzten Runde.",
    "Bei Gleichstand zählt das Gold, das nach dem Umwandeln übrig ist.",
  ],
});
