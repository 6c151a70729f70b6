"""Repeats a run's orders on real devices, and undoes them."""
