tip-draft =
    <b>Gana quien tenga más prestigio tras { $rounds } rondas.</b> Toma cartas gratis, paga para construirlas y resiste
    a los galos. Mantén el dedo o el cursor sobre una carta para ver qué hace.
tip-play =
    <b>Guarda { $tax } de oro para el impuesto de cada ronda</b> o perderás { $unpaidTaxPenalty } de prestigio. El
    precio de una carta está a su izquierda; su prestigio, en la corona verde.
tip-activate =
    <b>Los edificios de color ámbar no hacen nada hasta que los activas.</b> Cuesta { $activationPrestige } de
    prestigio, una sola vez, y puede esperar a otra ronda.
tip-fight =
    <b>Una ciudad más débil que los galos sufre un castigo.</b> Ayúdate o perjudica a un rival: nadie sabrá quién jugó
    cada ficha.
