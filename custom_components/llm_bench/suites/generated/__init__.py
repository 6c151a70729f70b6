"""Makes suites for the user's own house."""
