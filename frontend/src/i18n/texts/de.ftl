anonymous = Anonym
labelled = { $label }: { $text }

## Refusals by their code, for a reason that has no message

code-invalid = Damit konnte der Server nichts anfangen.
code-unauthenticated = Dieses Gerät ist nicht angemeldet.
code-forbidden = Das ist gerade nicht erlaubt.
code-not_found = Das wurde nicht gefunden.
code-table_full = An diesem Tisch sind alle Plätze besetzt.
code-name_taken = Am Tisch heißt schon jemand so.
code-not_your_turn = Du bist nicht am Zug.
code-stale = Das Spiel ist inzwischen weitergegangen.
code-too_large = Das ist zu lang.
code-rate_limited = Das war zu viel auf einmal. Warte einen Moment.
code-unavailable = Der Server erreicht seine Datenbank nicht. Nichts geht verloren.
code-internal = Auf dem Server ging etwas schief. Näheres steht in seinem Protokoll.
code-unreadable = Der Spielstand dieses Tisches ist beschädigt. Näheres steht im Protokoll des Servers.

## Refusals by their reason

reason-unreachable = Der Server antwortet nicht. Prüfe deine Verbindung.
reason-unconfirmed = Das kam nicht rechtzeitig durch. Sieh am Tisch nach, bevor du es wiederholst.
reason-rate_limited =
    { $seconds ->
        [one] Das war zu viel auf einmal. Versuche es in { $seconds } Sekunde wieder.
       *[other] Das war zu viel auf einmal. Versuche es in { $seconds } Sekunden wieder.
    }
