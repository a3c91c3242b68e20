"""Settings and checks for running the site on a server or on a home network."""
