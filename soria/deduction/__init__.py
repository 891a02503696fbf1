"""The reasoner: what a record of a game proves, and why."""
