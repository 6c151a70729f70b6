"""The compact call format: `device: action` lines under a grammar of the house."""
