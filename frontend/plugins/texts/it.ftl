description = Giochi da tavolo sull’antica Roma, da giocare con gli amici nel browser.
needsScript = Ludi Romani richiede JavaScript.
