table-gm-only = Only the table's GM can do that.
table-not-yours = Only their player or the GM acts for { $name }.
table-number-needed = This needs a whole number from { $least } to { $most }.
table-number-after = “{ $word }” needs a number after it.
table-not-understood = I don't understand “{ $words }”.
table-covert = That is done in secret, in a private chat with the bot.
