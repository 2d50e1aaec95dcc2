"""Everything that is kept between visits, in one SQLite file."""
