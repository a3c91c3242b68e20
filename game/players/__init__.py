"""Players, who are identified by a cookie instead of a login, with their settings and limits."""
