"""The exposed devices, and which of them some words mean."""
