votes = I tuoi voti
meaning = Quando un rivale chiede i tuoi voti, questa è la tua risposta immediata. Fino ad allora resta segreta, e vale finché non la cambi.
ask = Chiedimelo
refuse = Rifiuta
price =
    { $n ->
        [0] Gratis
        [one] { $n } alloro a voto
       *[other] { $n } allori a voto
    }
senate = Anche verso il Senato
senateHint = Altrimenti decidi sul momento, perché una mossa simile può chiudere la partita.
changed = Nel frattempo una promessa è stata fatta o infranta.
