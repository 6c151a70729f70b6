"""The tools of Home Assistant's LLM APIs: their names, schemas and dispatch."""
