from benchmarks.slow_play import SlowGame


def test_the_simulation_plays_a_game_to_its_end_and_plans_shorten_it():
    without, planning = (SlowGame("caesars-empire", 0, with_plans=on).play() for on in (False, True))
    assert (without.planned, without.visits >= 30) == (0, True)
    assert planning.planned > 0
    assert planning.days < without.days
