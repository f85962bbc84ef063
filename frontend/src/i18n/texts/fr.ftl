anonymous = Anonyme
labelled = { $label } : { $text }

code-invalid = Le serveur n’a pas compris cette demande.
code-unauthenticated = Cet appareil n’est pas connecté.
code-forbidden = Ce n’est pas permis pour le moment.
code-not_found = C’est introuvable.
code-table_full = Toutes les places de cette table sont prises.
code-name_taken = Quelqu’un porte déjà ce nom à cette table.
code-not_your_turn = Ce n’est pas ton tour.
code-stale = La partie a avancé depuis ton choix.
code-too_large = C’est trop long.
code-rate_limited = C’est trop d’un coup. Patiente un instant.
code-unavailable = Le serveur n’arrive pas à joindre sa base de données. Rien n’est perdu.
code-internal = Une erreur s’est produite sur le serveur. Son journal dit laquelle.
code-unreadable = Les données de cette table sont endommagées. Le journal du serveur en dit plus.

reason-unreachable = Le serveur ne répond pas. Vérifie ta connexion.
reason-unconfirmed = Ce n’est pas passé à temps. Regarde la table avant de réessayer.
reason-rate_limited =
    { $seconds ->
        [one] C’est trop d’un coup. Réessaie dans { $seconds } seconde.
       *[other] C’est trop d’un coup. Réessaie dans { $seconds } secondes.
    }
reason-other_player = Rien n’a été fait : ce navigateur a été connecté sous une autre identité.
reason-signed_out = Cet appareil a été déconnecté.
reason-passphrase_needed = Ce serveur est sur invitation. Il faut sa phrase secrète.
reason-wrong_passphrase = Ce n’est pas la phrase secrète. Les majuscules comptent.
reason-link_revoked =
    Ce lien est incomplet, ou a été utilisé, remplacé ou révoqué. Crées-en un autre sur un appareil connecté, ou
    demandes-en un à l’admin du serveur.
reason-foreign_origin =
    Le serveur ne reconnaît pas cette adresse comme la sienne. Son proxy doit transmettre l’en-tête Host, ou
    LUDI_PUBLIC_URL doit indiquer cette adresse.
reason-push_host =
    Ce serveur ne connaît pas le service push de ton navigateur. Il faudrait l’indiquer dans LUDI_PUSH_HOSTS.
reason-no_push_service =
    Ton navigateur n’a pas pu joindre son service push. Il est peut-être désactivé dans ses réglages.
reason-name_control = Un nom ne peut contenir ni saut de ligne ni caractère de contrôle.
reason-name_empty = Un nom doit avoir au moins un caractère visible.
reason-name_too_long = Un nom compte au plus { $most } caractères.
reason-name_marks = Ce nom empile trop d’accents sur une même lettre.
reason-chat_control = Un message ne peut pas contenir de caractère de contrôle.
reason-chat_empty = Le message est vide.
reason-chat_too_long = Un message compte au plus { $most } caractères.
reason-muted = L’hôte a mis tes messages en sourdine à cette table.
reason-mute_seated = Seuls les spectateurs peuvent être mis en sourdine.
reason-removed = L’hôte t’a fait quitter cette table.
reason-remove_host = On ne peut pas exclure l’hôte.
reason-no_such_table = Aucune table n’a ce code.
reason-no_such_player = Ce joueur n’est plus là.
reason-no_such_bot = Aucun bot n’occupe cette place.
reason-not_seated = Tu n’as pas de place à cette table.
reason-not_host = C’est réservé à l’hôte.
reason-not_playing = La partie n’est pas en cours.
reason-not_finished = Il faut attendre la fin de la partie.
reason-closed = Cette table a été fermée.
reason-already_started = La partie a déjà commencé.
reason-paused = La partie est en pause.
reason-seen_ahead = Cette page est en avance sur le serveur. Recharge-la.
reason-hints_off = Cette table joue sans conseils.
reason-hints_busy = Le serveur ne peut pas chercher de conseil pour le moment. Réessaie dans un instant.
reason-no_move = Tu n’as aucun coup à annuler.
reason-revealed = Ton dernier coup reste joué : quelque chose a été lancé, pioché ou révélé pendant ce coup ou depuis.
reason-game_too_long = Cette partie est devenue trop longue pour d’autres annulations ou offres. Joue-la jusqu’au bout.
reason-binding = Ton dernier coup reste joué : un accord t’engage.
reason-out_of_turn = Ce que tu fais pendant le tour d’un autre ne peut pas être annulé.
reason-asked = Tu as déjà demandé à annuler ce coup.
reason-pause_overruled =
    Les autres ont mis fin à tes dernières pauses. Tu pourras en refaire une après ton prochain coup.
