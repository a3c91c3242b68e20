"""The learning paths: their steps, the learner's place, the finish line and the daily plan."""
