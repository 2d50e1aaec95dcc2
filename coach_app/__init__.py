"""All that a person sees, and all that is stored."""
