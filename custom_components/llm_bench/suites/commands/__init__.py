"""Spoken commands, judged by what reaches the devices."""
