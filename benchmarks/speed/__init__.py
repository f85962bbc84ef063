"""`make bench`: the server under load, beside boardgame.io and a bare echo. See docs/performance.md."""
