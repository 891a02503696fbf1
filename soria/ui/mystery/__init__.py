"""The screens of Soria. `session.py` holds the game; views get only a `Scene` of it."""
