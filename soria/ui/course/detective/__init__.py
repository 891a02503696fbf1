"""The detective school's benches. `desk.py` and `scene.py` hold what they share."""
