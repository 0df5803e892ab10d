"""SQLite: migrations, the one write path, reads, the outbox and timers."""
