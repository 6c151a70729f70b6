"""How many sentences need no model, beside Home Assistant's own matcher."""
