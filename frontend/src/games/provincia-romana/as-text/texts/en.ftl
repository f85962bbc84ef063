### The board as text.

round = Round { $round } of { $rounds }: { $phase }
over = The game is over
# $many: how many players
queue = Still to move, in this order: { $names }.
chooser = { $name } dealt from the { $deck } pile.
found = The top buildings
# $many: how many buildings, of which one falls
threat = At stake in the city of { $name }: { $buildings }.
ownCity = Your city
cityOf = The city of { $name }
cities = All cities
player = Player
gauls = Strength { $strength }. Penalty: { $penalties }.
ownStrength = Your strength in the next fight, before tokens: { $n }.
stand = { $name }: strength { $strength }, from { $terms }.
fromTokens = tokens { $figure }