reason-other_player = Es ist nichts geschehen: Dieser Browser ist inzwischen als jemand anderes angemeldet.
reason-signed_out = Dieses Gerät wurde abgemeldet.
reason-passphrase_needed = Dieser Server ist nur für Eingeladene. Dafür brauchst du sein Kennwort.
reason-wrong_passphrase = Das ist nicht das Kennwort. Groß- und Kleinschreibung zählt.
reason-link_revoked = Dieser Link ist unvollständig, oder er wurde benutzt, ersetzt oder widerrufen. Erstelle einen neuen auf einem angemeldeten Gerät, oder bitte die Verwaltung des Servers um einen.
reason-foreign_origin = Der Server kennt diese Adresse nicht als seine eigene. Sein Proxy muss den Host-Header weiterreichen, oder LUDI_PUBLIC_URL muss diese Adresse nennen.
reason-push_host = Dieser Server kennt den Push-Dienst deines Browsers nicht. LUDI_PUSH_HOSTS müsste ihn nennen.
reason-no_push_service = Dein Browser erreicht seinen Push-Dienst nicht. Vielleicht ist er in den Einstellungen abgeschaltet.
reason-name_control = Ein Name darf keine Zeilenumbrüche oder Steuerzeichen enthalten.
reason-name_empty = Ein Name braucht mindestens ein sichtbares Zeichen.
reason-name_too_long = Ein Name darf höchstens { $most } Zeichen lang sein.
reason-name_marks = Dieser Name häuft zu viele Zeichen auf einen Buchstaben.
reason-chat_control = Eine Nachricht darf keine Steuerzeichen enthalten.
reason-chat_empty = Die Nachricht ist leer.
reason-chat_too_long = Eine Nachricht darf höchstens { $most } Zeichen lang sein.
reason-muted = Der Gastgeber hat dich an diesem Tisch stummgeschaltet.
reason-mute_seated = Nur Zuschauer lassen sich stummschalten.
reason-removed = Der Gastgeber hat dich von diesem Tisch entfernt.
reason-remove_host = Der Gastgeber lässt sich nicht entfernen.
reason-no_such_table = Es gibt keinen Tisch mit diesem Code.
reason-no_such_player = Diese Person ist nicht mehr hier.
reason-no_such_bot = Auf diesem Platz sitzt kein Bot.
reason-not_seated = Du hast keinen Platz an diesem Tisch.
reason-not_host = Das kann nur der Gastgeber.
reason-not_playing = Das Spiel läuft gerade nicht.
reason-not_finished = Das geht erst, wenn das Spiel zu Ende ist.
reason-closed = Dieser Tisch wurde geschlossen.
reason-already_started = Das Spiel hat schon begonnen.
reason-paused = Das Spiel ist angehalten.
reason-seen_ahead = Diese Seite ist dem Server voraus. Lade sie neu.
reason-hints_off = An diesem Tisch gibt es keine Tipps.
reason-hints_busy = Der Server kann gerade nicht über einen Tipp nachdenken. Versuche es gleich noch einmal.
reason-no_move = Du hast keinen Zug, den du zurücknehmen könntest.
reason-revealed = Dein letzter Zug bleibt: Dabei oder seitdem wurde etwas gewürfelt, gezogen oder aufgedeckt.
reason-game_too_long = Diese Partie ist für weitere Rücknahmen und Angebote zu lang geworden. Spielt sie zu Ende.
reason-binding = Dein letzter Zug gilt: Eine Abmachung bindet dich.
reason-out_of_turn = Was du im Zug eines anderen tust, lässt sich nicht zurücknehmen.
reason-asked = Du hast schon darum gebeten, diesen Zug zurückzunehmen.
reason-pause_overruled = Die anderen haben deine letzten Pausen beendet. Nach deinem nächsten Zug kannst du wieder anhalten.
reason-move_to_return = Du hattest für diesen Zug schon zweimal deine Frist. Zieh, um zurückzukehren.
reason-resigned = Du hast diese Partie aufgegeben.
reason-provisional_seat = Du hältst diesen Platz für jemand anderen und kannst dessen Partie nicht beenden.
reason-take_back_pending = Über eine andere Rücknahme wird noch abgestimmt.
reason-vote_over = Diese Abstimmung ist vorbei.
reason-already_lent = Auf diesem Platz spielt schon ein Bot.
reason-not_awaited = Das Spiel wartet nicht auf diese Person.
reason-grace_running = Diese Person gilt noch nicht als fort. Im Menü steht, wann es so weit ist.
reason-held_another_seat = Du hattest in dieser Partie schon einen anderen Platz und bekommst diesen deshalb nicht.
reason-seat_link_void = Dieser Link ist unvollständig oder gilt nicht mehr: Er wurde benutzt oder ersetzt, oder die vermisste Person ist zurück. Der Tisch kann einen neuen beschließen.
reason-colour_taken = Diese Farbe hat schon jemand.
reason-too_few_seated = Dieses Spiel braucht { $fewest } Spieler. Lade jemanden ein oder nimm einen Bot dazu.
reason-too_many_seated = Damit ist Platz für { $most }, aber { $seated } Plätze sind besetzt.
reason-no_such_component_set = Dieses Spielmaterial bietet der Server nicht mehr an.
reason-seat_limits = Mit diesen Optionen ist das Spiel für { $fewest } bis { $most } Spieler.
reason-reviews_busy = Der Server ist mit anderen Analysen beschäftigt. Versuch es in einer halben Minute wieder.
reason-newer_release = Eine neuere Version von Ludi Romani hat diesen Tisch gespeichert. Aktualisiere den Server.
reason-cookies_blocked = Dieser Browser behält das Cookie dieser Seite nicht und kann deshalb nicht angemeldet bleiben. Erlaube Cookies für diese Seite, oder öffne den Link in deinem gewohnten Browser.
reason-not_a_link = Das ist kein persönlicher Link. Er sieht so aus: …/link# und danach ein langer Code.
reason-banned = Du bist auf diesem Server gesperrt.
reason-wrong_password = Anmeldename und Passwort passen nicht zusammen. Großbuchstaben zählen nur im Passwort.
reason-login_taken = Mit diesem Anmeldenamen meldet sich schon jemand an. Wähle einen anderen. Dein Name an den Tischen bleibt.
reason-login_empty = Ein Anmeldename braucht sichtbare Zeichen in einer Zeile.
reason-login_too_long = Ein Anmeldename kann bis zu { $most } Zeichen lang sein.
reason-password_length = Ein Passwort braucht { $fewest } bis { $most } Zeichen.
reason-password_obvious = Ein Passwort darf nicht leer, dein Anmeldename oder dein Name sein.
reason-passkey_failed = Es wurde kein Passkey benutzt. Der Vorgang wurde abgebrochen, oder dieses Gerät hat keinen für diese Adresse.
reason-passkey_exists = Dieses Gerät hat schon einen deiner Passkeys.
reason-passkey_unknown = Dieser Passkey ist hier nicht bekannt oder wurde entfernt.
reason-passkey_not_verified = Die Antwort des Passkeys war ungültig oder kam zu spät. Versuche es noch einmal.
reason-too_many_passkeys = Du kannst bis zu { $most } Passkeys haben. Entferne zuerst einen.
reason-too_many_blocked = Du kannst bis zu { $most } Personen blockieren.
reason-blocked = Jemand an diesem Tisch hat dich blockiert.
reason-claim_pending = Zuerst muss über eine andere Anfrage entschieden werden.
reason-holder_connected = Diese Person ist gerade verbunden. Wenn du das in einem anderen Browser bist, schließe den Tisch dort und versuche es noch einmal.
reason-too_few_to_confirm =
    { $needed ->
        [one] Hier ist sonst niemand, der das bestätigen könnte.
       *[other] Dieses Spiel hat Geheimnisse, deshalb müssen { $needed } andere das bestätigen, und es sind zu wenige.
    } Melde dich stattdessen an, oder bitte die Verwaltung des Servers um einen Wiederherstellungslink.
