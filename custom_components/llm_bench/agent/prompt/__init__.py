"""The parts of a prompt, each as short and as stable as it can be."""
