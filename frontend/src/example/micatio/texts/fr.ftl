rules = Chacun cache jusqu’à { $most } doigts. Puis on lance un dé, et qui a choisi le même nombre marque un point.
hide =
    { $n ->
        [one] Cacher { $n } doigt
       *[other] Cacher { $n } doigts
    }
tooMany = Une main montre au plus { $most } doigts.
choose = Choisis tes doigts
roundsLeft =
    { $n ->
        [one] Encore { $n } manche
       *[other] Encore { $n } manches
    }
ready = A choisi
hid =
    { $n ->
        [one] Tu caches { $n } doigt.
       *[other] Tu caches { $n } doigts.
    }
rolled = Le dé indique { $die }.
matches = Réussites
motive-score = marquer des points
verdict = Qui a le plus de réussites l’emporte.
