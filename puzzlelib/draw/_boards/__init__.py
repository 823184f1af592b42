"""The boards that the pictures of more than one chapter share."""
