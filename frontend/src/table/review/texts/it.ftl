title = Analisi
working = Valutazione di ogni decisione…
patience = Ci vuole fino a mezzo minuto, o di più se il server è occupato. Continua anche se esci.
failed = Non è stato possibile completare l’analisi. Il motivo è nel log del server.
chances = Probabilità di vittoria
chart = La probabilità di vittoria stimata di ogni giocatore. Invio apre il replay nel punto scelto
tapHint = Scegli un punto per rivederlo o per giocare da lì
mark = { $name }: decisione costosa { $rank }
costliest = Le decisioni più costose
estimates = Accanto a ogni mossa c’è la probabilità di vittoria che ne risulta. Sono stime di un bot, che può sbagliare. Ogni decisione è giudicata solo in base a ciò che il giocatore poteva sapere in quel momento.
method = Il grafico conosce anche i segreti di tutti, quindi i suoi numeri possono differire. Non contano le mosse obbligate, ritirate, fatte a tempo scaduto o da un bot sostituto.
unjudged =
    Non è stato possibile giudicare { $n ->
        [one] { $n } mossa
       *[other] { $n } mosse
    }, probabilmente perché nel frattempo le regole sono cambiate.
nothing = Nessuna decisione è risultata costosa.
played = Giocata
better = Migliore
about = ≈ { $share }
chanceAfter = La probabilità di vittoria stimata dopo questa mossa
estimated = Probabilità di vittoria stimate in base a ciò che si sapeva.
retry = Riprova
