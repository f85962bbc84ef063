tip-draft =
    <b>Das meiste Prestige nach { $rounds } Runden gewinnt.</b> Nimm Karten umsonst, bezahle ihren Bau und wehre die
    Gallier ab. Halte eine Karte oder zeige darauf, und sie erklärt sich.
tip-play =
    <b>Behalte jede Runde { $tax } Gold für die Steuer,</b> sonst verlierst du { $unpaidTaxPenalty } Prestige. Die
    Kosten einer Karte stehen links, ihr Prestige im grünen Kranz.
tip-activate =
    <b>Bernsteinfarbene Gebäude wirken erst nach dem Aktivieren.</b> Das kostet einmalig { $activationPrestige }
    Prestige und geht auch in einer späteren Runde.
tip-fight =
    <b>Wer schwächer ist als die Gallier, zahlt eine Strafe.</b> Hilf dir oder schade anderen: Niemand erfährt, wer
    welchen Spielstein gesetzt hat.
