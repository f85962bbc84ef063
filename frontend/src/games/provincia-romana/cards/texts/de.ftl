brief-activate = Aktivieren:
brief-income = jede Runde
brief-storage = Lagert { $limit } je Rohstoff
brief-discount = Bauen: 1 { $goods } weniger
brief-barter = beliebig oft
brief-glory = am Ende
brief-tax_relief =
    { $lasting ->
        [true] Nie mehr Steuern
       *[false] Diese Runde keine Steuern
    }
brief-extortion = Ein Gegner zahlt immer Steuern
brief-conspiracy = Zerstört ein fremdes Gebäude
brief-protection = Rettet ein Gebäude
brief-foresight = Nimm 1 der oberen { $cards } Gebäude
full-none = Bringt Prestige und sonst nichts.
full-gain = Bringt einmalig { $what }.
full-income = Bringt am Ende jeder Runde { $what }, solange es steht.
full-military = Bringt in jedem Kampf { $n } Militär, solange es steht.
full-storage = Solange es steht, hast du Platz für { $limit } Rohstoffe je Sorte.
full-discount = Jedes weitere Gebäude kostet 1 { $goods } weniger. Es gilt immer nur ein Nachlass.
full-barter = Tausche beim Ausspielen beliebig oft { $give } gegen { $get }. Was nicht ins Lager passt, verfällt.
full-glory = Zählt am Ende { $n } Prestige. Nur deine beste Karte dieser Art zählt.
full-tax_relief =
    { $lasting ->
        [true] Du zahlst ab jetzt keine Steuern.
       *[false] Du zahlst in dieser Runde keine Steuern.
    }
full-extortion = Ein Gegner deiner Wahl zahlt jede Runde Steuern, auch wenn eine Karte ihn befreit.
full-conspiracy = Ein fremdes Gebäude deiner Wahl wird zerstört und geht auf die Hand zurück.
full-protection =
    { $free ->
        [true] Verhindert die Zerstörung eines deiner Gebäude: gegen die Gallier umsonst, gegen eine Verschwörung
            ebenso.
       *[false] Verhindert die Zerstörung eines deiner Gebäude: gegen die Gallier umsonst, gegen eine Verschwörung
            für { $price }.
    }
full-foresight = Sieh dir die oberen { $cards } Gebäude an, behalte eins und ordne den Rest nach Belieben.
activation = Wirkt erst, wenn du es am Ende einer Runde für Prestige aktivierst.
unique = Einzigartig: nur einmal je Stadt.
cost = Kostet { $what }.
anyMaterials =
    { $n ->
        [one] { $n } beliebigen Rohstoff
       *[other] { $n } beliebige Rohstoffe
    }
material = Rohstoff
category = Art: { $name }.
free = Kostenlos.
opes = Wer den Stapel gewählt hat, erhält { $quaestor }, alle anderen { $others }.

meaning-aquaeductus = Aquädukt
meaning-armamentarium = Zeughaus
meaning-amphiteatrum = Amphitheater
meaning-aurifex = Goldschmied
meaning-carchesium = Kran
meaning-circus = Rennbahn
meaning-colosseum = Große Arena
meaning-domus = Stadthaus
meaning-fodina = Steinbruch
meaning-fons = Springbrunnen
meaning-fornax_lateris = Ziegelofen
meaning-forum = Marktplatz
meaning-horreum = Lagerhaus
meaning-hortus = Garten
meaning-insula = Mietshaus
meaning-lignator = Holzfäller
meaning-officina = Schmiede
meaning-pons = Brücke
meaning-portus = Hafen
meaning-puteus = Brunnen
meaning-stabulum = Stall
meaning-statua = Statue
meaning-strata = Pflasterstraße
meaning-emporium = Markthalle
meaning-exercitatio = Übungsplatz
meaning-mola = Mühle
meaning-statio = Wachposten
meaning-templum = Tempel
meaning-turris = Turm
meaning-via_mercatoris = Handelsstraße
meaning-villa = Landhaus
meaning-vinea = Weinberg
meaning-aediles = Bauaufseher
meaning-architectus = Architekt
meaning-commercium = Handel
meaning-concussio = Erpressung
meaning-coniuratio = Verschwörung
meaning-consuetudo = Beziehungen
meaning-consul = Heer des Konsuls
meaning-corruptio = Bestechung
meaning-gloria = Ruhm
meaning-legio = Legion
meaning-patronus = Gönner
meaning-praetor = Prätor
