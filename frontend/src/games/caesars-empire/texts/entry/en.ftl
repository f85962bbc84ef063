title = Caesar's Empire
blurb = Pave the way to distant cities, collect their treasures, and earn whenever others use your roads.
option-all_treasures-label = Uneven treasures
option-all_treasures-hint =
    Treasures are drawn from the whole supply, so some kinds may be scarce. Only on the small map, which seats fewer
    players.
option-whole_regions-label = Whole regions
option-whole_regions-hint =
    Whoever owns every city of a region scores them all. Only on the small map, which seats fewer players.
