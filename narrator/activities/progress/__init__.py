"""How a player's choices measure up, apart from luck."""
