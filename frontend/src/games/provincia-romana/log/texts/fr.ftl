round = La <b>manche { $round }</b> commence par { $who }.
pile = { $who } choisit la pioche { $deck }.
noPile = { $who } n’a plus de pioche à choisir.
picks =
    { $kind ->
        [faceDown] { $who } prend une carte face cachée.
        [opes] { $who } prend une carte Production.
       *[named] { $who } prend { $card }.
    }
drew =
    { $kind ->
        [opes] Tu reçois une carte Production. Personne d’autre ne le voit.
       *[named] Tu reçois { $card }. Personne d’autre ne le voit.
    }
gets =
    { $empty ->
        [true] { $who } ne reçoit rien
       *[false] { $who } reçoit { $goods }
    }
    { $quaestor ->
        [true] en tant que Quaestor.
       *[false] de la production.
    }
pays = Cela coûte { $goods }.
forfeits = Cela fait perdre { $goods }.
brings = Cela rapporte { $goods }.
noRoom = Pas de place pour { $goods }.
buys = { $who } achète { $goods } pour { $price }.
builds = { $who } construit { $card }.
plays = { $who } joue { $card }.
playsAgainst = { $who } joue { $card } contre { $target }.
playsAgainstBuilding = { $who } joue { $card } contre { $target } : { $building }.
stacked = Tu replaces, en partant du dessus : { $cards }.
discards =
    { $n ->
        [one] { $who } défausse { $n } carte.
       *[other] { $who } défausse { $n } cartes.
    }
attack = Les Gaulois attaquent avec une force de { $strength }. Jetons : { $tokens }.
allHold = Toutes les cités résistent.
loses = { $who } perd le combat. Pénalité : { $penalty }.
protects = { $who } sauve le bâtiment avec { $card }.
destroyed = Le bâtiment { $card } est détruit, et { $who } le reprend en main.
upkeep = L’entretien coûte { $loss }, et l’impôt { $tax }.
exempt = Pas d’impôt pour { $who }.
defaulted =
    { $many ->
        [one] { $who } ne peut pas payer. Pénalité : { $fine }.
       *[other] { $who } ne peuvent pas payer. Pénalité : { $fine }.
    }
activates = { $who } active { $card }.
earns = { $who } perçoit { $goods } de ses bâtiments.
lastPlay = La dernière manche est finie. Chacun peut jouer des cartes une dernière fois.
