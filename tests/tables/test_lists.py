from tests.rig.client import in_turn, refusal, started_table, take_turn


def codes(client, show):
    return [table["code"] for table in client.listed(show)]


def test_a_table_is_open_while_it_is_listed_in_the_lobby_and_has_room(server):
    livia, guest = server.player("Livia"), server.guest()
    code = livia.create(max_seats=2)
    assert code not in codes(guest, "open")
    livia.do(code, "configure", listed=True)
    assert codes(guest, "open")[0] == code
    livia.do(code, "add_bot", level="easy")
    assert code not in codes(guest, "open")
    livia.do(code, "configure", max_seats=3)
    assert [seat["name"] for seat in guest.listed("open")[0]["seats"]] == ["Livia", "Cato"]
    livia.do(code, "start")
    assert code not in codes(guest, "open")


def test_my_tables_come_newest_first_and_say_whose_turn_it_is(server):
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    mover, waiter = in_turn(code, *players)
    lobby = mover.create()
    assert [(table["code"], table["my_turn"]) for table in mover.listed("mine")] == [
        (lobby, False),
        (code, True),
    ]
    assert (codes(mover, "waiting"), codes(waiter, "waiting")) == ([code], [])
    mover.do(code, "act", **mover.first_move(code))
    assert codes(mover, "mine") == [code, lobby]
    assert (codes(mover, "waiting"), codes(waiter, "waiting")) == ([], [code])


def test_a_list_that_cannot_be_given_is_refused(server):
    guest = server.guest()
    assert refusal(guest.call("GET", "/tables?show=mine")) == (401, "unauthenticated")
    assert refusal(guest.call("GET", "/tables?show=all")) == (400, "invalid")
    assert refusal(guest.call("GET", "/tables?cursor=%00")) == (400, "invalid")


def test_home_pages_hear_when_their_lists_change(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    with livia.connect("/lists/ws") as home:
        assert home.receive() == {"type": "lists_changed", "lists": ["mine", "open"]}
        titus.create()
        titus.create(listed=True)
        assert home.receive()["lists"] == ["open"]
        livia.create()
        assert home.receive()["lists"] == ["mine"]
        home.send({"type": "ping"})
        assert home.receive() == {"type": "pong"}


def test_the_longest_wait_comes_first_and_unfinished_games_before_finished_ones(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    older, newer, finished = (
        started_table(livia, titus, pace={"type": "daily", "days": 1}) for _ in range(3)
    )
    for code in (older, newer):
        for player in (livia, titus) * 2:
            take_turn(code, player)
    titus.do(older, "chat", text="Still there?")
    titus.do(finished, "resign")
    assert livia.ok("GET", "/me/waiting")["tables"] == [older, newer]
    rows = livia.ok("GET", "/tables?show=mine&unfinished_first=true")["tables"]
    assert [row["code"] for row in rows] == [older, newer, finished]
    assert 0 < rows[0]["time_left"] <= rows[1]["time_left"] <= 86_400_000


def test_a_row_gives_the_round_and_ones_place_once_the_scores_differ(server):
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    mover, waiter = in_turn(code, *players)
    assert mover.listed("mine")[0]["my_place"] is None
    take_turn(code, mover)
    assert [player.listed("mine")[0]["my_place"] for player in (mover, waiter)] == [1, 2]
    take_turn(code, waiter)
    assert mover.listed("mine")[0]["round"] == 2
