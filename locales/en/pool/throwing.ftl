pool-hit = <b>{ $faces }</b>
pool-banked-six = 6→pool
pool-hits = <b>Hits: { $hits }</b>
pool-verdict = { $passed ->
    [yes] ✅ <b>Success</b>
   *[no] ❌ <b>Failure</b>
}: hits { $hits }, needed { $difficulty }
pool-so-far = <b>{ $name }</b>: hits so far { $hits }, needed { $difficulty }
pool-decide = { $chain ->
    [yes] Another six! Keep the hits, or risk them all again?
   *[no] What about the six?
}{ $left ->
    [1] {""}
   *[other] {" "}Sixes to decide: { $left }; the buttons assume the rest are kept.
}
pool-outcome = { $passed ->
    [yes] success
   *[no] failure
}, pool { $pool }
pool-button-keep = Keep: { $outcome }
pool-button-bank = Bank: { $outcome }
pool-button-explode = 💥 Explode
pool-button-keep-all = Keep all
pool-exploding = { $name } explodes a six
pool-series = 🎁 A series: no pool dice are spent.
pool-reward = ⭐ { $reward ->
    [seventh] Five sixes: a new aspect, even a seventh, or a new trait.
   *[aspect] Five alike: a new aspect or a new trait.
}
pool-how-to-learn = Take it with “learn TRAIT: ASPECT” or “learn NEW TRAIT”.
pool-spent = − { $count } spent
pool-consolation = + 1 for failing
pool-banked = + { $count } banked
pool-unchanged = Pool: { $pool }
pool-changed = Pool: { $sum } { $capped ->
    [yes] → { $pool }, the cap
   *[no] = { $pool }
}
pool-helper = { $name } helped. Pool: { $pool }
pool-failed-unrolled = ❌ <b>Failure</b> without a roll
pool-gave-up = { $name } lacks the minimum of three dice with a trait. The pool is unchanged.
pool-enough-dice = There are dice enough, so the dice decide.
pool-not-thrown = The dice are not thrown yet.
pool-exploded-not-banked = An exploded six can't go to the pool: keep its hits, or explode it again.
pool-odds-success = Success { $chance } { $exploding ->
    [once] exploding each six once
    [always] exploding to the end
   *[never] with sixes kept
}
pool-odds-series = series
pool-odds-alike = five alike
pool-odds-sixes = five sixes
pool-odds-reroll = { $same ->
    [yes] no change
   *[no] hits { $change }:
}
