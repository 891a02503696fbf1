"""The teacher's pages, behind the gate."""
