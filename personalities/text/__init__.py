"""Reading what people write: clean text, and YAML that knows its lines. It is not about bots."""
