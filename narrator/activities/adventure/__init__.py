"""A story in chapters, each a place, a table and a goal."""
