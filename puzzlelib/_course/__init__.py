"""The `puzzlelib` command: copy, launch, update, and show progress."""
