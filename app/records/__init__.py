"""Finished games as files: exporting, verifying and importing them."""