reason-own_seat = Nur die anderen können eine Anfrage nach deinem Platz bestätigen.
reason-not_admin = Das kann nur die Verwaltung dieses Servers.
reason-admin_link_void = Dieser Link ist unvollständig, benutzt oder abgelaufen. „ludi admin link“ gibt einen neuen aus.
reason-is_admin = Ein Admin kann nicht gesperrt werden. Entziehe zuerst diese Rolle.
reason-not_yourself = Das kannst du hier nicht mit dir selbst tun.
reason-no_such_line = Diese Nachricht wurde schon gelöscht.
reason-no_such_club = Diesen Club gibt es nicht, oder du bist nicht Mitglied.
reason-not_organiser = Das kann nur die Clubleitung.
reason-last_organiser = Ein Club braucht eine Leitung. Bestimme erst eine andere.
reason-invite_void = Diese Einladung ist unvollständig oder wurde ersetzt. Bitte ein Mitglied um den neuen Link.
reason-not_acquainted = Mit Namen einladen kannst du Mitglieder deiner Clubs und alle, mit denen du schon gespielt hast.
reason-unknown_zone = Der Server kennt die Zeitzone dieses Geräts nicht.
reason-night_time = Wähle eine Zeit zwischen jetzt und in zwei Jahren.
reason-call_url = Der Link zum Anruf sollte aussehen wie https://example.org/unser-raum.
reason-no_such_night = Dieser Abend ist vorbei oder wurde abgesagt.
reason-too_few_came = Es braucht zwei Anwesende, die an keinem Tisch dieses Abends sitzen.
reason-already_seated = Diese Personen wurden gerade eingeteilt.
reason-no_such_result = Von diesem Tisch hat der Club kein Ergebnis.
reason-no_such_season = Diese Saison gibt es im Club nicht.
reason-season_closed = Alle Runden dieser Saison haben begonnen.
reason-too_few_entrants = Eine Runde braucht mindestens zwei Teilnehmende der Saison.
reason-round_not_next = Diese Runde hat schon begonnen, oder die Saison hat sich gerade geändert.
reason-too_many_members = Ein Club kann bis zu { $most } Mitglieder haben.
reason-too_many_clubs = Du kannst in bis zu { $most } Clubs sein.
reason-too_many_nights = Ein Club kann bis zu { $most } Abende zugleich planen.
reason-too_many_people_to_seat = Bis zu { $most } Personen lassen sich auf einmal einteilen.
reason-too_many_seasons = Ein Club kann bis zu { $most } Saisons haben.
reason-too_many_open_seasons = Ein Club kann bis zu { $most } unbeendete Saisons haben.
reason-too_many_entrants = Eine Saison kann bis zu { $most } Teilnehmende haben.
reason-too_many_slow_rounds = Eine Saison über Tage kann bis zu { $most } Runden haben.
reason-hints_settled = An einem Clubtisch werden Tipps vor dem Start festgelegt.
reason-name_taken_in_club = Ein Mitglied des Clubs heißt schon so. Wenn du das bist, melde dich stattdessen an.
reason-nothing_to_plan = Diese Entscheidung liegt nicht mehr vor dir.
reason-seat_away = Nimm deinen Platz wieder ein, bevor du planst.
reason-resting = Diese Person schläft oder ist im Urlaub.
reason-nudge_too_soon =
    { $hours ->
        [0] Anstupsen geht in { $minutes } Min.
       *[other] Diese Person wurde vor Kurzem angestupst. Versuch es in etwa { $hours } Std. wieder.
    }
