"""Backups: one file with the site's key and a SQLite copy of its database, of either kind."""
