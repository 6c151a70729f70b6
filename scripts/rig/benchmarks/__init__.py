"""The benchmarks of `scripts/bench`, each with a `run` that tells if its targets are met."""
