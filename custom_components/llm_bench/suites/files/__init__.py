"""Reads suites from the files that people write."""
