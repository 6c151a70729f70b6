"""How natural a model's language is. Each language is a file of data."""
