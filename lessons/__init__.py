"""The course as data files, and the one runner that plays them."""
