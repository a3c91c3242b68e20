"""A spreadsheet in which a native speaker can correct the Punjabi."""
