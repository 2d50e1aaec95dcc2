"""Making the course's data files. The running app imports none of this."""
