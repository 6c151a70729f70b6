"""Suites that need no house: a prompt goes to the model, and its answer is marked."""
