brief-activate = Attiva:
brief-income = ogni round
brief-storage = Conservi { $limit } per materiale
brief-discount = Edifici: 1 { $goods } in meno
brief-barter = quante volte vuoi
brief-glory = alla fine
brief-tax_relief =
    { $lasting ->
        [true] Mai più tasse
       *[false] Niente tassa in questo round
    }
brief-extortion = Un rivale paga sempre la tassa
brief-conspiracy = Distruggi un edificio rivale
brief-protection = Salva un edificio dalla distruzione
brief-foresight = Prendi 1 dei primi { $cards } edifici
full-none = Dà prestigio e nient’altro.
full-gain = Dà { $what } una sola volta.
full-income = Dà { $what } alla fine di ogni round, finché è in piedi.
full-military = Aggiunge { $n } alla tua forza in ogni battaglia, finché è in piedi.
full-storage = Finché è in piedi puoi conservare { $limit } unità di ogni materiale.
full-discount = Ogni edificio successivo costa 1 { $goods } in meno. Gli sconti non si sommano.
full-barter = Quando la giochi, scambia { $give } con { $get } quante volte vuoi. Ciò che non puoi conservare va perso.
full-glory = Alla fine vale { $n } di prestigio. Conta solo la tua carta migliore di questo tipo.
full-tax_relief =
    { $lasting ->
        [true] Non paghi la tassa per il resto della partita.
       *[false] Non paghi la tassa in questo round.
    }
full-extortion = Un rivale a tua scelta paga la tassa ogni round, anche se una carta lo esenta.
full-conspiracy = Un edificio rivale a tua scelta viene distrutto e torna in mano a chi lo possiede.
full-protection =
    Annulla la distruzione di un tuo edificio: gratis contro i Galli, { $free ->
        [true] gratis
       *[false] per { $price }
    } contro una congiura.
full-foresight = Guarda i primi { $cards } edifici del mazzo, tienine uno e rimetti gli altri nell’ordine che vuoi.
activation = Funziona solo dopo che lo attivi a fine round, pagando prestigio.
unique = Unico: uno per città.
cost = Costa { $what }.
anyMaterials =
    { $n ->
        [one] { $n } materiale a scelta
       *[other] { $n } materiali a scelta
    }
material = materiale
category = Categoria: { $name }.
free = Gratis.
opes = Chi ha scelto il mazzo riceve { $quaestor }; chiunque altro { $others }.

meaning-aquaeductus = Acquedotto
meaning-armamentarium = Armeria
meaning-amphiteatrum = Anfiteatro
meaning-aurifex = Orafo
meaning-carchesium = Gru
meaning-circus = Ippodromo
meaning-colosseum = Grande arena
meaning-domus = Casa di città
meaning-fodina = Cava
meaning-fons = Fontana
meaning-fornax_lateris = Fornace
meaning-forum = Piazza
meaning-horreum = Magazzino
meaning-hortus = Giardino
meaning-insula = Caseggiato
meaning-lignator = Taglialegna
meaning-officina = Fucina
meaning-pons = Ponte
meaning-portus = Porto
meaning-puteus = Pozzo
meaning-stabulum = Stalla
meaning-statua = Statua
meaning-strata = Via lastricata
meaning-emporium = Emporio
meaning-exercitatio = Piazza d’armi
meaning-mola = Mulino
meaning-statio = Posto di guardia
meaning-templum = Tempio
meaning-turris = Torre
meaning-via_mercatoris = Via commerciale
meaning-villa = Casa di campagna
meaning-vinea = Vigna
meaning-aediles = Edili
meaning-architectus = Architetto
meaning-commercium = Commercio
meaning-concussio = Estorsione
meaning-coniuratio = Congiura
meaning-consuetudo = Conoscenze
meaning-consul = Esercito consolare
meaning-corruptio = Corruzione
meaning-gloria = Gloria
meaning-legio = Legione
meaning-patronus = Patrono
meaning-praetor = Pretore
