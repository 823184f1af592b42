"""The engine behind every picture. It knows nothing of any puzzle."""
