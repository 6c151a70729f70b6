"""Repair: turns what a model wrote into exact devices and valid arguments."""
