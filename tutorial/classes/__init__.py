"""Classes: circles with a teacher, who sets work and sees how each pupil gets on with it."""
