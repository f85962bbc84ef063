puzzle = Défi du jour
retry = Réessayer
puzzleTask = Un coup est nettement le meilleur. Trouve-le.
retryTask = Cette décision a coûté cher. Trouve un meilleur coup.
composing = Les bots jouent pour trouver le défi du jour. Cela se fait une fois par jour et peut prendre une minute.
unavailable = Rien à essayer ici
judging = Évaluation de ton coup…
verdict = Le verdict sur ton coup
grade-best = C’est le meilleur coup.
grade-good = C’est presque aussi bon que le meilleur.
grade-costly = Il y a un meilleur coup.
botsChoice = Le choix du bot : { $move }.
chance = Chances de victoire estimées : { $own }.
chances = Tes chances de victoire sont d’environ { $own }, et pourraient être de { $best }.
giveUp = Voir la solution
again = Réessayer
done = Terminé
toReview = Voir l’analyse
back = Retour
asText = En texte
fromHere = Jouer à partir d’ici
fromHereMeans =
    Tu continues à la place de { $who }, contre des bots, avec de nouveaux lancers et tirages. Cette partie ne compte
    pas.
opponents = Bots
play = Jouer
