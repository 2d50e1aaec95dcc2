"""The board and the graphs, as plotly figures."""
