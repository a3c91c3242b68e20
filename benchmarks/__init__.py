"""`python -m benchmarks`: the figures in docs/performance.md."""
