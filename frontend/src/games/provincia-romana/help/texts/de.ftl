goal =
    Du verwaltest eine verwüstete Stadt in Gallien. In { $rounds } Runden wählst du Karten, errichtest Gebäude und
    wehrst die Gallier ab. Das meiste Prestige gewinnt.
draft-title = 1. Karten auswählen
draft-text =
    Reihum wählt jeder einen Stapel, bei bis zu { $twiceUpToSeats } Spielern zweimal. Jeder Stapel hat pro Runde
    { $markers } Aktionsmarker. Von ihm kommen { $faceUp } Karten offen und { $faceDown } verdeckt auf den Tisch,
    und alle nehmen eine; wer gewählt hat, zuerst.
draft-taking =
    Gebäude- und Senatskarten gehen auf die Hand. Eine Produktionskarte zahlt sofort aus: die obere Hälfte an den
    Quaestor, der den Stapel gewählt hat, die untere an alle anderen. Was Lager oder Vorrat nicht hergeben,
    verfällt. Ohne Lagerhaus hast du nur Platz für { $storageWithoutWarehouse } Rohstoffe je Sorte.
play-title = 2. Karten ausspielen
play-text =
    Reihum spielt jeder so viele Karten, wie er bezahlen kann. Die Kosten stehen links, das Prestige eines Gebäudes
    im Kranz. Ein Gebäude mit 1× ist einzigartig. Für { $materialPrice } Gold bekommst du ein Holz oder einen Stein,
    aber nie Lehm. Danach gilt das Handkartenlimit von { $handLimit }.
fight-title = 3. Kampf
fight-text =
    { $fightCount ->
        [0] Runden, in denen die Gallier kommen: keine.
       *[other] Runden, in denen die Gallier kommen: { $fights }.
    }
    Alle wählen geheim einen Kampfspielstein. Er zählt für die Stadt seiner Farbe, und niemand erfährt, von wem er
    stammt. Deine Stärke ist Moral + Verteidigung + Militär + die Steine deiner Farbe. Erreichst du die
    Angriffsstärke, hält deine Stadt stand.
fight-penalty =
    Sonst zahlst du die erste Strafe der Kampfkarte, die du ganz bezahlen kannst, ersatzweise
    { $fallbackPenalties }. Ein zerstörtes Gebäude nimmst du wieder auf die Hand.
upkeep-title = 4. Unterhalt und Steuern
upkeep-text =
    Du verlierst { $upkeep }, doch Moral und Verteidigung sinken nie unter { $moraleFloor } und { $defenceFloor }.
    Du zahlst { $tax } Gold Steuern oder verlierst { $unpaidTaxPenalty } Prestige, wenn du das nicht kannst.
activate-title = 5. Gebäude aktivieren
activate-text =
    Gebäude mit bernsteinfarbenem Bild wirken erst, wenn du sie für je { $activationPrestige } Prestige aktivierst.
    Dann werfen alle deine Gebäude ihren Ertrag ab, und der Nächste wird Startspieler.
end-title = Das Ende
end-text =
    Nach der letzten Runde spielen alle noch einmal Karten aus.
    { $hasGlory ->
        [true] Je { $goldPerPrestige } Gold sind dann 1 Prestige, und deine beste Karte { $glory } zählt.
       *[false] Je { $goldPerPrestige } Gold sind dann 1 Prestige.
    }
    Bei Gleichstand entscheidet das persönliche Gebäude ({ $personal }), dann das übrige Gold, die Zahl der
    Rohstoffe und die Moral.
cards = Die Karten
rulings = Regelauslegungen
origins-title = Woher das Material stammt
origins-text =
    Wer den Server betreibt, kann eigenes Material eintragen. Im Standardsatz folgen Anzahl, Kosten, Prestige und
    Wirkung der Gebäude- und Senatskarten den Einträgen der Anleitung, die Städtenamen dem veröffentlichten Spiel;
    Strata und Aurifex sind nicht einzigartig. Von uns entworfen und womöglich anders als in der Schachtel sind: die
    Produktions- und Kampfkarten, die Werte auf Commercium, Patronus und Gloria, die Gebäudearten, die verteilten
    Kampfspielsteine, die oberen Enden der Leisten und die Startausstattung.
