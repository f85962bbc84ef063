buildings = Gebäude
activations = Aktivierungen
penalties = Strafen
gloria = Ruhm
gold = Gold
rate = Je { $n } Gold zählen 1 Prestige.
order = Bei Gleichstand entscheidet das persönliche Gebäude, dann übriges Gold, Rohstoffe und Moral.
conversion = davon { $points } für { $gold } Gold
tie-personal_building =
    { $n ->
        [0] Gleichstand, es zählt das persönliche Gebäude: nicht gebaut.
       *[other] Gleichstand, es zählt das persönliche Gebäude: gebaut.
    }
tie-gold = Gleichstand, es zählt das übrige Gold: { $n }.
tie-materials = Gleichstand, es zählen die Rohstoffe: { $n }.
tie-morale = Gleichstand, es zählt die Moral: { $n }.
tie-shared = In allem gleichauf: Der Platz wird geteilt.
