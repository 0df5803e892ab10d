help-menu-enemy = roll an enemy
help-usage-enemy = One cape: /enemy. A team: <code>/enemy 5</code>
