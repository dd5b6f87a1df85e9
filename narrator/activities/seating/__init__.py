"""Who sits at the table: one prompt, at which anything about it can be changed."""
