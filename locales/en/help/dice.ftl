help-menu-roll = roll dice
help-usage-roll = For example: <code>/roll d100</code>, <code>/roll 2d6+1 strike</code>, <code>/roll 1d100 x 2</code>, <code>/roll 4d6kh3</code>
