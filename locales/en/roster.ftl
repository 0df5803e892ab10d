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
   *[trigger] Trigger
}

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

roster-entered = Now in the roster: { $names }.
roster-saved = Saved. The whole roster: /roster
roster-removed = Out of the roster. It stays among the recent capes for now.
roster-rerolled = Rerolled.
roster-edited = Changed.
roster-edited-in-group = Changed. This cape's card is in the group.
roster-revealed = Revealed to the group.

roster-already-revealed = The group has already seen this.
roster-cape-gone = That cape is gone: only those in the roster are kept for good.
roster-unknown-name = There is no cape called “{ $name }”. The list: /roster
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
    Classes: { $classes }.
roster-unknown-setting = I can't read that setting. After <code>/enemy settings</code> you can write: <code>class d12</code>, <code>rating d10</code>, <code>lethality emergency</code>, <code>aid 60</code>, <code>name Brute = Tank</code>. Or nothing, for buttons.
roster-class-die = Class d{ $die }
roster-rating-die = Rating d{ $die }
roster-class-names-button = ✏️ Rename a class
