title = Fair chance
promise = Every roll and draw comes from a secret seed, mixed with a random number from each player. This fingerprint binds the server to its seed. After the game your browser checks each draw.
promiseKept = Every roll and draw came from the seed with this fingerprint. The final score has the check.
hash = The seed's fingerprint (SHA-256)
hashChanged = It has changed! At first, this browser saw:
checking = Checking the rolls and draws…
unchecked = The record could not be fetched, so nothing was checked.
seedAsNoted = The seed matches the fingerprint that this browser noted beforehand.
seedNotNoted = The seed matches the fingerprint below, but this browser did not note it beforehand. Compare it with a player's.
seedImported = The seed matches the fingerprint below, but both come from an imported file. Compare it with a player's.
seedFalse = The seed is not the one that the server promised.
contributionUsed = Your own random number was mixed in.
contributionMissing = This browser's random number was not mixed in. That is in order only if you took your seat on another device.
drawsTrue =
    { $dice ->
        [0] All { $draws } draws follow from the seed.
       *[other] All { $dice } dice and { $draws } draws follow from the seed.
    } Your browser worked them out again.
drawFalse = Roll or draw no. { $number } does not follow from the seed.
chart-dice = How often each face was rolled
chart-draws = Draws by fifth of their pile
bar = { $name }: { $seen }, expected { $expected }
fifth =
    { ORDINAL($n) ->
        [one] { $n }st fifth
        [two] { $n }nd fifth
        [few] { $n }rd fifth
       *[other] { $n }th fifth
    }
caption-dice = The { $total } dice rolled. The dashes mark what is expected on average.
caption-draws = This game has no dice. These are the { $total } blind draws from two or more pieces, by where in the sorted pile they fell. The dashes mark what is expected on average.
download = Download the record
downloadHint = The whole game as a file, without the chat. Import it on any server, or check its moves with { $command }.
