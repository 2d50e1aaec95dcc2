"""Finders of the facts that favour one move over another. None knows which is really better."""
