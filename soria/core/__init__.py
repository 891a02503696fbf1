"""What every part shares: translation, versioned formats, undo, reading files."""
