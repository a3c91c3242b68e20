"""Backups: one file with the site's key and its data, stored as SQLite even from PostgreSQL."""
