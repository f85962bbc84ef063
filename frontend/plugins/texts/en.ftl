description = Roman board games to play with friends in the browser.
needsScript = Ludi Romani needs JavaScript.
