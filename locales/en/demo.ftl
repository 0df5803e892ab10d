demo-running = The demo is at { $url } (Ctrl-C stops it). It is a sandbox: real Telegram and your database are not touched.
demo-master = Master
demo-fox = Fox
demo-owl = Owl
demo-hedgehog = Hedgehog
demo-role-gm = runs the quest
demo-role-player = player
demo-group = The Night Readers
demo-title = Low Tide
demo-victory = Find your brother before the water returns
demo-award-fox = for the map of the harbour
demo-award-others = for ideas about the heroine
demo-chapter-1 =
    <b>Chapter 1. The Sea Has Left</b>

    At four in the morning the bay emptied. The water drew back past the breakwater and left barges, weed and a line of footprints on the wet floor. The prints led to the lighthouse.

    Your power, hearing what metal remembers, has been silent since your brother vanished. But you touch the railing, and it whispers in his voice: <i>“Don't follow me.”</i>

    Choose 2:
    1. Wait for the patrol — 90%
    2. Call the PRT — 35%
    3. Follow the prints to the lighthouse — 50%
    4. Question the old barge's anchor — 70%
    5. Go home (no roll)
demo-chapter-2 =
    Chapter 2. The Lighthouse

    The door is open, and the stairs lead down instead of up. Somewhere behind you the water is already on its way back.

    Choose 1:
    1. Go down — 60%
    2. Light the lamp — 75%
    3. Run for the shore — 40%
demo-plan = Walk along the anchor chains and listen: they remember where the ground is firm
demo-hint-vote = Vote for options 3 and 4 on the card. The +5 and +10 buttons pledge bonuses
demo-hint-plan = Offer a plan
demo-hint-grade = Become the GM and grade it
demo-hint-close = Close the vote
demo-hint-resolve = Roll the dice. Or give your own numbers: /resolve 81 35
demo-hint-reroll = Bad luck? Ask for a reroll
demo-hint-draft = Prepare the next chapter in private
demo-hint-enemy = Roll an enemy
demo-fight = Heroes: 2 vs Gang: 3
demo-hint-app = Press “Open the app” on the card. The GM has more screens there
demo-hint-fight = Run a fight in private
demo-hint-inline = Inline mode: the odds first, and the roll when you pick the result
demo-hint-cliche = The cliché ruleset. All its commands: /cliche
demo-hint-pool = The dice pool. All its commands: /pool
demo-hint-fantasy = Three-stat fantasy. All its commands: /fantasy
demo-hint-larp = The sticker-die LARP. All its commands: /larp
