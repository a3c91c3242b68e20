"""Background jobs: slow work that worker processes take from a Huey queue.

`client` starts a job and reads its answer, `runner` runs one, and `worker` is the process.
"""
