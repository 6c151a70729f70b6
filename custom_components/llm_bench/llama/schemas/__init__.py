"""JSON Schemas as llama.cpp's grammar can take them, and the checking of answers."""
