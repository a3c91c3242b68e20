"""The parts that an author writes an exercise from: its kinds, goals and questions."""
