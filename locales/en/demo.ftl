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
