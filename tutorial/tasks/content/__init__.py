"""What an author writes an exercise with: its kinds, goals, questions and positions."""
