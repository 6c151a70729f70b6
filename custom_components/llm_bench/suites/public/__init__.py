"""Suites made of public data, which is downloaded on first use."""
