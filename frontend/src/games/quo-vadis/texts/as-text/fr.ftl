talks = Ce tour
motion =
    { $who } demande des voix pour avancer depuis { $from } vers { $to } ({ $prize }).
    { $many ->
        [0] { $tally }.
       *[other] { $tally }, on attend { $asked }.
    }
terms = { $who } donne à { $to } : { $give }. En échange : { $take }.
you = Ta famille
holding = Tu as { $tokens } : { $sum } en tout.
aside = Tu as mis de côté { $tokens } pour tes offres et tes accords.
paths = Où tu peux avancer
openPath = Depuis { $from } vers { $to }. { $how }. { $outcome }
closedPath = Depuis { $from } vers { $to }. { $why }
race = La course au Sénat
senate =
    { $taken ->
        [0] Sièges pris au Sénat : { $taken } sur { $seats }.
        [1] Sièges pris au Sénat : { $taken } sur { $seats }, par { $who }.
       *[other] Sièges pris au Sénat : { $taken } sur { $seats }, par { $who }, dans cet ordre.
    }
banked = { $who } : { $n } acquis
seatedIn =
    { $n ->
        [one] { $n } sénateur à { $committee }
       *[other] { $n } sénateurs à { $committee }
    }
column-committee = Commission
column-seats = Sièges
column-votes = Voix pour partir
column-paths = Mène à
entry = entrée
byCaesar = César : ni voix ni laurier
noLaurel = pas de laurier
supplies = César et les réserves
