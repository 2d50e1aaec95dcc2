"""Work that is too slow for a click: compiling, solving, reviewing and rolling out."""
