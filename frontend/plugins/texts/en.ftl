description = Roman board games to play with friends in the browser.
needsScript = Ludi Romani needs JavaScript.
tooOld = This browser is too old for these games. Update it, or open the link on another device. The games need at least:
