"""Files that people upload and download."""
