aim-title = Das Ziel
aim-text = Führe deine Familie durch die Ämter Roms nach oben und sammle unterwegs Lorbeeren. Wer im Senat vertreten ist und die meisten Lorbeeren hat, gewinnt; bei Gleichstand, wer zuerst dort war. Alle anderen werden nicht gewertet.
aim-picture = Sobald das letzte Feld im Senat besetzt ist, ist Schluss.
turn-title = Dein Zug: eine von drei Aktionen
turn-enter = <b>Senator einsetzen.</b> Du hast { $senators } davon.
turn-entering = Eingesetzt wird auf ein freies Feld eines Gremiums mit Treppe.
turn-advance = <b>Senator bewegen:</b> Ziehe über einen Weg auf ein freies Feld. Ein Gremium verlangt dafür so viele Zustimmungen weiterer Senatoren dort, wie an seiner Ecke steht. Deine eigenen stimmen dir zu.
turn-advancing =
    { $votes ->
        [one] Rot steigt mit { $votes } Zustimmung auf und erhält den { $prize }. Wer zustimmt, erhält einen { $reward }.
       *[other] Rot steigt mit { $votes } Zustimmungen auf und erhält den { $prize }. Wer zustimmt, erhält einen { $reward }.
    }
turn-votesToLeave =
    { $votes ->
        [0] Keine Zustimmung bei { $committees }.
        [one] { $votes } Zustimmung bei { $committees }.
       *[other] { $votes } Zustimmungen bei { $committees }.
    }
turn-caesar = <b>Cäsar versetzen:</b> Lege ihn auf einen anderen Lorbeerplatz.
turn-passing = Sein Weg braucht keine Zustimmung und bringt niemandem Lorbeeren.
laurels-title = Lorbeeren
laurels-paths = Du erhältst den Lorbeer auf deinem Weg, und für den Platz wird ein neuer gezogen.
laurels-votes = Jede Zustimmung für andere bringt dir einen { $reward }, bis keiner mehr da ist.
laurels-caesar = Mit einem { $withCaesar } darfst du nach deinem Zug auch Cäsar versetzen.
laurels-secret = Jeder Gewinn wird angesagt, aber Lorbeeren liegen verdeckt: Was die anderen haben, musst du dir merken.
haggling-title = Verhandeln
haggling-voter = Blau
haggling-picture = Ein Angebot. Was fest umrahmt ist, bindet; was gestrichelt ist, ist nur versprochen.
haggling-points =
    <ul>
      <li>Wähle deinen Senator und bitte um Zustimmung. Wer sie geben kann, nennt einen Preis oder lehnt ab. Du kannst annehmen, ein Gegenangebot machen oder etwas anderes tun.</li>
      <li>Alle dürfen allen jederzeit etwas anbieten, und alles ist öffentlich.</li>
      <li>Bindend sind Zustimmungen, Zahlungen, verweigerte Zustimmungen und wohin in diesem Zug gezogen oder Cäsar versetzt wird.</li>
      <li>Ein Geschäft um Zustimmung bindet beide Seiten: Reicht die Zustimmung, musst du so ziehen, jede vereinbarte Zustimmung nutzen und zahlen, gern aus dem Lorbeer des Weges. Andere Abmachungen gelten sofort.</li>
      <li>Du zahlst in Plättchen, gewechselt wird nur aus dem Besitz des Gegenübers. Geht es nicht auf, zahlst du so wenig wie möglich zu viel. Den schlimmsten Fall siehst du vorher, und diese Plättchen bleiben zurückgelegt, solange das Angebot steht.</li>
      <li>Versprechen binden niemanden. Eine versprochene Zustimmung gilt als gehalten, wenn sie ohne Gegenleistung einen Zug trägt, und als gebrochen, wenn der Antrag abgelehnt wird. Beim Versprechen, jemanden nicht zu unterstützen, ist es umgekehrt. Bots merken sich das.</li>
    </ul>
variants-title = Varianten an diesem Tisch
variants-limitedRewards = Jeder { $reward } für eine Zustimmung kommt aus einem kleineren Vorrat: { $supplies }.
variants-supply = { $n } bei { $players } Personen
variants-showing = Bis zum { $showings }. Einzug in den Senat werden nach jedem Einzug alle Lorbeeren gezeigt.
variants-election = Konsulwahl: { $games } Partien. Gewertet wird jeweils nur, wer im Senat ist. Dann wird der Senat geleert, und vom Führenden an nehmen alle reihum Senatoren zurück, bis niemand mehr als { $staying } auf dem Plan hat. Lorbeeren und Cäsar werden neu ausgelegt, und es beginnt, wer nach dem letzten Zug an der Reihe wäre. Die höchste Summe gewinnt; bei Gleichstand, wer zuletzt früher im Senat war, sonst wird geteilt.
rulings-title = Unsere Auslegungen
rulings-points =
    <ul>
      <li>Passen gibt es nicht. Wer sonst nichts tun kann, versetzt Cäsar.</li>
      <li>Ist der verdeckte Vorrat leer, bleibt der Lorbeerplatz frei. Cäsar darf weiterhin dorthin.</li>
      <li>Den letzten { $reward } erhält, wer von den Zustimmenden als Nächstes am Zug ist.</li>
      <li>Der Zug, der das Spiel beendet, wird noch ganz abgerechnet.</li>
      <li>Mit nur einem Teil der Zustimmung darfst du noch aufgeben, und niemand wird bezahlt. Dieser Weg ist dir dann für den Zug versperrt.</li>
      <li>Zustimmung, die andere für dich kaufen, verpflichtet dich zu nichts, außer sie vervollständigt deine eigene Abmachung.</li>
      <li>Eine Abmachung geht nicht, wenn sie einer früheren widerspricht oder keine Aktion übrig lässt, die ohne andere möglich ist.</li>
      <li>Pro Zug darf jeder höchstens { $offers } Angebote machen, und derselbe Antrag kommt höchstens { $motions }-mal. Offene Angebote verfallen, sobald gezogen wird.</li>
      <li>Wird { $laps } Runden lang kein Senator eingesetzt oder bewegt, wird der Stand gewertet. Ist der Senat leer, hat niemand gewonnen.</li>
    </ul>
keys-title = Tasten
keys-points =
    <ul>
      <li>Tab führt zu den Angeboten und zu dem, was du nutzen kannst, die Pfeiltasten überallhin auf dem Spielplan.</li>
      <li>Eingabe oder Leertaste wählt und führt zum nächsten Schritt. Escape bricht ab.</li>
    </ul>
credit-title = Material und Urheber
credit-points =
    <ul>
      <li>Im Standardmaterial sind Senatoren und Lorbeeren wie in der Anleitung gedruckt, und der Spielplan ist nach öffentlichen Bildern einer früheren Ausgabe rekonstruiert. Die Namen seiner Gremien und alle Grafiken sind von uns.</li>
      <li>Quo Vadis? ist von Reiner Knizia; wir folgen der Amigo-Ausgabe von 2005. Dies ist eine inoffizielle Fan-Umsetzung.</li>
    </ul>
