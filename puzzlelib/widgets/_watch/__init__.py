"""A learner's own function, drawn as it runs."""
