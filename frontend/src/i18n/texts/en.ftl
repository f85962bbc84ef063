# The name of someone who has deleted their identity.
anonymous = Anonymous
labelled = { $label }: { $text }

## Refusals by their code, for a reason that has no message

code-invalid = The server could not make sense of that.
code-unauthenticated = This device is not signed in.
code-forbidden = That is not allowed just now.
code-not_found = That could not be found.
code-table_full = Every seat at this table is taken.
code-name_taken = Someone at the table already has that name.
code-not_your_turn = It is not your turn.
code-stale = The game has moved on since you chose that.
code-too_large = That is too long.
code-rate_limited = That was too much at once. Wait a moment.
code-unavailable = The server cannot reach its database. Nothing is lost.
code-internal = Something went wrong on the server. Its log says what.
code-unreadable = This table's saved data is damaged. The server's log says how.

## Refusals by their reason

reason-unreachable = The server does not answer. Check your connection.
reason-unconfirmed = That did not get through in time. Check the table before you try again.
reason-rate_limited =
    { $seconds ->
        [one] That was too much at once. Try again in { $seconds } second.
       *[other] That was too much at once. Try again in { $seconds } seconds.
    }
reason-other_player = Nothing was done: this browser has been signed in as someone else.
reason-signed_out = This device was signed out.
reason-passphrase_needed = This server is by invitation. That takes its passphrase.
reason-wrong_passphrase = That is not the passphrase. Capital letters matter.
reason-link_revoked = This link is incomplete, or was used, replaced or revoked. Create a new one on a device where you are signed in, or ask the server's admin for one.
reason-foreign_origin = The server does not know this address as its own. Its proxy must pass on the Host header, or LUDI_PUBLIC_URL must name this address.
reason-push_host = This server does not know your browser's push service. LUDI_PUSH_HOSTS would have to name it.
reason-no_push_service = Your browser could not reach its push service. It may be turned off in its settings.
reason-name_control = A name cannot contain line breaks or control characters.
reason-name_empty = A name needs at least one visible character.
reason-name_too_long = A name can be up to { $most } characters long.
reason-name_marks = That name piles too many marks on one letter.
reason-chat_control = A message cannot contain control characters.
reason-chat_empty = The message is empty.
reason-chat_too_long = A message can be up to { $most } characters long.
reason-muted = The host has muted you at this table.
reason-mute_seated = Only spectators can be muted.
reason-removed = The host removed you from this table.
reason-remove_host = The host cannot be removed.
reason-no_such_table = There is no table with that code.
reason-no_such_player = That player is no longer here.
reason-no_such_bot = No bot sits in that seat.
reason-not_seated = You have no seat at this table.
reason-not_host = Only the host can do that.
reason-not_playing = The game is not under way.
reason-not_finished = That has to wait until the game has finished.
reason-closed = This table has been closed.
reason-already_started = The game has already started.
reason-paused = The game is paused.
reason-seen_ahead = This page is ahead of the server. Reload it.
reason-hints_off = This table plays without hints.
reason-hints_busy = The server cannot think about a hint just now. Try again in a moment.
reason-no_move = You have no move to take back.
reason-revealed = Your last move stands: something was rolled, drawn or revealed in it or since.
reason-game_too_long = This game has grown too long for more take-backs or offers. Play it to its end.
reason-binding = Your last move stands: a deal binds you.
reason-out_of_turn = What you do in another player's turn cannot be taken back.
reason-asked = You have already asked to take that move back.
reason-pause_overruled = The others have ended your last pauses. You can pause again after your next move.
reason-move_to_return = You have had your grace twice for this move. Make the move to come back.
reason-resigned = You have resigned from this game.
reason-provisional_seat = You hold this seat for someone else, and cannot end their game.
reason-take_back_pending = Another take-back is being decided.
reason-vote_over = That vote is over.
reason-already_lent = A bot plays that seat already.
reason-not_awaited = The game is not waiting for that player.
reason-grace_running = That player does not count as gone yet. The menu says when they will.
reason-held_another_seat = You have held another seat in this game, and so cannot have this one.
reason-seat_link_void = This seat link is incomplete or no longer in force: it was used or replaced, or the seat's owner is back. The players can vote for a new one.
reason-colour_taken = Another player has that colour.
reason-too_few_seated = This game needs { $fewest } players. Invite a friend or add a bot.
reason-too_many_seated = That leaves room for { $most }, but { $seated } seats are taken.
reason-no_such_component_set = This server no longer offers those components.
reason-seat_limits = With these options the game takes { $fewest } to { $most } players.
reason-reviews_busy = The server is busy with other reviews. Try again in half a minute.
reason-newer_release = A newer release of Ludi Romani saved this table. Update the server to open it.
reason-cookies_blocked = This browser does not keep this site's cookie, so it cannot stay signed in. Allow cookies for this site, or open the link in your usual browser.
reason-not_a_link = That is not a personal link. One looks like …/link# with a long code after it.
reason-banned = You are banned from this server.
reason-wrong_password = That login and password do not match. Capital letters matter only in the password.
reason-login_taken = Someone else signs in with that login. Choose another. Your name at the tables stays as it is.
reason-login_empty = A login needs visible characters, on one line.
reason-login_too_long = A login can be up to { $most } characters long.
reason-password_length = A password needs { $fewest } to { $most } characters.
reason-password_obvious = A password cannot be blank, your login or your name.
reason-passkey_failed = No passkey was used. It was cancelled, or this device has none for this address.
reason-passkey_exists = This device has one of your passkeys already.
reason-passkey_unknown = This passkey is not known here, or was removed.
reason-passkey_not_verified = The passkey's answer was not valid, or came too late. Try again.
reason-too_many_passkeys = You can have up to { $most } passkeys. Remove one first.
reason-too_many_blocked = You can block up to { $most } people.
reason-blocked = Someone at this table has blocked you.
reason-claim_pending = Another claim has to be decided first.
reason-holder_connected = That player is connected right now. If that is you in another browser, close the table there and try again.
reason-too_few_to_confirm =
    { $needed ->
        [one] Nobody else here could confirm that.
       *[other] This game has secrets, so { $needed } other people have to confirm that, and there are too few.
    } Sign in instead, or ask the server's admin for a recovery link.
