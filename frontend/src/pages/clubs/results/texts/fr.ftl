rank = Rang
name = Nom
games = Parties
rating = Cote
provisional = provisoire
nobodyRated = Personne n’a encore de cote à ce jeu.
howRated =
    Tout le monde part de 1500, et seul le rang final compte. Une cote est provisoire jusqu’à sa cinquième partie. Qui
    abandonne ou laisse sa place à un bot se classe derrière tous ceux qui restent.
results = Résultats
noResults = Aucune partie n’est encore terminée.
spreadsheet = Télécharger pour un tableur
rateAfresh = Recalculer les cotes
ratedAfresh = Les cotes ont été recalculées à partir de tous les résultats.
void = invalidée
unrated = non classée
leftEarly = a quitté la partie
score =
    { $n ->
        [one] { $score } point
       *[other] { $score } points
    }
voidIt = Invalider
voidGameOf = Invalider la partie entre { $names }
voidTitle = Invalider la partie entre { $names } ?
voidMeans = Elle ne comptera plus pour aucune cote ni aucune saison. Tu pourras la rétablir sous « Cotes ».
voidRunning =
    Elle s’arrête aussitôt, sans résultat. C’est irréversible. Si c’est la dernière partie de la saison, la saison se
    termine aussi.
countAgain = Rétablir
countGameOf = Rétablir la partie entre { $names }
