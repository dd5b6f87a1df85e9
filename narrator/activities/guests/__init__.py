"""Everyone on their own device. Each has a dialogue, and a thread, on the host."""
