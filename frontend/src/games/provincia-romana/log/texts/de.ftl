round = <b>Runde { $round }</b> beginnt mit { $who }.
pile = { $who } wählt den Stapel { $deck }.
noPile = { $who } kann keinen Stapel mehr wählen.
picks =
    { $kind ->
        [faceDown] { $who } nimmt eine verdeckte Karte.
        [opes] { $who } nimmt eine Produktionskarte.
       *[named] { $who } nimmt { $card }.
    }
drew =
    { $kind ->
        [opes] Du erhältst eine Produktionskarte. Das siehst nur du.
       *[named] Du erhältst { $card }. Das siehst nur du.
    }
gets =
    { $quaestor ->
        [true] { $who } erhält { $goods } als Quaestor.
       *[false] { $who } erhält { $goods } aus der Produktion.
    }
pays = Das kostet { $goods }.
forfeits = Verloren geht { $goods }.
brings = Das bringt { $goods }.
noRoom = Verloren geht { $goods }.
buys = { $who } kauft { $goods } für { $price }.
builds = { $who } baut { $card }.
plays = { $who } spielt { $card }.
playsAgainst = { $who } spielt { $card } gegen { $target }.
playsAgainstBuilding = { $who } spielt { $card } gegen { $target }: { $building }.
stacked = Du legst zurück, von oben: { $cards }.
discards =
    { $n ->
        [one] { $who } legt { $n } Karte ab.
       *[other] { $who } legt { $n } Karten ab.
    }
attack = Die Gallier greifen mit Stärke { $strength } an. Kampfspielsteine: { $tokens }.
allHold = Alle Städte halten stand.
loses = { $who } verliert den Kampf. Strafe: { $penalty }.
protects = { $who } rettet das Gebäude mit { $card }.
destroyed = { $card } wird zerstört, und { $who } nimmt die Karte zurück.
upkeep = Der Unterhalt kostet { $loss }, die Steuer { $tax }.
exempt = Befreit: { $who }.
defaulted = Zahlungsunfähig: { $who }, dafür { $fine }.
activates = { $who } aktiviert { $card }.
earns = { $who } erhält { $goods } aus Gebäuden.
lastPlay = Die letzte Runde ist vorbei. Alle dürfen noch einmal Karten ausspielen.
