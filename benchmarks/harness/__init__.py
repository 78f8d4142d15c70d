"""What the benchmarks measure with: timers, servers, clients and baselines."""
