"""A learner's own data: another device, a file to keep, and deleting it all."""
