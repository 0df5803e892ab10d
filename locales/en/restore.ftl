restore-done = ⏪ I was put back to a backup from about { $at }. Any later votes, bonuses, rolls and chapters are gone, so please check your vote and balance.
restore-deadline-held = ⏳ The deadline has passed, but the vote stays open until the GM ends it (/close) or sets a new one (/deadline).
restore-resealed = 🔒 The old secrets may have been seen, so I drew new ones. Their hashes:
restore-seal = { $purpose }: <code>{ $hash }</code>
restore-for-chapter = Chapter { $number }
restore-for-tie = Tie-break
restore-for-reroll = Reroll of option { $option }
restore-draft-held = ⏪ I was put back to a backup, and your draft for “{ $title }” is past its time. Check it, then publish it or set a new time.
