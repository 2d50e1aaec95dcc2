"""What makes the shipped data: training, fitting, puzzles and trials. The app uses none of it."""
