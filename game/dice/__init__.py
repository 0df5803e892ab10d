"""Dice: notation, rolling, odds and rolls that anyone can check."""
