"""What is said aloud: the model's words made fit for it, and the agent's own."""
