"""`python -m benchmarks`: the figures in docs/figures.md."""
