"""Running as a server: the process, HTTP, health, the doctor and the Mini App's host."""
