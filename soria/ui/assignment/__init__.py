"""The pupil's side of assignments: receiving one, and working through it."""