reason-move_to_return = Tu as déjà eu deux délais de grâce pour ce coup. Joue-le pour revenir.
reason-resigned = Tu as abandonné cette partie.
reason-provisional_seat = Tu occupes la place de quelqu’un d’autre, et ne peux pas mettre fin à sa partie.
reason-take_back_pending = Une autre annulation est en cours de vote.
reason-vote_over = Ce vote est terminé.
reason-already_lent = Un bot joue déjà à cette place.
reason-not_awaited = La partie n’attend pas ce joueur.
reason-grace_running = Ce joueur n’est pas encore considéré comme absent. Le menu indique quand il le sera.
reason-held_another_seat = Tu as occupé une autre place dans cette partie, et ne peux donc pas prendre celle-ci.
reason-seat_link_void =
    Ce lien vers une place est incomplet ou n’est plus valable : il a été utilisé ou remplacé, ou son titulaire est de
    retour. Les joueurs peuvent en voter un nouveau.
reason-colour_taken = Un autre joueur a cette couleur.
reason-too_few_seated = Ce jeu demande { $fewest } joueurs. Invite quelqu’un ou ajoute un bot.
reason-too_many_seated = Il ne resterait que { $most } places, or { $seated } sont prises.
reason-no_such_component_set = Ce serveur ne propose plus ce matériel.
reason-seat_limits = Avec ces options, le jeu se joue de { $fewest } à { $most } joueurs.
reason-reviews_busy = Le serveur est occupé par d’autres analyses. Réessaie dans trente secondes.
reason-newer_release =
    Cette table a été enregistrée par une version plus récente de Ludi Romani. Mets le serveur à jour pour l’ouvrir.
reason-cookies_blocked =
    Ce navigateur ne garde pas le cookie de ce site, et ne peut donc pas rester connecté. Autorise les cookies pour ce
    site, ou ouvre le lien dans ton navigateur habituel.
reason-not_a_link = Ce n’est pas un lien personnel. Il ressemble à …/link# suivi d’un long code.
reason-banned = L’accès à ce serveur t’est interdit.
reason-wrong_password =
    Cet identifiant et ce mot de passe ne correspondent pas. Les majuscules ne comptent que dans le mot de passe.
reason-login_taken = Quelqu’un utilise déjà cet identifiant. Choisis-en un autre. Ton nom aux tables ne change pas.
reason-login_empty = Un identifiant doit avoir des caractères visibles, sur une seule ligne.
reason-login_too_long = Un identifiant compte au plus { $most } caractères.
reason-password_length = Un mot de passe compte de { $fewest } à { $most } caractères.
reason-password_obvious = Un mot de passe ne peut être ni vide, ni ton identifiant, ni ton nom.
reason-passkey_failed =
    Aucune clé d’accès n’a été utilisée. L’opération a été annulée, ou cet appareil n’en a pas pour cette adresse.
reason-passkey_exists = Cet appareil a déjà une de tes clés d’accès.
reason-passkey_unknown = Cette clé d’accès est inconnue ici, ou a été retirée.
reason-passkey_not_verified = La réponse de la clé d’accès était invalide ou trop tardive. Réessaie.
reason-too_many_passkeys = Tu peux avoir au plus { $most } clés d’accès. Retires-en une d’abord.
reason-too_many_blocked = Tu peux bloquer au plus { $most } personnes.
reason-blocked = Quelqu’un te bloque à cette table.
reason-claim_pending = Une autre demande doit d’abord être tranchée.
reason-holder_connected =
    Ce joueur est en ligne en ce moment. Si c’est toi dans un autre navigateur, ferme la table là-bas et réessaie.
reason-too_few_to_confirm =
    { $needed ->
        [one] Personne d’autre ici ne pourrait le confirmer.
       *[other] Ce jeu a des secrets : { $needed } autres personnes doivent donc le confirmer, et il n’y en a pas assez.
    }
    Connecte-toi plutôt, ou demande un lien de récupération à l’admin du serveur.
