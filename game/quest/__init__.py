"""The d100 quest: chapters, ballots, plans, bonuses, outcomes, capes and combat."""
