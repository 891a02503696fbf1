"""The table companion: the sheet and its help, for a game played with real cards."""
