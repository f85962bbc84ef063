tip-draft = <b>Vince chi ha più prestigio dopo { $rounds } round.</b> Prendi carte gratis, paga per costruirle e respingi i Galli. Tieni premuta una carta, o puntala, per leggerne la spiegazione.
tip-play =
    <b>Tieni { $tax ->
        [one] { $tax } oro
       *[other] { $tax } ori
    } per la tassa di ogni round,</b> o perdi { $unpaidTaxPenalty } di prestigio. Il costo di una carta è a sinistra, il prestigio nella corona verde.
tip-activate = <b>Gli edifici color ambra non fanno nulla finché non li attivi.</b> Costa { $activationPrestige } di prestigio, una sola volta, e puoi rimandare a un altro round.
tip-fight = <b>Una città più debole dei Galli paga una penalità.</b> Aiuta la tua o danneggia un rivale: nessuno saprà chi ha giocato quale segnalino.
