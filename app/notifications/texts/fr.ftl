turn = C’est à toi de jouer.
started = La partie a commencé.
finished = La partie est terminée. Viens voir le résultat.
abandoned = La partie a été arrêtée.
closed = L’admin du serveur a fermé cette table.
vote = Les autres attendent ton vote.
rematch = On te propose une revanche.
gone = Tu ne sembles plus là. Les autres peuvent maintenant voter pour te remplacer.
stand_in = Un bot joue pour toi. Tu peux reprendre ta place.
seat_link = Un lien permet maintenant de prendre ta place. Si tu reviens, il ne vaut plus rien.
seat_claimed = Quelqu’un dit être toi et demande ta place. Si c’est faux, ouvre la table.
seat_taken = { $holder } a pris ta place. Tu peux la reprendre.
seat_returned = { $holder } est de retour et a repris la place que tu occupais.
reminder = Ton temps pour ce coup est presque écoulé.
nudge = Les autres attendent ton coup.
plan = Tu peux déjà planifier ton prochain coup, pour que personne n’attende.
lapsed = Ton plan n’est plus valable. Tu peux en faire un autre.
club-turn =
    { $n ->
        [one] C’est à { $who } de jouer.
       *[other] La partie attend { $who }.
    }
club-result =
    { $n ->
        [0] La partie est terminée, et personne n’a gagné.
        [one] { $who } a gagné.
       *[other] { $who } se partagent la victoire.
    }
test = Ceci est un test. Les nouvelles de tes parties arriveront ici.
mail-stop = Pour ne plus recevoir ces e-mails :
mail-code-subject = Ton code pour Ludi Romani
mail-code =
    Ton code est { $code }. Saisis-le dans l’heure sur ta page de profil, à l’adresse { $site }.
    Si tu ne l’as pas demandé, ignore cet e-mail et ne donne le code à personne. Tu n’en recevras pas d’autre.

mail-link-subject = Connexion à Ludi Romani
mail-link = Pour jouer sous le nom { $name }, ouvre ce lien dans la demi-heure. Il ne sert qu’une fois :
mail-link-end = Si tu ne l’as pas demandé, ignore cet e-mail.
invited = { $by } t’invite à une partie.
seated = Ta table est prête.
night =
    { $minutes ->
        [one] Ta soirée jeux commence dans { $minutes } minute.
       *[other] Ta soirée jeux commence dans { $minutes } minutes.
    }

title-caesars-empire = Caesar's Empire
