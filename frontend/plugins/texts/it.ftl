description = Giochi da tavolo sull’antica Roma, da giocare con gli amici nel browser.
needsScript = Ludi Romani richiede JavaScript.
tooOld = Questo browser è troppo vecchio per questi giochi. Aggiornalo, oppure apri il link su un altro dispositivo. Serve almeno:
