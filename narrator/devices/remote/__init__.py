"""A device at the far end of a WebSocket. Nothing here is imported until someone invites."""
