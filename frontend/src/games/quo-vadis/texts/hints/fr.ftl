action-enter = Placer un sénateur à { $committee }
action-recall = Reprendre un sénateur à { $committee }
action-advance = Avancer depuis { $from } vers { $to }
advanceWithDeals = Avancer depuis { $from } vers { $to } avec les voix convenues
action-name_motion = Demander des voix pour avancer depuis { $from } vers { $to }
action-move_caesar = Déplacer César sur { $path }
action-leave_caesar = Laisser César où il est
action-drop_motion = Retirer la motion
action-decline_motion = Voter non
action-make_offer = Proposer à { $who } : { $give } contre { $take }
action-accept = Accepter l’offre de { $who }
action-decline = Refuser l’offre de { $who }
action-withdraw = Retirer l’offre faite à { $who }
action-kept = Déclarer la promesse tenue
action-broken = Déclarer la promesse trahie
leadsTo = Un { $laurel } attend sur ce chemin.
costs =
    { $n ->
        [one] Cela te coûte au plus { $n } laurier.
       *[other] Cela te coûte au plus { $n } lauriers.
    }
motives-score = gagner des lauriers
motives-senate = obtenir un siège au Sénat
motives-progress = monter vers le Sénat
motives-laurels = atteindre les prochains lauriers
motives-votes = avoir des voix à utiliser ou à vendre
