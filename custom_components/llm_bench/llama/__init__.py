"""The llama-server client. It imports nothing from Home Assistant."""
