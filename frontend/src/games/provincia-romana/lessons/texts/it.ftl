goal-title = Questa è la tua città
goal-text = In { $rounds } round prendi carte, le costruisci e respingi i Galli. Gli edifici danno prestigio, e vince chi ne ha di più.
stock-title = Le tue risorse
stock-text = Paghi le carte con argilla, legno, pietra e oro. Il tuo magazzino contiene fino a { $room } unità di ogni materiale.
piles-title = Ogni round inizia con un draft
piles-text =
    A turno, ognuno sceglie un { $twice ->
        [true] mazzo, due volte per round
       *[false] mazzo
    }. Se ne distribuiscono { $faceUp ->
        [one] { $faceUp } carta scoperta
       *[other] { $faceUp } carte scoperte
    } e { $faceDown ->
        [one] { $faceDown } coperta
       *[other] { $faceDown } coperte
    }, e tutti ne prendono una gratis.
draft-title = Scegli le tue carte
draft-text = Scegli una carta o un mazzo illuminati e conferma in alto. Tieni premuta una carta, o puntala, per la spiegazione. Il tratteggio indica una buona scelta.
costs-title = Ora gioca dalla mano
costs-text = Puoi giocare tutte le carte che riesci a pagare. Il costo è a sinistra, il prestigio di un edificio nella corona.
tax-title = Tieni l’oro per la tassa
tax-text =
    Ogni round si chiude con una tassa di { $tax ->
        [one] { $tax } oro
       *[other] { $tax } ori
    }. Se non puoi pagarla, perdi { $unpaidTaxPenalty } di prestigio.
play-title = Costruisci o risparmia
play-text = Scegli una carta illuminata e conferma, o tieni carte e risorse per un altro round. Quando hai finito, termina il turno in alto.
upkeep-title = Le spese
upkeep-text = Oltre alla tassa, ogni città perde { $upkeep } a ogni round. Alcune carte fanno risalire questi valori. Poi il giocatore successivo inizia un nuovo round.
gauls-title = Arrivano i Galli
gauls-text =
    Attaccano { $fightCount ->
        [one] nel
       *[other] nei
    } round { $fights }. Morale, difesa e milizia, sommati, devono eguagliare la loro forza, o paghi una penalità.
choose_pile-title = Il mazzo lo scegli tu
choose_pile-text = Chi sceglie prende la prima carta. Ogni scelta consuma un indicatore, e un mazzo ne ha { $markers } per round.
opes-title = Le carte produzione rendono subito
opes-text = Chi ha scelto il mazzo è il Quaestor e riceve la metà superiore della carta. Gli altri ricevono la metà inferiore della propria.
buildings-title = Gli edifici vanno in mano
buildings-text = Contano solo dopo che hai pagato per costruirli. Sotto ogni carta vedi che cosa ti manca.
senate-title = Le carte Senato vanno in mano
senate-text = Quando le giocherai, porteranno favori, scambi e intrighi. Ognuna dice che cosa fa.
market-title = Il mercato
market-text =
    Con { $materialPrice ->
        [one] { $materialPrice } oro
       *[other] { $materialPrice } ori
    } compri un legno o una pietra, ma mai argilla. Un pulsante sotto la carta compra proprio ciò che manca.
barred-title = Non tutti gli edifici sono ammessi
barred-text = Uno con il simbolo 1× può esserci una sola volta nella tua città. E tra gli edifici simbolo puoi costruire solo quello sulla tua plancia.
discount-title = Hai uno sconto
discount-text = Ogni tuo edificio costa meno, e scegli tu che cosa risparmiare. Più sconti non si sommano.
full_store-title = Hai perso delle risorse
full_store-text = Ricevi solo ciò che resta nella riserva e che puoi conservare: { $room } per materiale, o { $storageWithoutWarehouse } senza magazzino. Il resto va perso, anche in uno scambio.
discard-title = Il limite di mano
discard-text =
    { $handLimit ->
        [one] Dopo che tutti hanno giocato, puoi tenere solo { $handLimit } carta. Scegli quali scartare.
       *[other] Dopo che tutti hanno giocato, puoi tenere solo { $handLimit } carte. Scegli quali scartare.
    }
activate-title = Alcuni edifici vanno attivati
activate-text = Un edificio color ambra ha effetto solo quando lo attivi. Costa { $activationPrestige } di prestigio, una sola volta, e puoi rimandare a un altro round.
income-title = La rendita
income-text = Un tuo edificio ha appena prodotto. Lo farà alla fine di ogni round, finché è in piedi.
tokens-title = Impegna un segnalino in segreto
tokens-text = Conta per la città del suo colore, chiunque lo giochi. Aiuta la tua o danneggia un rivale: nessuno saprà chi ha giocato quale. Ognuno si usa una sola volta.
fight-title = La battaglia
fight-text = Ogni città somma morale, difesa, milizia e i segnalini del suo colore. Resiste se il totale è almeno pari alla forza dei Galli.
defeat-title = La tua città era troppo debole
defeat-text = Paghi la prima penalità dei Galli che puoi pagare per intero. Morale, difesa e milizia ti proteggeranno la prossima volta.
threatened-title = Un edificio è a rischio
threatened-text = Può salvarlo solo una carta Senato che protegge gli edifici. Altrimenti scegli quale sacrificare.
destroyed-title = Un tuo edificio è stato distrutto
destroyed-text = È tornato nella tua mano, e hai perso il suo prestigio e i suoi effetti permanenti. Puoi pagare per ricostruirlo.
last_play-title = L’ultima giocata
last_play-text =
    Gioca ciò che ancora puoi. { $hasGlory ->
        [true] Poi conta la tua migliore carta { $glory }, e ottieni
       *[false] Poi ottieni
    } 1 di prestigio { $goldPerPrestige ->
        [one] per ogni oro
       *[other] ogni { $goldPerPrestige } ori
    }. In caso di parità decide l’edificio simbolo, poi oro, materiali e morale.
