"""Components that people enter themselves: their files, and the checks that they have to pass."""
