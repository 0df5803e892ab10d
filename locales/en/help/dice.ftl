help-menu-roll = roll dice
help-usage-roll =
    For example: <code>/roll d100</code>, <code>/roll 2d6+1 strike</code>, <code>/roll 1d100 x 2</code>, <code>/roll 4d6kh3</code>
    A GM can roll in private: <code>/roll secret d20</code>
help-menu-odds = the exact odds of a roll
help-usage-odds = For example: <code>/odds 2d6+3 vs 10</code>, <code>/odds 4d6kh3</code>
