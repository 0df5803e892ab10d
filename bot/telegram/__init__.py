"""The edge: the connection, the fields that are read, and the limits on what is sent."""
