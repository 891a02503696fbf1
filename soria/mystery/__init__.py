"""The Soria board game: deck, town, game, and what one seat can see."""