reason-own_seat = Only the others can confirm a claim to your seat.
reason-not_admin = Only an admin of this server can do that.
reason-admin_link_void = This link is incomplete, was used, or has expired. “ludi admin link” prints a new one.
reason-is_admin = An admin cannot be banned. Take that role away first.
reason-not_yourself = You cannot do that to yourself here.
reason-no_such_line = That line has been deleted already.
reason-no_such_club = There is no such club, or you are not a member.
reason-not_organiser = Only an organiser of the club can do that.
reason-last_organiser = A club needs an organiser. Name another first.
reason-invite_void = This invitation is incomplete, or was replaced. Ask a member for the new link.
reason-not_acquainted = You can invite by name the members of your clubs, and people you have played with.
reason-unknown_zone = The server does not know this device's time zone.
reason-night_time = Choose a time between now and two years from now.
reason-call_url = The call's link should look like https://example.org/our-room.
reason-no_such_night = That night is over, or was called off.
reason-too_few_came = It takes two people who are here, and not at one of tonight's tables.
reason-already_seated = Those people have just been seated.
reason-no_such_result = The club has no result from that table.
reason-no_such_season = The club has no such season.
reason-season_closed = All of this season's rounds have begun.
reason-too_few_entrants = A round takes at least two of the season's players.
reason-round_not_next = That round has begun already, or the season has just changed.
reason-too_many_members = A club can have up to { $most } members.
reason-too_many_clubs = You can belong to up to { $most } clubs.
reason-too_many_nights = A club can plan up to { $most } nights at once.
reason-too_many_people_to_seat = Up to { $most } people can be seated at once.
reason-too_many_seasons = A club can have up to { $most } seasons.
reason-too_many_open_seasons = A club can have up to { $most } unfinished seasons.
reason-too_many_entrants = A season can have up to { $most } players.
reason-too_many_slow_rounds = A season over days can have up to { $most } rounds.
reason-hints_settled = At a club's table, hints are settled in the lobby.
reason-name_taken_in_club = A member of the club already has that name. If that is you, sign in instead.
reason-nothing_to_plan = That decision is no longer ahead of you.
reason-seat_away = Take your seat back before you plan.
reason-resting = That player is asleep or on holiday.
reason-nudge_too_soon =
    { $hours ->
        [0] That player can be nudged in { $minutes } min.
       *[other] That player has been nudged lately. Try again in about { $hours } h.
    }
reason-notes_changed = Your notes were changed on another device. The field now has both versions: tidy it up, and save again.
reason-notes_too_long = Notes can be up to { $most } characters long.
reason-holiday_too_long = Days of holiday that you have left this year: { $left }.
reason-not_an_email = That is not an e-mail address. One looks like livia@example.org.
reason-wrong_code = That code is wrong, or over an hour old.
reason-mail_failed = The mail server did not take the mail: { $cause }
reason-webhook_host = This server posts only to HTTPS addresses at these hosts: { $hosts }.
reason-telegram_address = A Telegram address looks like https://api.telegram.org/botTOKEN/sendMessage?chat_id=123.
reason-unsubscribe_link = This link is incomplete, or its address has been removed.

## Why a game's record was not exported or imported

reason-no_review_yet = Only a finished game can be reviewed.
reason-no_record_yet = Only a finished game has a record.
reason-record_not_json = This file is cut short, or is no record at all. Download it again.
reason-not_a_record = This file is not the record of a Ludi Romani game.
reason-record_newer = This record comes from a newer release of Ludi Romani. The server needs an update.
reason-record_unknown_game = This server does not have the game “{ $game }”.
reason-record_damaged = This record is damaged. Download it again.
reason-record_name = Player { $player } has a name that is not allowed.
reason-record_hash = This record was altered: its seed does not match its fingerprint.
reason-record_dice = This record was altered: chance does not agree at step { $step }.
reason-record_moves = This record was altered: the moves do not agree at step { $step }.
reason-record_too_large = This file is too large. A record can be up to { $most } MiB.
reason-record_too_long = This game is too long. A record can have up to { $most } steps.
reason-record_too_demanding = This record needs far more time or memory than a real game does.
reason-too_large_for_proxy = This is too large for the proxy in front of the server. Its host can raise the limit.
reason-practice_game = A game that began in the middle has no record.
reason-other_rules = This record was made under other rules, so it cannot be played on.
reason-not_under_way = The game was not under way at that point.
reason-no_such_decision = The game's review lists no decision there.
reason-no_such_puzzle = That puzzle is over. Reload the page for today's.
