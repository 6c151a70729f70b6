"""The guard: holds each call against the user's words before any of them runs."""
