"""The benchmark, and the host and browser that it shares with the tests."""
