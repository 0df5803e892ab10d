demo-running = The demo is running: open { $url } (Ctrl-C stops it). It is a sandbox: real Telegram and your database are not touched.
demo-master = Master
demo-fox = Fox
demo-owl = Owl
demo-hedgehog = Hedgehog
demo-role-gm = GM
demo-role-player = player
demo-group = The Night Readers
demo-title = Low Tide
demo-victory = Find your brother before the water returns
demo-award-fox = for the map of the harbour
demo-award-others = for ideas about the heroine
demo-chapter-now =
    <b>Chapter 4. The Sea Has Left</b>

    At four in the morning the bay emptied. The water drew back past the breakwater and left barges, weed and a line of footprints on the wet floor. The prints led to the lighthouse.

    Your power, hearing what metal remembers, has been silent since your brother vanished. But you touch the railing, and it whispers in his voice: <i>“Don't follow me.”</i>

    Choose 2:
    1. Wait for the patrol — 90%
    2. Call the PRT — 35%
    3. Follow the prints to the lighthouse — 50%
    4. Question the old barge's anchor — 70%
    5. Go home (no roll)
demo-chapter-next =
    Chapter 5. The Lighthouse

    The door is open, and the stairs lead down instead of up. Somewhere behind you the water is already on its way back.

    Choose 1:
    1. Go down — 60%
    2. Light the lamp — 75%
    3. Run for the shore — 40%
demo-plan = Walk along the anchor chains and listen: they remember where the ground is firm
demo-fight = Heroes: 2 vs Gang: 3
demo-dice = 2d6+1 vs 8
demo-cliche = 3 vs 2
demo-pool = 5 vs 3
demo-fantasy = 2d6+1 vs 7 +25%
demo-larp = 4 vs 2

demo-hint-vote = Vote for options 3 and 4 with the buttons under the card. +5 and +10 add your bonuses to a chance
demo-hint-app = Open the same chapter in the Mini App
demo-hint-plan = Offer a plan
demo-hint-grade = Now you are the GM: grade the plan
demo-hint-close = Close the vote
demo-hint-resolve = Roll the dice. Or give your own numbers: /resolve 81 35
demo-hint-reroll = Bad luck? Ask for a reroll, then allow it as the GM
demo-hint-draft = Send the bot the next chapter in private, and press “Publish”
demo-hint-enemy = Roll an enemy cape
demo-hint-fight = Set up a fight, two against three, and play its rounds with the buttons
demo-hint-gm-app = Open the Mini App as the GM: it has a chapter editor, capes and fights
demo-hint-inline = Inline mode: the odds first, and the roll when you pick the result
demo-hint-cliche = Clichés: one round of a contest, a cliché of 3 against one of 2
demo-hint-pool = Dice pool: five dice, three hits needed
demo-hint-fantasy = Fantasy: a check of difficulty 7, raised by a quarter
demo-hint-larp = LARP: a duel, four stickers on the die against two
demo-hint-rulesets = Characters and the rest are in a ruleset's help. /pool, /fantasy and /larp work the same way
demo-hint-table = Or play by tapping: press “The table” under the chapter in the Mini App, and make a character
demo-badger = Badger
demo-role-latecomer = latecomer
demo-channel = Channel · Low Tide
demo-chapter-first =
    <b>Chapter 1. The Empty Bunk</b>

    Your brother didn't come home from his shift on Tuesday. On Wednesday his locker at the docks went to someone else, and on Thursday the foreman had never heard the name.

    He left a jacket, a ring of keys and a tide table with one night circled in red. It is four days away.

    Choose 1:
    1. Go to the police — 80%
    2. Try his keys around the docks — 60%
demo-chapter-second =
    <b>Chapter 2. Warehouse Seven</b>

    By morning one key is left, small and green with salt. It fits the door of Warehouse Seven, which every plan of the port shows as demolished.

    A lamp is burning inside. Someone is counting crates, slowly, and losing count after every ten.

    Choose 1:
    1. Listen at the door — 65%
    2. Walk in and say hello — 40%
    3. Come back by day — 85%
demo-chapter-interlude =
    <b>Interlude. The Keeper</b>

    The old man climbs the lighthouse for the last time. He wipes the glass, tops up the oil and watches the water for a long while.

    Then he puts out the light, and leaves the key on the top step, where it will be found.
demo-chapter-third =
    <b>Chapter 3. The Man with the Lamp</b>

    You have heard enough through the door: the crates will cross the seabed when the water leaves, and they no longer have a guide. The guide was your brother.

    The counting man puts out the lamp and steps into the rain. Under his arm is a notebook in an oilcloth cover that you know.

    Choose 1:
    1. Steal the notebook — 45%
    2. Follow him — 70%
demo-page-synopsis =
    Synopsis
    A girl who hears what metal remembers looks for her missing brother, in a port where the sea leaves once a year.
demo-page-sheet =
    The heroine
    <b>Power:</b> hears what metal remembers.
    <b>State:</b> soaked, two nights without sleep.
    <b>Carrying:</b> her brother's keys, a tide table, a notebook in an oilcloth cover.
demo-hint-latecomer = Badger has only just joined. Open the app as Badger, and read the quest from the start
demo-hint-contents = The contents in the chat: links to chapters, with outcomes under spoilers
demo-hint-page = The heroine's sheet and the GM's other pages
demo-hint-import = Bring in balances from a forum. A book of old chapters comes in the same way: attach it with the paper clip
demo-balances = Redtail: 35
