"""Facts that favour one move over another, each computed on the position.

Every finder takes (a, b), two candidates for the same throw, and returns a fact that favours `a`,
or None. No finder knows which of the two is really better.
"""
