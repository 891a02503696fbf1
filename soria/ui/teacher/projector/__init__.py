"""One large puzzle for the whole class, revealed a step at a time."""
