"""Keeps the public interface in `api/`, and finds what a change takes away. See docs/compatibility.md."""
