"""Notifications for players who are not looking at their table: by Web Push, e-mail and webhooks."""
