"""The rule book: every rule, with examples that the engine plays."""
