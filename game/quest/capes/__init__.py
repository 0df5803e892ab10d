"""Capes: the rulebook's rolls for an enemy, and the words that tables put to them."""
