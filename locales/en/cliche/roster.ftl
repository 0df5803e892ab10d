cliche-bad-name = “{ $name }” won't do as a name: start with a letter, and use up to { $limit } letters, digits, spaces and hyphens.
cliche-name-taken = The name “{ $name }” is already in use.
cliche-nobody = No character here answers to “{ $words }”. Start with a character's name.
cliche-name-someone = Name the character.
cliche-no-character = You have no character at this table yet. Make one with “new”.
cliche-sheet-locked = The sheet of { $name } is approved, so only the GM changes it now.
cliche-sheet-changed = That sheet has since been rewritten or deleted.
cliche-table-full = A table holds up to { $limit } characters. Delete one first.
cliche-too-many-own = A player has up to { $limit } characters at a table.
cliche-button-approve = ✅ Approve (GM)
cliche-approved = The sheet of <b>{ $name }</b> is approved.
cliche-unapproved = Not yet approved by the GM
cliche-renamed = { $old } is now <b>{ $new }</b>.
cliche-now-npc = <b>{ $name }</b> is now an NPC.
cliche-handed = <b>{ $name }</b> is now played by { $player }.
cliche-hand-to-whom = Name the player with @, reply to their message, or add “npc”.
cliche-deleted = The sheet of { $name } is deleted.
cliche-sheet-title = <b>{ $name }</b>{ $npc ->
    [yes] {" "}· NPC
   *[no] {""}
}
