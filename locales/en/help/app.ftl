help-menu-app = open the app
help-usage-app = /app gives the button of the app, where it is easy to read chapters, vote and run the quest.
