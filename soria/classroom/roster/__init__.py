"""Class lists, as teachers and school software write them. `reader.read_roster` is the way in."""
