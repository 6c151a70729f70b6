"""One turn of a conversation. The live agent and the evaluation both run this code."""
