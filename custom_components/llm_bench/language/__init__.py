"""What the agent says and is told, as a file a language. No Home Assistant imports."""
