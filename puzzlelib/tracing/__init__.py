"""Runs a learner's function in a second Python, which can be stopped."""
