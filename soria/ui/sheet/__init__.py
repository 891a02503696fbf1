"""The grid sheet, the clues and the help, shared by the game, the lessons and the companion."""
