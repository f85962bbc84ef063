terms-votes =
    { $n ->
        [one] { $n } Zustimmung
       *[other] { $n } Zustimmungen
    }
terms-pay =
    { $n ->
        [one] { $n } Lorbeer
       *[other] { $n } Lorbeeren
    }
terms-withhold = keine Zustimmung in diesem Zug
terms-caesar_on =
    { $will ->
        [true] Cäsar auf { $path }
       *[false] Cäsar nicht auf { $path }
    }
terms-entering =
    { $will ->
        [true] das Einsetzen bei { $committee }
       *[false] kein Einsetzen bei { $committee }
    }
terms-advancing =
    { $will ->
        [true] das Aufsteigen über { $path }
       *[false] kein Aufsteigen über { $path }
    }
terms-support = das Versprechen späterer Zustimmung
terms-no_support = das Versprechen „keine Unterstützung für { $who }“
terms-word = das Versprechen „{ $text }“
nothing = nichts
youGive = Du gibst
gives = { $who } gibt
exchange = Du gibst { $give } für { $take }.
cards = Auswahl und Angebote
motion = Antrag
motionOf = { $who }: { $path }
pledge-support = { $by } an { $to }: Eine spätere Zustimmung
pledge-no_support = { $by } an { $to }: Keine Hilfe für { $who }
pledge-word = { $by } an { $to }: { $text }
votesMissing =
    { $n ->
        [one] Braucht noch { $n } Zustimmung
       *[other] Braucht noch { $n } Zustimmungen
    }
votesSuffice = Die Zustimmung reicht
youAreBound = Die Zustimmung reicht. Deine Abmachung bindet dich an diesen Zug
moverIsBound = Die Zustimmung reicht. Die Abmachung bindet beide Seiten
bindsYou = Reicht die Zustimmung, musst du ziehen.
waitingFor = wartet auf { $who }
drop = Verwerfen<hidden> des Antrags für { $path }</hidden>
voteNo = Dagegen<hidden> stimmen, dass { $who } { $path } nimmt</hidden>
yourPrice = Dein Preis
yourPriceBeyond = Dein Preis, zusätzlich zum { $reward } aus dem Vorrat
yourCounter = Dein Gegenangebot
bidTo = Angebot an { $who }
usual-free = Gratis
usual-one = 1 Lor­beer
usual-two = 2 Lor­beeren
usual-half = Halbe-halbe
usual-owed = Ich hab was gut
iOweYou = Du hast was gut
nothingToHalve = Dein Lorbeer aus dem Vorrat ist schon etwa die Hälfte dessen, was dieser Zug bringt.
notReady = Das kannst du gerade nicht zahlen, oder der Zug bringt nichts zum Teilen.
otherTerms = Andere Bedingungen
worstCase =
    { $n ->
        [one] Ohne Wechselgeld kostet es dich { $n } Lorbeer.
       *[other] Ohne Wechselgeld kostet es dich { $n } Lorbeeren.
    }
cannotPay = Das kannst du nicht zahlen. Nur du erfährst das.
send = Anbieten
sendTo = Anbieten<hidden> – an { $who }. { $details }</hidden>
accept = Annehmen<hidden> – Angebot von { $who }. { $details }</hidden>
counter = Gegenangebot<hidden> – Angebot von { $who }.</hidden>
decline = Ablehnen<hidden> – Angebot von { $who }.</hidden>
revise = Ändern<hidden> – dein Angebot an { $who }.</hidden>
withdraw = Zurückziehen<hidden> – dein Angebot an { $who }.</hidden>
yourOffer = Dein Angebot
suggestedOffer = Vorgeschlagenes Angebot
sendSuggested = Dieses Angebot machen
offerFrom = Angebot von { $who }
unsent = Noch nicht gesendet
resume = Fortsetzen<hidden> – dein Angebot an { $who }.</hidden>
discard = Verwerfen<hidden> – dein Angebot an { $who }.</hidden>
lapsed = Galt für einen früheren Zug oder Antrag: { $terms }.
leaveOut = Weglassen
dealIfUsed = Abgemacht, falls der Zug es nutzt
dealIfCarried = Abgemacht, falls die Zustimmung reicht
dealDue = Abgemacht, wird mit dem Zug erfüllt
dealInForce = Abmachung für diesen Zug
promises = Versprechen
standings-open = offen
standings-kept = gehalten
standings-broken = gebrochen
newOffer = Ein Angebot machen
counterOffer = Gegenangebot
changeOffer = Dein Angebot ändern
partner = An
binding = Bindend
notBinding = Nur versprochen
amount-laurels = Lorbeeren
controls-withhold = Keine Zustimmung in diesem Zug
controls-caesar = Cäsar
controls-move = Dieser Zug
controls-support = Eine spätere Zustimmung
controls-noSupport = Keine Hilfe für
controls-word = Ein Versprechen in eigenen Worten
none = Nichts vereinbart
place =
    { $will ->
        [true] auf { $path }
       *[false] nicht auf { $path }
    }
onRecord = Diese Worte bleiben in der Aufzeichnung der Partie, bis du deine Identität löschst.
chooseTerms = Schiebe Lorbeeren zu dem, der sie erhält, oder wähle weitere Bedingungen.
withTheMove = Reicht die Zustimmung, muss gezogen und die Abmachung erfüllt werden.
ifTheMoveUsesIt = Es gilt nur, wenn der Zug diese Zustimmung nutzt.
onAcceptance = Es gilt, sobald es angenommen wird.
moreTerms = Weitere Bedingungen
pull = Lorbeeren: eine zu dir
push = Lorbeeren: eine von dir weg
youGet = Du erhältst { $n }
youPush = Du gibst { $n }
voteOf = Zustimmung { $n } von { $name }
voteNoAndBreak = Wort brechen<hidden> und dagegen stimmen, dass { $who } { $path } nimmt</hidden>
owedVote = Du hast { $who } eine Zustimmung versprochen. Ein Nein bricht dein Wort.
settle-kept = Gehalten<hidden>: { $promise }</hidden>
settle-broken = Gebrochen<hidden>: { $promise }</hidden>
