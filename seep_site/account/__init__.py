"""Managing a learner's own data: linking another device, exporting, importing and deleting."""
