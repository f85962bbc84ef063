"""The HTTP API."""

API = "/api/v1"
