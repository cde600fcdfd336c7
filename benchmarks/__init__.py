"""Speed and strength, each shown as a ratio in one run. See docs/benchmarks.md."""
