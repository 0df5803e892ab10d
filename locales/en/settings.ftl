settings-menu =
    ⚙️ <b>Settings of “{ $title }”</b>
    Time zone: { $zone }, where it is { $now }
    Next chapter's number: { $number }
settings-switch =
    { $switch ->
        [hidden_tally] Tally until the close: { $on ->
            [yes] hidden
           *[no] shown
        }
        [secret_ballots] Ballots: { $on ->
            [yes] secret
           *[no] named
        }
       *[roll_at_deadline] At the deadline: { $on ->
            [yes] roll at once
           *[no] wait for the GM
        }
    }
settings-language = The quest's language is English.
settings-language-button = 🌐 Русский
settings-timezone-button = 🕒 Time zone
settings-title-button = ✏️ Title
settings-number-button = 🔢 Chapter number
settings-timezone = The time zone is set. In the quest it is now { $now }.
settings-unknown-zone = I don't know the zone “{ $zone }”. Try Europe/London, Tokyo or UTC+5.
settings-next-number = The next chapter will be number { $number }.
settings-capes-button = 🦹 Capes and combat
