buildings = Edifici
activations = Attivazioni
penalties = Penalità
gloria = Gloria
gold = Oro
rate =
    { $n ->
        [one] Ogni oro vale 1 di prestigio.
       *[other] Ogni { $n } ori ottieni 1 di prestigio.
    }
order = In caso di parità decide l’edificio simbolo della città, poi l’oro avanzato, i materiali e il morale.
conversion =
    { $gold ->
        [one] di cui { $points } per { $gold } oro
       *[other] di cui { $points } per { $gold } ori
    }
tie-personal_building =
    { $n ->
        [0] Spareggio deciso dall’edificio simbolo: non costruito.
       *[other] Spareggio deciso dall’edificio simbolo: costruito.
    }
tie-gold = Spareggio deciso dall’oro avanzato: { $n }.
tie-materials = Spareggio deciso dai materiali: { $n }.
tie-morale = Spareggio deciso dal morale: { $n }.
tie-shared = Parità in tutti gli spareggi: la posizione è condivisa.