reason-own_seat = Seuls les autres peuvent confirmer une demande qui vise ta place.
reason-not_admin = C’est réservé aux admins de ce serveur.
reason-admin_link_void = Ce lien est incomplet, a été utilisé ou a expiré. « ludi admin link » en affiche un nouveau.
reason-is_admin = On ne peut pas bannir un admin. Retire-lui d’abord ce rôle.
reason-not_yourself = Tu ne peux pas t’appliquer cela à toi-même ici.
reason-no_such_line = Ce message a déjà été supprimé.
reason-no_such_club = Ce club n’existe pas, ou tu n’en es pas membre.
reason-not_organiser = C’est réservé aux organisateurs du club.
reason-last_organiser = Un club a besoin d’un organisateur. Nommes-en d’abord un autre.
reason-invite_void = Cette invitation est incomplète ou a été remplacée. Demande le nouveau lien à un membre.
reason-not_acquainted = Tu peux inviter par leur nom les membres de tes clubs et les personnes avec qui tu as joué.
reason-unknown_zone = Le serveur ne connaît pas le fuseau horaire de cet appareil.
reason-night_time = Choisis une date dans les deux ans à venir.
reason-call_url = Le lien de l’appel doit ressembler à https://example.org/notre-salle.
reason-no_such_night = Cette soirée est passée ou a été annulée.
reason-too_few_came = Il faut deux personnes présentes qui ne soient pas déjà à une table de la soirée.
reason-already_seated = Ces personnes viennent d’être placées.
reason-no_such_result = Le club n’a aucun résultat de cette table.
reason-no_such_season = Cette saison n’existe pas dans le club.
reason-season_closed = Toutes les rondes de cette saison ont commencé.
reason-too_few_entrants = Une ronde demande au moins deux joueurs de la saison.
reason-round_not_next = Cette ronde a déjà commencé, ou la saison vient de changer.
reason-too_many_members = Un club compte au plus { $most } membres.
reason-too_many_clubs = Tu peux faire partie de { $most } clubs au plus.
reason-too_many_nights = Un club peut prévoir au plus { $most } soirées à la fois.
reason-too_many_people_to_seat = On peut placer au plus { $most } personnes à la fois.
reason-too_many_seasons = Un club peut avoir au plus { $most } saisons.
reason-too_many_open_seasons = Un club peut avoir au plus { $most } saisons non terminées.
reason-too_many_entrants = Une saison compte au plus { $most } joueurs.
reason-too_many_slow_rounds = Une saison en différé compte au plus { $most } rondes.
reason-hints_settled = À une table de club, les conseils se décident dans le salon.
reason-name_taken_in_club = Un membre du club porte déjà ce nom. Si c’est toi, connecte-toi plutôt.
reason-nothing_to_plan = Cette décision ne t’attend plus.
reason-seat_away = Reprends ta place avant de planifier.
reason-resting = Ce joueur dort ou est en congé.
reason-nudge_too_soon =
    { $hours ->
        [0] Tu pourras faire signe à ce joueur dans { $minutes } min.
       *[other] On a fait signe à ce joueur récemment. Réessaie dans environ { $hours } h.
    }
reason-notes_changed =
    Tes notes ont été modifiées sur un autre appareil. Le champ contient maintenant les deux versions : fais le tri,
    puis enregistre de nouveau.
reason-notes_too_long = Les notes comptent au plus { $most } caractères.
reason-holiday_too_long = Jours de congé qu’il te reste cette année : { $left }.
reason-not_an_email = Ce n’est pas une adresse e-mail. Exemple : livia@example.org.
reason-wrong_code = Ce code est faux, ou date de plus d’une heure.
reason-mail_failed = Le serveur de messagerie a refusé l’e-mail : { $cause }
reason-webhook_host = Ce serveur ne publie que vers des adresses HTTPS de ces domaines : { $hosts }.
reason-telegram_address = Une adresse Telegram ressemble à https://api.telegram.org/botTOKEN/sendMessage?chat_id=123.
reason-unsubscribe_link = Ce lien est incomplet, ou son adresse a été retirée.

reason-no_review_yet = Seule une partie terminée peut être analysée.
reason-no_record_yet = Seule une partie terminée a un enregistrement.
reason-record_not_json = Ce fichier est tronqué, ou n’est pas un enregistrement. Télécharge-le de nouveau.
reason-not_a_record = Ce fichier n’est pas l’enregistrement d’une partie de Ludi Romani.
reason-record_newer =
    Cet enregistrement vient d’une version plus récente de Ludi Romani. Le serveur doit être mis à jour.
reason-record_unknown_game = Ce serveur n’a pas le jeu « { $game } ».
reason-record_damaged = Cet enregistrement est endommagé. Télécharge-le de nouveau.
reason-record_name = Le joueur { $player } porte un nom qui n’est pas permis.
reason-record_hash = Cet enregistrement a été modifié : sa graine ne correspond pas à son empreinte.
reason-record_dice = Cet enregistrement a été modifié : le hasard ne concorde pas à l’étape { $step }.
reason-record_moves = Cet enregistrement a été modifié : les coups ne concordent pas à l’étape { $step }.
reason-record_too_large = Ce fichier est trop gros. Un enregistrement fait au plus { $most } Mio.
reason-record_too_long = Cette partie est trop longue. Un enregistrement compte au plus { $most } étapes.
reason-record_too_demanding = Cet enregistrement demande bien plus de temps ou de mémoire qu’une vraie partie.
reason-too_large_for_proxy =
    C’est trop gros pour le proxy placé devant le serveur. Son responsable peut relever la limite.
reason-practice_game = Une partie commencée en cours de route n’a pas d’enregistrement.
reason-other_rules = Cet enregistrement suit d’autres règles : on ne peut donc pas poursuivre la partie.
reason-not_under_way = La partie n’était pas en cours à ce moment-là.
reason-no_such_decision = L’analyse de la partie ne relève aucune décision à cet endroit.
reason-no_such_puzzle = Ce défi est terminé. Recharge la page pour voir celui du jour.
