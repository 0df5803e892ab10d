outage-check = 🔌 I was out of touch from { $since } until now, and button presses from that time may have been lost. Please check your vote and bonuses in chapter { $number }: “My balance” on the card shows them.
outage-deadline-held = ⏳ The deadline passed in that time, so the vote stays open until the GM ends it (/close) or sets a new one (/deadline).
