"""The machinery that judges a function. It knows nothing of any puzzle."""
