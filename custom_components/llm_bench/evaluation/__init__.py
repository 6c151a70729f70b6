"""Running suites against a server, and keeping the results."""
