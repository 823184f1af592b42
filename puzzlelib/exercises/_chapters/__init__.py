"""The exercises themselves: a file for each chapter, named after its notebook."""
