help-menu-enemy = набросать противника
help-usage-enemy = Один кейп: /enemy. Команда: <code>/enemy 5</code>
