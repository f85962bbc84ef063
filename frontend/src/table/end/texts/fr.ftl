result = Score final
finalBoard = Plateau final
review = Analyser la partie
rematch = Revanche
joinRematch = Rejoindre la revanche
watchRematch = Regarder la revanche
resigned =
    { $many ->
        [one] { $who } a abandonné.
       *[other] { $who } ont abandonné.
    }
notScored = Les points n’ont pas été comptés.
rankLast = Qui abandonne prend le dernier rang, quel que soit le score du bot.
total = Total
place = Rang
tieBroken = Les égalités ont été départagées. Voir ci-dessous.
course = Le fil de la partie
verdict = Le score expliqué
start = Début
end = Fin
partWay = Après { $share }
figures = Le graphique en tableau
chart = Le score de chaque joueur, du début à la fin de la partie
anotherGame = Mêmes joueurs, autre jeu
ratings = Cotes du club
notRated = Cette partie n’était pas classée.
isVoid = Un organisateur a invalidé cette partie.
toClub = Retour au club { $club }
counting = On compte les points…
seasonPoints =
    { $n ->
        [one] { $n } point pour la saison
       *[other] { $n } points pour la saison
    }
