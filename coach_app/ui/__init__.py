"""What a person sees: pages, screens, the board and the browser's component."""
