larp-blank = blank
larp-check =
    <b>{ $result }</b>
    { $skill } { $die } → { $faces }
larp-total = <b>{ $total }</b>
larp-totals = { $first } against { $second }, a margin of { $margin }
larp-matchup = { $first } vs { $second }
larp-with-helpers = { $name }’s side
larp-first-side = Side 1
larp-second-side = Side 2
larp-tie = Tie
larp-odds-hurt = { $name }: { $wound }
larp-real-die = ✍️ <i>Entered from a real die</i>
larp-faces-too-few = That takes more throws: list every face, in order.
larp-faces-too-many = More faces are listed than there are throws.
larp-no-such-face = The die { $die } can't show “{ $face }”.
larp-no-die = { $name }: Olympians have no die. A marshal or the GM settles their fights.
larp-quick-usage = Say how many stickers each die has: <code>/larp medic 3 heavy</code>, <code>/larp 3 warrior + 3 vs 4 light</code>.
larp-one-die = A skill is rolled with one die.
larp-side-too-big = At most six fight on a side.
larp-button-roll = 🎲 Roll
larp-odds-no-secrets = leaving out others' hidden bonuses
larp-odds-unless-debate = unless it turns into a battle
