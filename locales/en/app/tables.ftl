app-open-sheets = 📖 This table's character sheets are in the app.
app-tab-sheets = Character sheets
app-tables = My tables
app-own-table = My private table
app-no-sheets = There are no characters here yet. They are made in the chat: /cliche, /pool, /fantasy or /larp.
app-table-gone = There is no such table.
app-table-members-only = This table is open only to the members of its chat.
app-table-membership-unknown = I could not check that you are in the group. Ask for the bot to be made an admin.
