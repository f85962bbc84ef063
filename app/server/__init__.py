"""Builds each feature, hands it what it needs, and serves the API and the pages."""
