"""The Python benches: an editor, a worker that runs the code, and the replay of its trace."""
