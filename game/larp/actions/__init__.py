"""What can be typed or pressed. An action reads its words, applies the rules and tells the result."""
