"""What every layer uses: checks of arguments, short text, and Markdown."""
