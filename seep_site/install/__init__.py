"""`seep install`, which puts the site online on Debian, with systemd and Caddy."""
