"""Judged comparisons of the models' free writing."""