reason-notes_changed = Deine Notizen wurden auf einem anderen Gerät geändert. Im Feld stehen jetzt beide Fassungen: Räume auf und speichere noch einmal.
reason-notes_too_long = Notizen können bis zu { $most } Zeichen lang sein.
reason-holiday_too_long = Urlaubstage, die du in diesem Jahr noch hast: { $left }.
reason-not_an_email = Das ist keine E-Mail-Adresse. Eine sieht aus wie livia@example.org.
reason-wrong_code = Dieser Code ist falsch oder älter als eine Stunde.
reason-mail_failed = Der Mailserver hat die Mail nicht angenommen: { $cause }
reason-webhook_host = Dieser Server sendet nur an HTTPS-Adressen bei diesen Hosts: { $hosts }.
reason-telegram_address = Eine Telegram-Adresse sieht aus wie https://api.telegram.org/botTOKEN/sendMessage?chat_id=123.
reason-unsubscribe_link = Dieser Link ist unvollständig, oder die Adresse wurde entfernt.

## Why a game's record was not exported or imported

reason-no_review_yet = Eine Analyse gibt es erst nach der Partie.
reason-no_record_yet = Eine Aufzeichnung gibt es erst nach der Partie.
reason-record_not_json = Diese Datei ist unvollständig oder gar keine Aufzeichnung. Lade sie neu herunter.
reason-not_a_record = Diese Datei ist keine Aufzeichnung einer Partie von Ludi Romani.
reason-record_newer = Diese Aufzeichnung stammt aus einer neueren Version von Ludi Romani. Der Server braucht ein Update.
reason-record_unknown_game = Das Spiel „{ $game }“ gibt es auf diesem Server nicht.
reason-record_damaged = Diese Aufzeichnung ist beschädigt. Lade sie neu herunter.
reason-record_name = Spieler { $player } hat einen Namen, der nicht erlaubt ist.
reason-record_hash = Diese Aufzeichnung wurde verändert: Ihr Startwert passt nicht zum Fingerabdruck.
reason-record_dice = Diese Aufzeichnung wurde verändert: Bei Schritt { $step } stimmt der Zufall nicht.
reason-record_moves = Diese Aufzeichnung wurde verändert: Bei Schritt { $step } stimmen die Züge nicht.
reason-record_too_large = Diese Datei ist zu groß. Eine Aufzeichnung darf bis zu { $most } MiB haben.
reason-record_too_long = Diese Partie ist zu lang. Eine Aufzeichnung darf bis zu { $most } Schritte haben.
reason-record_too_demanding = Diese Aufzeichnung braucht weit mehr Zeit oder Speicher als eine echte Partie.
reason-too_large_for_proxy = Das ist zu groß für den Proxy vor dem Server. Wer ihn betreibt, kann die Grenze anheben.
reason-practice_game = Zu einer Partie, die mittendrin begann, gibt es keine Aufzeichnung.
reason-other_rules = Diese Aufzeichnung entstand unter anderen Regeln und lässt sich nicht weiterspielen.
reason-not_under_way = An dieser Stelle lief die Partie nicht.
reason-no_such_decision = Die Analyse der Partie nennt dort keine Entscheidung.
reason-no_such_puzzle = Dieses Rätsel ist vorbei. Lade die Seite neu, um das heutige zu sehen.
