goal-title = Das ist deine Stadt
goal-text =
    { $rounds ->
        [one] In { $rounds } Runde nimmst du Karten, errichtest Gebäude und wehrst die Gallier ab.
       *[other] In { $rounds } Runden nimmst du Karten, errichtest Gebäude und wehrst die Gallier ab.
    }
    Gebäude bringen Prestige, und das meiste Prestige gewinnt.
stock-title = Dein Lager
stock-text =
    Karten bezahlst du mit Lehm, Holz, Stein und Gold. Dein Lagerhaus fasst bis zu { $room } Rohstoffe je Sorte.
piles-title = Zuerst: Karten auswählen
piles-text =
    { $twice ->
        [true] Reihum wählt jeder einen Stapel, zweimal pro Runde.
       *[false] Reihum wählt jeder einen Stapel.
    }
    Davon kommen { $faceUp } Karten offen und { $faceDown } verdeckt auf den Tisch, und alle nehmen umsonst eine.
draft-title = Wähle deine Karten
draft-text =
    Wähle, was leuchtet, und bestätige oben. Halte eine Karte oder zeige darauf, und sie erklärt sich. Gestrichelt
    siehst du eine gute Wahl.
costs-title = Jetzt wird ausgespielt
costs-text =
    Du darfst so viele Handkarten spielen, wie du bezahlen kannst. Die Kosten stehen links, das Prestige eines
    Gebäudes im Kranz.
tax-title = Behalte Gold für die Steuer
tax-text =
    Jede Runde zahlst du { $tax } Gold Steuern. Kannst du das nicht, verlierst du { $unpaidTaxPenalty } Prestige.
play-title = Bauen oder sparen
play-text =
    Wähle eine leuchtende Karte und bestätige, oder hebe Karten und Rohstoffe für später auf. Beende dann oben
    deinen Zug.
upkeep-title = Der Unterhalt
upkeep-text =
    Neben der Steuer verliert jede Stadt pro Runde { $upkeep }. Manche Karten gleichen das aus. Dann beginnt der
    Nächste eine neue Runde.
gauls-title = Die Gallier kommen
gauls-text =
    Sie greifen in Runde { $fights } an. Moral, Verteidigung und Militär müssen zusammen ihre Stärke erreichen,
    sonst zahlst du eine Strafe.
choose_pile-title = Du wählst den Stapel
choose_pile-text =
    Wer wählt, nimmt die erste Karte. Jede Wahl verbraucht einen Aktionsmarker, und ein Stapel hat pro Runde
    { $markers }.
opes-title = Produktionskarten zahlen sofort
opes-text =
    Wer den Stapel gewählt hat, ist Quaestor und erhält die obere Hälfte seiner Karte. Alle anderen erhalten die
    untere.
buildings-title = Gebäude kommen auf die Hand
buildings-text = Sie zählen erst, wenn du sie bezahlt und errichtet hast. Unter jeder Karte steht, was dir noch fehlt.
senate-title = Senatskarten kommen auf die Hand
senate-text = Später ausgespielt, bringen sie Vorteile, Handel und Intrigen. Auf jeder steht, was sie tut.
market-title = Der Markt
market-text =
    Für { $materialPrice } Gold bekommst du ein Holz oder einen Stein, aber nie Lehm. Der Knopf unter einer Karte
    kauft genau, was ihr fehlt.
barred-title = Nicht jedes Gebäude passt
barred-text =
    Eines mit 1× darf nur einmal in deiner Stadt stehen. Und von den persönlichen Gebäuden darfst du nur das deiner
    Stadt bauen.
discount-title = Du hast einen Nachlass
discount-text = Er verbilligt jedes deiner Gebäude, und du wählst, was du sparst. Es gilt immer nur ein Nachlass.
full_store-title = Etwas ist verfallen
full_store-text =
    Du erhältst nur, was der Vorrat hergibt und dein Lager fasst: { $room } Rohstoffe je Sorte, ohne Lagerhaus
    { $storageWithoutWarehouse }. Der Rest verfällt, auch beim Tausch.
discard-title = Das Handkartenlimit
discard-text =
    { $handLimit ->
        [one] Wenn alle ausgespielt haben, darfst du nur { $handLimit } Karte behalten.
       *[other] Wenn alle ausgespielt haben, darfst du nur { $handLimit } Karten behalten.
    }
    Wähle, welche du ablegst.
activate-title = Gebäude aktivieren
activate-text =
    Ein bernsteinfarbenes Gebäude wirkt erst, wenn du es aktivierst. Das kostet einmalig { $activationPrestige }
    Prestige und geht auch in einer späteren Runde.
income-title = Dein Ertrag
income-text = Eines deiner Gebäude hat etwas abgeworfen. Das tut es am Ende jeder Runde, solange es steht.
tokens-title = Setze geheim einen Spielstein
tokens-text =
    Er zählt für die Stadt seiner Farbe. Hilf dir also oder schade anderen: Niemand erfährt, von wem er stammt.
    Jeden Kampfspielstein hast du nur einmal.
fight-title = Der Kampf
fight-text =
    Jede Stadt zählt Moral, Verteidigung, Militär und die Spielsteine ihrer Farbe zusammen. Erreicht sie die Stärke
    der Gallier, hält sie stand.
defeat-title = Deine Stadt war zu schwach
defeat-text =
    Du zahlst die erste Strafe der Gallier, die du ganz bezahlen kannst. Moral, Verteidigung und Militär schützen
    dich beim nächsten Mal.
threatened-title = Ein Gebäude ist bedroht
threatened-text = Nur eine Senatskarte, die Gebäude schützt, kann es retten. Sonst wählst du, welches du opferst.
destroyed-title = Dein Gebäude ist zerstört
destroyed-text =
    Es ist wieder auf deiner Hand, sein Prestige und seine dauerhafte Wirkung sind fort. Du kannst es neu bezahlen
    und errichten.
last_play-title = Das letzte Ausspielen
last_play-text =
    Spiele, was noch geht.
    { $hasGlory ->
        [true] Je { $goldPerPrestige } Gold sind dann 1 Prestige, und deine beste Karte { $glory } zählt.
       *[false] Je { $goldPerPrestige } Gold sind dann 1 Prestige.
    }
    Bei Gleichstand entscheiden das persönliche Gebäude, Gold, Rohstoffe und Moral.
