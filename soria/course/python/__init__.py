"""Real Python: runs a child's program into a trace, explains its errors, and judges it."""
