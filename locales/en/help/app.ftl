help-menu-app = open the app
help-usage-app = /app gives the button of the app, where it is easy to read chapters, vote, run the quest and look at character sheets.
