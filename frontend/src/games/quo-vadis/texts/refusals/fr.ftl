reason-committee_full = Aucun siège n’y est libre.
reason-no_senator_left = Tous tes sénateurs sont sur le plateau.
reason-no_senator_there = Tu n’as pas de sénateur dans cette commission.
reason-too_few_senators = Il faut { $n } voix pour partir, et trop peu de sénateurs siègent ici.
reason-too_few_votes = Il te manque { $n } voix.
reason-too_many_votes = Ce coup demande exactement { $n } voix.
reason-no_such_deal = Cet accord ne tient plus.
reason-bound_by_deal = Un accord de ce tour l’interdit.
reason-bound_to_move = Tu as les voix convenues : tu dois donc jouer ce coup.
reason-deal_left_out = Le coup doit utiliser les voix convenues.
reason-votes_agreed = Ce coup demande exactement { $n } voix, et celles déjà convenues passent d’abord.
reason-motion_given_up = Tu as retiré cette motion après un accord : elle est close pour ce tour.
reason-caesar_there = César y est déjà.
reason-caesar_first = Déplace César, ou laisse-le où il est.
reason-recall_first = Reprends un de tes sénateurs.
reason-move_made = Le coup de ce tour a été joué.
reason-nobody_to_ask = Personne d’autre ne peut t’y donner de voix.
reason-motion_open = Cette motion est déjà en cours.
reason-motion_spent = Tu ne peux présenter la même motion que { $n } fois par tour.
reason-motion_closed = Trop tard : cette motion a été adoptée ou retirée.
reason-not_asked = La motion n’attend pas ta réponse.
reason-turn_over = Trop tard : le tour que visait cette offre est passé.
reason-offer_accepted = Cette offre a déjà été acceptée.
reason-offer_declined = Trop tard : cette offre a été refusée.
reason-offer_withdrawn = Trop tard : cette offre a été retirée.
reason-offer_countered = Trop tard : cette offre a été remplacée par une autre.
reason-offer_lapsed = Trop tard : cette offre a expiré avec sa motion ou son tour.
reason-offer_overtaken = Trop tard : un autre accord a rendu cette offre caduque.
reason-too_many_offers = Tu ne peux faire que { $n } offres par tour.
reason-two_payments = Un seul de vous deux peut payer des lauriers.
reason-mover_only = Seul le joueur actif peut s’y engager.
reason-own_votes = Les voix du joueur actif ne sont pas à vendre.
reason-no_such_votes = Ce joueur n’a pas autant de sénateurs dans la commission.
reason-needs_own_deal = Un accord sur des voix ne prend effet qu’avec le coup. Pour le reste, conclus un accord à part.
reason-no_caesar_laurel = Un accord sur des voix ne peut déplacer César que si le chemin porte un laurier avec César.
reason-contradicts_deal = Cela contredit un accord de ce tour.
reason-no_move_left = Le joueur actif n’aurait plus aucun coup à jouer sans aide.
reason-no_third_player = Cette promesse doit nommer un troisième joueur.
reason-promise_control = Une promesse ne peut contenir ni saut de ligne ni caractère de contrôle.
reason-promise_empty = Dis ce qui est promis.
reason-promise_too_long = Une promesse compte au plus { $n } caractères.
reason-cannot_pay =
    { $n ->
        [one] Tu ne peux pas payer { $n } laurier.
       *[other] Tu ne peux pas payer { $n } lauriers.
    }
reason-laurels_set_aside = Tes lauriers sont mis de côté pour d’autres offres et accords.
reason-not_yours_to_settle = Tu ne peux juger qu’une promesse en cours, écrite en toutes lettres et faite à toi.
