pool-flags = Flags: { $flags }
pool-conditions = Conditions: { $conditions }
pool-counters = Pool { $pool }/{ $limit } · replacements left: { $left }
pool-rewards = Rewards to take: { $rewards }{ $sevenths ->
    [0] {""}
   *[other] {" "}(for five sixes: { $sevenths })
}
pool-used-note = ✓ has been used, and can't be replaced
pool-bad-sheet = Can't read “{ $words }” as a sheet. It looks like this: <code>/pool new Mira: Thief (locks, soft step), Acrobat (leap); flags: debt</code>.
pool-sheet-too-big = A sheet holds up to { $traits } traits and { $flags } flags.
pool-too-many-aspects = { $trait } has too many aspects: a trait holds 6, and a seventh only for five sixes.
pool-no-reward = A new aspect or trait is earned by five alike on a first throw.
pool-seventh-needs-sixes = A seventh aspect takes five sixes. Pick a trait with fewer than 6, or open a new one.
pool-not-an-aspect = { $name } has no aspect “{ $words }”.
pool-aspect-used = “{ $aspect }” has been used, and only an unused aspect can be replaced.
pool-no-replacements = All { $limit } replacements of this game are spent.
pool-replaced = <b>{ $name }</b>: { $old } → { $new }. Replacements left: { $left }.
pool-rested = 🌿 A rest. Pool: { $pools }.
pool-too-many-conditions = A character has up to { $limit } conditions.
pool-set-what = Say what to set: pool N, replacements N, rewards N, sevenths N, used ASPECT or unused ASPECT. For traits and flags, type the sheet again with “new”.
pool-new-game = A new game: every aspect is unused, and everyone has { $limit } replacements.
pool-extras = { $free ->
    [yes] Extra aspects are free: each gives a die and permits one more from the pool.
   *[no] Extra aspects are paid: each takes a die from the pool.
}
