bonus-awarded =
    🎁 { $name } gets <b>+{ $amount }%</b>{ $explained ->
        [yes] : { $reason }
       *[no] {""}
    } (balance { $balance }%)
bonus-how-much = How much for { $name }?
bonus-pledged = Your pledge on option { $option }: +{ $pledge }%. Its chance is { $chance }%, and you have { $balance }% left.
bonus-wasted = ⚠️ Bonuses past { $limit }% are wasted: { $wasted }% too many.
bonus-not-enough = Not enough bonuses: that takes { $amount }%, and you have { $balance }%.
bonus-shortfall = Can't undo: { $name } has only { $balance }%, which is { $shortfall }% short. The rest is pledged or spent.
bonus-nothing-pledged = You have no pledge to take back. Your balance is { $balance }%.
bonus-too-late = The vote is closed, so pledges can't be taken back.
bonus-taken-back = { $amount }% is back. Your balance is { $balance }%.
bonus-refunded = Pledges refunded: { $amount }%.
bonus-no-roll = Option { $option } has no roll, so bonuses do nothing for it.
bonus-option-lost = Option { $option } was not chosen.
bonus-guaranteed = Option { $option } is already a guaranteed critical success.
bonus-balance = 💰 Balance: <b>{ $balance }%</b>
bonus-reserved = Pledged: { $amount }%
bonus-own-pledge = +{ $amount } on option { $option }
bonus-standings = 💰 <b>Players' bonuses</b>
bonus-standing = { $name }: { $balance }% ({ $awarded }% earned in all)
bonus-no-standings = Nobody has been awarded a bonus yet.
