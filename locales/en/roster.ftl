roster-sent-privately = 🤫 The answer is in your private chat.
roster-menu =
    🎭 <b>Capes</b> · { $title }
    In the roster ⭐: { $saved }. Recent and unsaved: { $unsaved }.
roster-edit-menu = <b>{ $name }</b>: what to rewrite? You can also set the state here.
roster-rerolls = Rerolls: { $count }
roster-field = { $field ->
    [name] Name
    [power] Power
    [rating] Rating
    [weakness] Weakness
    [look] Look
    [tactics] Tactics
    [motive] Motive
    [state] State
    [gang] Gang
    [style] Style
    [trade] Trade
    [leader] Leader
    [tension] Tension
   *[trigger] Trigger
}
roster-gallery =
    🎭 <b>Known enemies</b> · { $title }
    { $count ->
        [0] The GM has not revealed anyone yet.
       *[other] Capes: { $count }. This is only what the GM has revealed.
    }
roster-appendix = Appendix: known enemies
roster-parts-menu = <b>{ $names }</b>: tick what the group learns. It gets the name in any case.

roster-edit-button = ✏️ Edit
roster-length-button = { $long ->
    [yes] 📖 Brief
   *[no] 📖 In detail
}
roster-save-button = { $saved ->
    [yes] ✖️ Unsave
   *[no] ⭐ Save
}
roster-save-all-button = ⭐ Save all
roster-reveal-button = 📣 Reveal to the group
roster-fight-button = ⚔️ To a fight
roster-enter-button = ✏️ Enter by hand
roster-roll-button = 🎲 Roll one

roster-gang-button = 🏴 Gang
roster-form-gang-button = 🏴 Make them a gang
roster-parts-button = 👁 In part
roster-reveal-parts-button = 📣 Reveal what is ticked
roster-hide-button = 🙈 Take out of known enemies
roster-gallery-button = 📚 Known enemies

roster-several-fields = This looks like more than one field. What should I write?
roster-field-and-words = { $field }: { $words }
roster-all-in-one = All of it under “{ $field }”
roster-number-for-power = A power is described in words. Is { $words } the rating?

roster-gang-formed = They are now a gang: { $name }.
roster-hidden = Taken out of the known enemies. What was posted stays in the chat.
roster-entered = Now in the roster: { $names }.
roster-saved = Saved. The whole roster: /roster
roster-removed = Out of the roster. It stays among the recent capes for now.
roster-rerolled = Rerolled.
roster-edited = Changed.
roster-edited-in-group = Changed. This cape's card is in the group.
roster-revealed = Revealed to the group.

roster-already-revealed = The group has already seen this.
roster-not-known = Nothing is known of that enemy. Those whom the group knows: /cape
roster-bad-part = You can reveal the name, power, tactics, weakness, look, motive, trigger and gang. The trade and the tension come only with the whole gang.
roster-not-a-member = { $name } is not in { $gang }.
roster-cape-gone = That cape is gone: only those in the roster are kept for good.
roster-unknown-name = There is no cape called “{ $name }”. The list: /roster. To add a hero: <code>/roster Swarm, master 8</code>
roster-name-taken = The name “{ $name }” is taken.
roster-cape-exists = There is already a cape called “{ $name }”. To open and edit it: <code>/cape { $name }</code>
roster-full = The roster holds at most { $limit } capes. Remove someone first.
roster-stale = The cape has been rerolled since, so this button is out of date.
roster-is-fighting = This cape is in a fight: set the state there, with /fight.

roster-settings =
    ⚙️ <b>Capes and combat</b>
    Class: d{ $class_die }. Rating: d{ $rating_die }.
    Lethality of a new fight: { $mode }.
    ⛑ First aid: { $aid ->
        [0] off
       *[other] { $aid }%
    }. Another chance: <code>/enemy settings aid 60</code>
    { $ratings }
    Classes: { $classes }.
roster-unknown-setting = I can't read that setting. After <code>/enemy settings</code> you can write: <code>class d12</code>, <code>rating d10</code>, <code>lethality emergency</code>, <code>aid 60</code>, <code>ratings on</code>, <code>name Brute = Tank</code>. Or nothing, for buttons.
roster-class-die = Class d{ $die }
roster-rating-die = Rating d{ $die }
roster-class-names-button = ✏️ Rename a class
roster-of-quest = <i>Quest: { $title }</i>
