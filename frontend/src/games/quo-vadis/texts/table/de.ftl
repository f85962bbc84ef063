prompts-choose = Wähle ein leuchtendes Gremium oder Cäsar.
prompts-chooseSpace = Wähle den Lorbeerplatz für Cäsar.
prompts-caesarToo = Du darfst Cäsar versetzen: Wähle einen Lorbeerplatz.
prompts-chooseRecall = Nimm einen deiner Senatoren zurück.
prompts-othersRecall = Für die nächste Partie gehen Senatoren zurück.
prompts-haggle = Einigt euch auf einen Preis, oder tu etwas anderes.
prompts-bound = Deine Abmachung bindet dich: Mach den vereinbarten Zug.
prompts-othersBound = { $who } hat die Zustimmung und muss ziehen.
agreedMove = Abgemacht: { $move }
pricedMove =
    { $mayOverpay ->
        [true] { $move }. Du zahlst { $n } bis { $most }.
       *[false] { $move }. Du zahlst { $n }.
    }
prompts-joinIn = Es wird verhandelt. Alle dürfen mitmischen.
prompts-wait = Tippe für ein Angebot auf einen fremden Senator.
prompts-asked = { $who } bittet um deine Zustimmung.
prompts-offer = { $who } macht dir ein Angebot.
prompts-offers = { $n } Angebote warten auf deine Antwort.
chosen-enter = Ein neuer Senator bei { $committee }
chosen-recall = Ein Senator zurück von { $committee }
chosen-advance =
    { $wins ->
        [true] Nach { $to }, für einen { $prize }
       *[false] Nach { $to }
    }
chosen-move_caesar = Cäsar auf { $path }
confirm-enter = Einsetzen<hidden> bei { $committee }</hidden>
confirm-recall = Zurücknehmen<hidden> von { $committee }</hidden>
confirm-advance = Aufsteigen<hidden> von { $from } nach { $to }. { $how }. { $outcome }</hidden>
confirm-name_motion = Verhandeln<hidden> über den Weg von { $from } nach { $to }. { $how }. { $outcome }</hidden>
confirm-move_caesar = Versetzen<hidden> von Cäsar auf { $path }</hidden>
leaveCaesar = Liegen lassen
enterHere = Hier einen Senator einsetzen
recallHere = Einen Senator zurücknehmen
advanceTo = Aufsteigen nach { $committee }
needsVotes =
    { $n ->
        [one] Braucht { $n } Zustimmung: { $voters } fragen
       *[other] Braucht { $n } Zustimmungen: { $voters } fragen
    }
askAnyway = Trotzdem { $voters } fragen
withVotesOf = Mit Zustimmung von { $voters }
ownVotes = Deine eigenen Senatoren stimmen zu
noVotes = Braucht keine Zustimmung
byCaesar = Über Cäsar: keine Zustimmung, kein Lorbeer
wins = Das bringt einen { $laurel }.
winsNothing = Das bringt keinen Lorbeer.
youPay =
    { $n ->
        [one] Du zahlst { $n } Lorbeer.
       *[other] Du zahlst { $n } Lorbeeren.
    }
youPayUpTo =
    { $n ->
        [one] Du zahlst { $n } Lorbeer, ohne Wechselgeld bis zu { $most }.
       *[other] Du zahlst { $n } Lorbeeren, ohne Wechselgeld bis zu { $most }.
    }
motionOpen = Darüber verhandelst du gerade.
idle =
    { $laps ->
        [one] Niemand kommt voran. Wird kein Senator eingesetzt oder bewegt, wird in { $laps } Runde gewertet.
       *[other] Niemand kommt voran. Wird kein Senator eingesetzt oder bewegt, wird in { $laps } Runden gewertet.
    }
primerAim = Steig auf und feilsche um Zustimmung. Ist der Senat voll, gewinnt, wer darin sitzt und die meisten Lorbeeren hat.
primerTitle = Eine Aktion pro Zug
primer-senator = An einer Treppe einen Senator einsetzen.
primer-advance = Einen bewegen. Die nötigen Zustimmungen stehen an der Ecke des Gremiums.
primer-caesar = Cäsar versetzen: freier Weg, keine Lorbeeren.
yourLaurels = Deine Lorbeeren
noLaurels = Noch keine Lorbeeren
held =
    { $aside ->
        [0] Du hast { $n } davon, verdeckt.
       *[other] Du hast { $n } davon, verdeckt. { $aside } für deine Angebote und Abmachungen zurückgelegt.
    }
reserve =
    { $n ->
        [one] Noch { $n } Senator zum Einsetzen
       *[other] Noch { $n } Senatoren zum Einsetzen
    }
rewardsLeft =
    { $n ->
        [one] Noch { $n } { $value }er-Lorbeer für Zustimmungen
       *[other] Noch { $n } { $value }er-Lorbeeren für Zustimmungen
    }
faceDownLeft =
    { $n ->
        [one] Noch { $n } Lorbeer im verdeckten Vorrat
       *[other] Noch { $n } Lorbeeren im verdeckten Vorrat
    }
gameOf = Partie { $game } von { $games }
offer = Angebot
makeOffer = Ein Angebot machen
inSenate = Felder im Senat, in der Reihenfolge des Einzugs
promises-kept = Gehaltene Versprechen
promises-broken = Gebrochene Versprechen
banked = { $n } gewertet
categories-paths = Wege
categories-votes = Zustimmungen
categories-deals = Geschäfte
categories-forfeited = Nicht im Senat
verdict-filled = Der Senat ist voll besetzt.
verdict-stalled = Niemand kam mehr voran, also wurde der Stand gewertet.
verdict-single = Von den Familien im Senat gewinnt die mit den meisten Lorbeeren.
verdict-nobody = Lorbeeren zählen nur mit einem Senator im Senat. Niemand kam hinein, also hat niemand gewonnen.
verdict-emptySenate = Der Senat ist leer. Nach den damaligen Regeln entschieden allein die Lorbeeren.
verdict-election = Die Lorbeeren jeder Partie zählten nur für die Familien in ihrem Senat. Die Summe entscheidet.
verdict-outside = Ohne Senator dort zählen Lorbeeren nichts: letzter Platz für { $who }.
tie-arrival = { $first } und { $second } liegen gleichauf. { $first } war zuerst im Senat und liegt deshalb vorn.
tie-seated = { $first } und { $second } liegen gleichauf. { $first } sitzt im letzten Senat und liegt deshalb vorn.
tie-seatedEarlier = { $first } und { $second } liegen gleichauf. { $first } saß in einem früheren Senat und liegt deshalb vorn.
tie-shared = { $first } und { $second } liegen gleichauf und sind beide nicht im Senat, also teilen sie sich den Platz.
verdict-places = Felder im Senat
verdict-laurels = Lorbeeren
verdict-forfeited = { $n }, nicht gewertet
verdict-game = Partie { $n }
allCards = Versprechen, Abmachungen und fremde Angebote: { $n } offen
