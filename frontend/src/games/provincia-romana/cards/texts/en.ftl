### What the cards do, and what their names mean.

brief-activate = Activate:
brief-income = each round
brief-storage = Store { $limit } of each material
brief-discount = Buildings cost 1 { $goods } less
brief-barter = as often as you like
brief-glory = at the end
brief-tax_relief =
    { $lasting ->
        [true] No more tax
       *[false] No tax this round
    }
brief-extortion = A rival always pays tax
brief-conspiracy = Destroy a rival's building
brief-protection = Save a building from destruction
brief-foresight = Take 1 of the top { $cards } buildings
full-none = Gives prestige and nothing else.
full-gain = Gives { $what } once.
full-income = Gives { $what } at the end of every round while it stands.
full-military = Adds { $n } to your strength in every fight while it stands.
full-storage = While it stands you can store { $limit } of each material.
full-discount = Each later building costs 1 { $goods } less. Discounts do not add up.
full-barter = When you play it, swap { $give } for { $get } as often as you like. What you cannot store is lost.
full-glory = Worth { $n } prestige at the end. Only your best card of this kind counts.
full-tax_relief =
    { $lasting ->
        [true] You pay no tax for the rest of the game.
       *[false] You pay no tax this round.
    }
full-extortion = A rival of your choice pays tax every round, even if a card exempts them.
full-conspiracy = A rival's building of your choice is destroyed, and goes back to their hand.
full-protection =
    { $free ->
        [true] Cancels the destruction of one of your buildings: free against the Gauls, free against a conspiracy.
       *[false] Cancels the destruction of one of your buildings: free against the Gauls, { $price } against a
            conspiracy.
    }
full-foresight = See the top { $cards } buildings, keep one, and put the rest back in any order.
activation = It works only once you activate it at the end of a round, which costs prestige.
unique = Unique: one to a city.
cost = Costs { $what }.
anyMaterials =
    { $n ->
        [one] any { $n } material
       *[other] any { $n } materials
    }
material = material
category = Category: { $name }.
free = Free.
opes = Whoever chose the pile gets { $quaestor }; anyone else { $others }.

## The Latin names, in lower case

meaning-aquaeductus = Aqueduct
meaning-armamentarium = Armoury
meaning-amphiteatrum = Amphitheatre
meaning-aurifex = Goldsmith
meaning-carchesium = Crane
meaning-circus = Racecourse
meaning-colosseum = Great arena
meaning-domus = Town house
meaning-fodina = Quarry
meaning-fons = Fountain
meaning-fornax_lateris = Brick kiln
meaning-forum = Town square
meaning-horreum = Warehouse
meaning-hortus = Garden
meaning-insula = Tenement
meaning-lignator = Woodcutter
meaning-officina = Smithy
meaning-pons = Bridge
meaning-portus = Harbour
meaning-puteus = Well
meaning-stabulum = Stable
meaning-statua = Statue
meaning-strata = Paved street
meaning-emporium = Market hall
meaning-exercitatio = Drill ground
meaning-mola = Mill
meaning-statio = Guard post
meaning-templum = Temple
meaning-turris = Tower
meaning-via_mercatoris = Trade road
meaning-villa = Country house
meaning-vinea = Vineyard
meaning-aediles = City wardens
meaning-architectus = Architect
meaning-commercium = Trade
meaning-concussio = Extortion
meaning-coniuratio = Conspiracy
meaning-consuetudo = Connections
meaning-consul = Consul's army
meaning-corruptio = Bribery
meaning-gloria = Glory
meaning-legio = Legion
meaning-patronus = Patron
meaning-praetor = Magistrate
