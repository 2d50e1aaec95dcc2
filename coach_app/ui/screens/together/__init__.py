"""Playing with other browsers: the Together page, a table before its game, and during it."""
