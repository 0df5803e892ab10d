"""Russian and English as people type them: words, names, endings and numerals."""
