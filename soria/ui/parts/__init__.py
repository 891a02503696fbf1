"""The small set of components that every screen is made of."""
