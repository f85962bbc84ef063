"""Web Push: which hosts may be posted to, the words of a message, its encryption, and its delivery."""
