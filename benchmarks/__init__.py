"""The real bot process against the sandbox, over HTTP on loopback. See docs/performance.md."""