credits =
    Provincia Romana stammt von Pierluigi Frumusa (Stratelibri, 2014). Dies ist eine inoffizielle Fan-Umsetzung mit
    eigenen Texten und Bildern.

caption-piles = Die drei Stapel mit ihren Aktionsmarkern.
caption-halves = Diese Karte bringt dem Quaestor { $upper }, allen anderen { $lower }.
caption-anatomy =
    { $name } kostet { $cost } (links) und bringt { $prestige } (im Kranz). Darunter stehen Wirkung und Gebäudeart.
caption-fight =
    { $sum } und ein Spielstein mit +1 ergeben Stärke { $strength }. Die Gallier sind nicht stärker, also hält die
    Stadt stand.
caption-activation = { $name }, bevor und nachdem du es für { $price } aktivierst.

ruling-setup = Startspieler und Städte werden ausgelost.
ruling-supply =
    Gold geht nie aus. Ein knapper Vorrat wird in Zugreihenfolge verteilt. Was nicht ins Lager passt oder im Vorrat
    fehlt, verfällt, auch bei Kauf und Tausch.
ruling-shortPile =
    Ein knapper Stapel gibt her, was er hat, zuerst offen. Ein leerer Stapel ist nicht wählbar, und wer keinen
    wählen kann, wird übersprungen.
ruling-unseen =
    Übrige verdeckte Karten und überzählige Handkarten werden ungesehen abgelegt. Eine verdeckte Produktionskarte
    wird gezeigt, wenn sie auszahlt.
ruling-endingTurn =
    Phase 2 beendest du selbst, auch wenn du nichts spielen kannst, damit das niemand merkt. Ein Zug, der für alle
    sichtbar dein einziger ist, wird für dich gemacht.
ruling-prestige = Prestige darf negativ sein, und aktivieren darfst du bei jedem Stand.
ruling-destroyed =
    Ein zerstörtes Gebäude kehrt inaktiv zurück. Prestige und dauerhafte Vorteile enden; einmalige bleiben und
    kommen beim Wiederaufbau erneut.
ruling-warehouse =
    Fällt das Lagerhaus, verfallen überzählige Rohstoffe sofort. Es zählt zum Handkartenlimit und darf nicht
    abgelegt werden.
ruling-discount = Je Gebäude gilt höchstens ein Nachlass deiner Wahl.
ruling-glory = Eine zweite Karte { $glory } darfst du spielen, doch nur die beste zählt.
ruling-relief = { $relief } gilt für die Runde, in der die Karte gespielt wird.
ruling-extortion = Das Ziel von { $extortion } zahlt jede Runde die übliche Steuer und nie mehr.
ruling-paying =
    Steuern und Strafen werden bezahlt, sobald das vollständig geht. Der Verlierer wählt, welches Gebäude der
    genannten Art fällt. Moral lässt sich nicht unter ihr Minimum zahlen.
ruling-protection =
    Die Karte { $protection } verhindert eine Zerstörung, und die Strafe gilt als bezahlt. Gefragt wird, wer
    irgendeine Senatskarte hält und den Preis dafür zahlen könnte.
ruling-conspiracy = { $conspiracy } darf jedes Gebäude treffen, auch das Lagerhaus.
ruling-foresight =
    Reicht der Stapel nicht, zieht { $foresight } aus dem gemischten Ablagestapel weiter. Karten und neue
    Reihenfolge sieht nur, wer sie spielt.
ruling-activation =
    In Phase 5 aktiviert jeder reihum und erhält dann seinen Ertrag. Das letzte Ausspielen beginnt beim Startspieler
    der letzten Runde.
ruling-goldTie = Bei Gleichstand zählt das Gold, das nach dem Umwandeln übrig ist.
