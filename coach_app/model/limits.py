"""What one visitor may have. Each limit is above what a class needs, and is in docs/hosting.md."""

LEARNERS = 50  # on one computer, or in one browser of a shared server

# Wrong codes: so many at once, and then one more each so many seconds.
BROWSER_GUESSES, BROWSER_GUESS_SECONDS = 5, 15
NETWORK_GUESSES, NETWORK_GUESS_SECONDS = 40, 5  # for all the browsers behind one address
KNOWN_BROWSERS = 200  # behind one address, which others' wrong codes do not hold up
