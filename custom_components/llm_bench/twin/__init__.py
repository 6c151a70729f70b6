"""A headless Home Assistant with simulated devices, in a child process."""
