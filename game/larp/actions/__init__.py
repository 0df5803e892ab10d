"""What can be typed, by subject. An action reads words, applies the rules and tells the result."""
