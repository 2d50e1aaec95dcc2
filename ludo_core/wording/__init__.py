"""Facts in, sentences out, in the plain and the detailed voice."""
