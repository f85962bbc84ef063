"""The ways in which a player signs in on another device: a link, a password or a passkey."""
