balances-read = Rows: { $count }, bonuses in all: { $total }%.
balances-row = Row { $line } (“{ $quote }”): { $cause }
balances-bad-rows =
    Nothing was imported. Rows to fix: { $count }.
    { $faults }
balances-no-amount = I see no number. If there are no bonuses, put 0.
balances-not-a-number = one whole number is needed, such as 35. If the nickname has digits, put a colon after it.
balances-thousands = this could be thousands or a fraction. Write it with no point or comma.
balances-fraction = bonuses are whole numbers: 35% is 35, not 0.35.
balances-negative = a balance can't be negative. If that is a dash, put a space after it.
balances-too-much = the most is { $limit }%.
balances-split-number = it has more cells than the header: a comma seems to have split the number.
balances-no-nickname = there is no nickname.
balances-long-nickname = a nickname must be on one line, and at most { $limit } characters.
balances-not-a-nickname = this doesn't look like one nickname. Each player needs a row of their own.
balances-repeated = this nickname is also in row { $first }. Keep one.
balances-total-or-player = it looks like a total, but the sum differs. Remove the row or change the nickname.
balances-wrong-total = skipped as a total, but the rows add up to { $total }.
balances-skipped = skipped as a title or a note. If it is a player, write it like the others.
balances-maybe-title = read as a player, but it looks like a title.
balances-suspicious = { $amount }% is a lot. Check the number and the cell's format.
balances-columns-used = Nicknames come from column { $nickname }, and bonuses from column { $amount }.
balances-spent-ignored = Bonuses come from column { $amount } as they are, and column { $spent } is not subtracted. If it should be, add a column “Balance”.
balances-namesakes =
    ⚠️ These players already have bonuses in this quest: { $names }. { $only ->
        [yes] Importing could double them.
       *[no] I will leave their rows out, so that nothing is doubled.
    } If the table holds other bonuses, not yet given, press “Import all anyway”.
balances-sheet-used = Only the sheet “{ $sheet }” was read.
balances-which-column = The bonuses could be in any of the columns { $columns }. Title just the right one “Balance”, or remove the others.
balances-which-sheet = Several sheets look like balances: { $sheets }. Keep one, and hide or delete the others.
balances-no-table = I found no nicknames with bonuses. Give each player a row, such as: <code>Fox: 35</code>
balances-too-many = There can be at most { $limit } rows.
balances-long-line = Line { $line } is too long for a table of balances.
balances-too-many-cells = The file has over { $limit } filled cells. Copy the nicknames and bonuses into a new file.
balances-too-many-filled-rows = The sheets have over { $limit } filled rows in all. Hide or delete the sheets that hold no bonuses.
balances-too-wide = The table is too wide: its rows have over { $limit } cells, counting empty ones. Copy the nicknames and bonuses into a new file.
balances-too-many-titles = The top rows have over { $limit } filled cells, too many to find the header. Copy the nicknames and bonuses into a new file.
balances-too-many-formats = The file has over { $limit } number formats. Copy the nicknames and bonuses into a new file.
balances-too-many-lines = The file has over { $limit } lines, counting empty ones. Copy the nicknames and bonuses into a new file.
balances-long-list = The list has over { $limit } characters. Keep only the nicknames and bonuses.
balances-foreign = I can't read { $kind } files. Save the table as .xlsx or .ods (with no password), or as .csv.
balances-preview = 📥 <b>Here is what I read</b>
balances-changes =
    { $kind ->
        [new] New nicknames
        [changed] Amounts to change
        [same] Unchanged
       *[claimed] Already claimed and left alone
    }: { $count }.
balances-import-button = 📥 Import
balances-import-all-button = Import all anyway
balances-cancel-button = Cancel
balances-cancelled = Nothing was imported.
balances-expired = That table was already imported, was cancelled or has expired. Send it again if you need to.
balances-cut = Telegram seems to have split this list into several messages. Send it as a file.
balances-imported =
    📥 The bonuses are in. Nicknames waiting for their owners: { $waiting }.
    Players, find your nickname and claim its bonuses: /claim
    The next chapter will be number { $number }. The GM can change that: <code>/number 41</code>
balances-none-waiting = No bonuses are waiting for an owner. The GM brings them in with /import
balances-waiting =
    Waiting for their owners: { $names }
    Press your nickname, or send <code>/claim nickname</code>
balances-unknown = “{ $nickname }” is not on the list. To see the list: /claim
balances-did-you-mean = “{ $nickname }” is not on the list. Is it one of these?
balances-taken = Those bonuses have been claimed already. If that is a mistake, tell the GM.
balances-already-asked = Your claim is already waiting for the GM.
balances-too-many-claims = Wait for the GM to answer your earlier claims first.
balances-claim = 🙋 { $name } says: “I am { $nickname }”. Bonuses: { $amount }%. GM, is that right?
balances-claim-over = This claim is closed.
balances-confirm-button = ✅ Confirm
balances-decline-button = Decline
balances-claimed = ✅ { $name } gets the bonuses of { $nickname }: +{ $amount }% (balance { $balance }%)
balances-may-claim = Had bonuses before the quest moved here? Claim them: /claim
balances-waiting-again = The nickname { $nickname } can be claimed again: /claim
balances-declined = { $name }, your claim to { $nickname } was declined.
