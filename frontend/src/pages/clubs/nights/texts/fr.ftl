nextNight = Prochaine soirée jeux
noNight = Aucune soirée n’est prévue.
laterNights =
    { $n ->
        [one] { $n } autre soirée
       *[other] { $n } autres soirées
    }
plan = Prévoir une soirée
planAnother = Prévoir une autre soirée
planIt = Prévoir
change = Modifier la soirée
save = Enregistrer
weekly = chaque semaine
areYouComing = Tu viens ?
answer-yes = Oui
answer-maybe = Peut-être
answer-no = Non
answered-yes = <b>Oui ({ $n }) :</b> { $who }
answered-maybe = <b>Peut-être ({ $n }) :</b> { $who }
answered-no = <b>Non ({ $n }) :</b> { $who }
joinCall = Rejoindre l’appel
addToCalendar = Ajouter à l’agenda
when = Date et heure
inZone = Dans le fuseau horaire { $zone }. Chacun la voit dans le sien.
asksAgain = Changer l’horaire efface les réponses.
repeat = Répéter chaque semaine
title = Titre (facultatif)
call = Lien de votre appel (facultatif)
callHint = Pour vous parler en jouant. Seuls les membres le voient.
cancel = Annuler la soirée
cancelTitle = Annuler cette soirée ?
cancelMeans = Elle disparaît de la page du club, avec ses réponses.
cancelWeekly = Cela met fin à toute la série. Pour sauter une semaine, change plutôt sa date.
seatEveryone = Placer tout le monde
seatHint = Tous ceux qui sont en ligne et n’ont pas dit non rejoignent une table. En ce moment : { $n }.
chooseWho = Choisir qui…
seatNow = Former les tables…
seatPeople = Former les tables
whoCame = Qui est là ?
seatChosen =
    { $n ->
        [one] Placer { $n } personne
       *[other] Placer { $n } personnes
    }
seated =
    { $n ->
        [one] La table est prête.
       *[other] { $n } tables sont prêtes.
    }
