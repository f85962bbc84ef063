"""E-mail, through the SMTP server that the host has named."""
