import-needs-group = A quest's JSON is imported in the group where it will run: send the file there with the caption /import
import-admins-only = Only a chat admin can import a quest.
import-place-taken = “{ $title }” is already running here. End it, or import the file in another group or topic.
import-not-json = The file is damaged or is not JSON: the fault is at line { $line }, column { $column }.
import-not-an-export = This is not a quest's export. I need the file that <code>/export json</code> gives.
import-other-format = This export comes from another version of the bot. Upgrade questbot.
import-players-copy = This is a partial copy, for players. Moving takes the JSON that a GM gets from <code>/export json</code>
import-invalid = Nothing was imported: the file has a fault. <code>{ $where }</code>: { $cause }
import-not-a-list = this must be a list of objects.
import-unknown-key = an unknown key. If the file is from a newer version, upgrade questbot.
import-missing-key = this key is missing.
import-wrong-type =
    { $kind ->
        [int] this must be a whole number
        [string] this must be text in quotes
        [bool] this must be true or false
        [list] this must be a list
        [tuple] this must be a list
       *[other] this value is not allowed here
    }.
import-repeated = a record is repeated.
import-wrong-secret = a secret does not match its hash.
import-fault =
    { $kind ->
        [range] the value or length is out of range
        [reference] it refers to something that is not in the file
        [sum] the sums don't add up
        [repeated] a record is repeated
       *[state] the rules can't lead to this
    }.
import-too-much =
    { $kind ->
        [depth] lists or objects are nested too deep
        [keys] an object has too many keys
        [text] the text is too long
       *[values] there are too many values
    }.
import-done = 📦 <b>“{ $title }”</b> has moved in. Chapters: { $chapters }, people: { $players }.
import-next-number = The next chapter will be number { $number }; /number changes that.
import-vote-restarted = The open vote was hidden or secret, so the file holds none of its ballots or pledges. Please vote again. The pledged bonuses are back in their owners' balances.
import-overdue = Deadlines and scheduled times that passed during the move were cleared. Set them again if you need them.
import-resealed = 🔒 No file holds an unrevealed secret, so I drew new ones. Their hashes:
import-seal = Chapter { $number }: <code>{ $hash }</code>
import-stored = “{ $title }” was imported into chat { $chat }. The bot will announce it there once it is started.
