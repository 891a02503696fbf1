"""The editors: making up a board or a case, checked by the solvers at each tap."""
