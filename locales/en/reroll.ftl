reroll-title = 🔁 <b>Reroll</b> · chapter { $chapter }, option { $option }: { $text }
reroll-asked = { $name } asks for a reroll. If the GM agrees, players chip in, and that sum alone is the new chance.
reroll-chance =
    { $kind ->
        [pool] The new chance is the pooled sum alone
        [item] By a one-off bonus, at the original chance
       *[void] In place of the voided roll, at the same chance
    }: <b>{ $chance }%</b>
reroll-lower = ⚠️ That is less than the earlier { $before }%, and the new result will stand.
reroll-state-rolled = Rerolled.
reroll-state-cancelled = There will be no reroll.
reroll-ask-button = 🔁 Reroll option { $option }
reroll-allow-button = Allow
reroll-refuse-button = Refuse
reroll-cancel-button = Cancel
reroll-chipped-in = Your share: +{ $pledge }%. The reroll's chance is { $chance }%, and you have { $balance }% left.
reroll-cancelled =
    Option { $option } won't be rerolled.{ $refunded ->
        [0] {""}
       *[other] {" "}Bonuses refunded: { $refunded }%.
    }
reroll-voided = 🚫 The GM has voided the roll of { $face } for option { $option }: { $reason }
reroll-nothing-rolled = Nothing has been rolled in this quest yet.
reroll-too-old = Only the latest rolled chapter can be rerolled.
reroll-no-roll = Option { $option } has no roll to redo.
reroll-critical-failure = Bonuses can't buy off a critical failure: that takes the one-off reroll of a critical failure.
reroll-already-asked = A reroll of option { $option } is under way already. /quest shows it.
reroll-not-asked = Nobody has asked to reroll option { $option }: <code>/reroll { $option }</code>
reroll-already-allowed = The reroll is allowed already.
reroll-not-allowed-yet = The GM hasn't allowed this reroll yet.
reroll-empty-pool = Nobody has chipped in, so there is no chance to roll against.
reroll-fixed-chance = This reroll's chance is fixed; it takes no bonuses.
reroll-is-over = That reroll has been made or cancelled.
reroll-void-must-roll = A voided roll has to be made again.
reroll-comes-first = Finish the reroll of option { $option } first: <code>/rerollnow { $option }</code>. /quest shows it.
