"""The daily deal: the same cards for everyone on one date, beside what the bots scored."""
