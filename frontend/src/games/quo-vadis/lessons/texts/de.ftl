goal-title = Steig auf in den Senat
goal-text = Deine Senatoren ziehen durch die Gremien und sammeln Lorbeeren. Sind die { $seats } Felder des Senats besetzt, gewinnt, wer dort sitzt und die meisten Lorbeeren hat.
actions-title = Eine Aktion pro Zug
actions-text = Setze unten einen deiner { $senators } Senatoren ein, bewege einen über einen Weg oder versetze Cäsar. Passen darfst du nicht.
enter-title = Dein erster Senator
enter-text = Wähle unten ein leuchtendes Gremium und bestätige oben. Das gestrichelte ist eine gute Wahl.
committees-title = Weiter nur mit Zustimmung
committees-text = Ein Senator braucht ein freies Feld vor sich und oft Zustimmungen aus seinem Gremium: { $sizes }. Deine eigenen stimmen dir zu.
votesBySize = { $votes } bei { $seats } Feldern
laurels-title = Lorbeeren liegen auf den Wegen
laurels-text = Wer über einen zieht, nimmt ihn, und für den Platz wird ein neuer gezogen. Die Ziffer ist sein Wert.
climb-title = Bring einen Senator voran
climb-text = Wähle ein Gremium mit deinem Senator und einen seiner Wege. Fehlt Zustimmung, bitte darum.
caesar-title = Cäsar öffnet einen Weg
caesar-text = Sein Weg braucht keine Zustimmung, bringt aber keine Lorbeeren. Als Aktion darfst du ihn versetzen: um ein Nein zu umgehen oder anderen den Lohn zu verderben.
collect-title = Sammle Lorbeeren
collect-text = Spiel noch ein paar Züge. Senatoren in großen Gremien lohnen sich doppelt: Sie ziehen über Lorbeeren, und andere brauchen ihre Zustimmung.
end-title = Verpasse den Senat nicht
end-text = Ohne Senator dort zählen all deine Lorbeeren nichts. Schick rechtzeitig einen hinauf und lass die übrigen sammeln.
motion-title = Dein Antrag
motion-text = Die Gefragten nennen einen Preis oder lehnen ab. Abgemacht gilt auch für dich: Reicht die Zustimmung, musst du aufsteigen und zahlen, gern aus dem Lorbeer des Weges.
asked-title = Deine Zustimmung ist gefragt
asked-text = Jede Zustimmung bringt dir einen { $reward }er-Lorbeer aus dem Vorrat, solange er reicht. Du darfst zusätzlich einen Preis verlangen oder dagegen stimmen.
offer-title = Ein Angebot für dich
offer-text = Nimm an, lehne ab oder mach ein Gegenangebot. Was für diesen Zug gilt, etwa Zustimmung und Lorbeeren, ist bindend. Versprechen für später sind es nicht.
purse-title = Deine Lorbeeren sind geheim
purse-text = Alle sehen jeden Gewinn, aber deine Summe siehst nur du. Merk dir, was die anderen nehmen.
payment-title = Zahlen mit Lorbeeren
payment-text = Gewechselt wird nur aus den Plättchen des Gegenübers. Geht die Summe nicht auf, wird so wenig wie möglich zu viel gezahlt.
promise-title = Versprechen binden niemanden
promise-text = Sie stehen hier und werden als gehalten oder gebrochen vermerkt. Brechen ist erlaubt, aber die Bots merken es sich.
caesar_too-title = Ein Lorbeer mit Cäsar
caesar_too-text = Er zählt seinen Wert, und du darfst Cäsar sofort versetzen. Wähle einen Lorbeerplatz für ihn oder lass ihn liegen.
join_in-title = Alle dürfen mitmischen
join_in-text = Verhandelt wird öffentlich. Auch ungefragt darfst du allen etwas anbieten: etwa Lorbeeren für ein Nein oder dafür, dass Cäsar deinem Weg fernbleibt.
first_senator-title = Der erste Platz ist besetzt
first_senator-text = Wer im Senat ist, bleibt dort, und die Felder füllen sich der Reihe nach. Bei Gleichstand gewinnt, wer zuerst eingezogen ist.
last_seat-title = Nur noch ein Platz
last_seat-text = Der nächste Einzug beendet sofort die Partie. Stimme ihm nur zu, wenn du selbst im Senat sitzt und dich vorn glaubst.
idle-title = Niemand kommt voran
idle-text =
    { $laps ->
        [one] Nach { $laps } Runde, in denen kein Senator eingesetzt oder bewegt wird, wird der Stand gewertet. Bei leerem Senat gewinnt niemand.
       *[other] Nach { $laps } Runden, in denen kein Senator eingesetzt oder bewegt wird, wird der Stand gewertet. Bei leerem Senat gewinnt niemand.
    }
vote-title = Bitte um Zustimmung
vote-text = Setze dich zu anderen in ein Gremium, das Zustimmung verlangt. Tippe dann auf einen ihrer Senatoren und bestätige. Lehnen sie ab, bist du noch am Zug.
