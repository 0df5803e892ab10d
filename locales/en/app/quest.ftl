## The page itself

app-loading = Loading…
app-offline = No connection. What you typed is kept: try again when it is back.
app-not-launched = Open the app from Telegram: with the button on a chapter's card, or with /app.
app-expired = This launch has expired. Close the app and open it again: what you typed is kept.
app-too-fast = Too many requests. Wait a few seconds.
app-too-large = The text is too long.
app-bad-request = The request could not be read. Open the app again.
app-not-found = There is no such page.
app-members-only = This quest is open only to the members of its group.
app-membership-unknown = I could not check that you are in the group. Vote once in the chat, or ask for the bot to be made an admin.
app-retry = Try again
app-yes = Yes
app-no = No
app-back = Back
app-previous = ← Previous
app-next = Next →
app-save = Save
app-set = Set
app-quests = My quests
app-role =
    { $gm ->
        [yes] You are the GM
       *[no] You are a player
    }{ $ended ->
        [yes] {" "}· ended
       *[no] {""}
    }
app-tab-chapter = Chapter
app-tab-archive = Archive
app-tab-wallet = Bonuses
app-tab-standings = Standings
app-tab-desk = GM

## In the chat

app-open = 📖 Reading, voting and spending bonuses are easier in the app.
app-menu-button = Quests
app-not-set-up = The app is not set up, but the whole game works in the chat: /help

## A chapter

app-no-chapters = The GM is still writing the first chapter.
app-stage =
    { $stage ->
        [open] Voting is open
        [runoff] Run-off
        [tied] The GM decides
        [closed] Awaiting the roll
        [cancelled] Cancelled
        [post] No vote
       *[rolled] Played
    }
app-to-options = Options
app-to-outcome = Outcome
app-picture = The chapter's picture
app-options = Options
app-option = Option
app-time-left = Time left
app-base-term = { $amount } base
app-votes =
    { $count } { $count ->
        [one] vote
       *[other] votes
    }
app-chosen =
    { $way ->
        [runoff] Won the run-off
        [roll] Chosen by lot
        [gm] The GM's pick
       *[votes] Chosen
    }
app-tied = Tied
app-your-vote = Your vote
app-confirm-vote = Confirm the vote
app-turnout = Voters: { $count }
app-hidden = The tally is hidden until the vote closes
app-secret = The ballot is secret
app-suggest = Suggest an option
app-your-option = Your option
app-send-to-gm = Send to the GM
app-plans = Plans
app-plans-button =
    { $count ->
        [0] Write a plan
       *[other] Plans · { $count }
    }
app-your-plan = Your plan
app-plan-hint = How exactly should it be done? The GM raises the chance for a good plan.
app-plan-again = Your plan is not graded yet, so the new text replaces it.
app-plan-another = Your graded plan stays. A new one is graded apart, and the best grade counts.
app-send-plan = Send the plan

## Bonuses

app-add-bonus = + Bonuses
app-new-chance = Chance
app-amount = Amount, %
app-less = Less
app-more = More
app-wasted = Anything above { $limit }% is wasted.
app-pledge = Pledge
app-take-back = Take back { $amount }%
app-your-pledge = Your pledge: { $amount }%
app-balance = My balance
app-awarded = Earned
app-reserved = Pledged
app-spent = Spent
app-items = One-off bonuses
app-use = Use
app-use-question = Use “{ $item }”? It works only once.
app-reroll-item = Rerolls a critical failure of the last chapter, at its original chance.
app-your-question = Your question for the GM
app-note = Note
app-ledger = History
app-no-entries = Nothing yet. The GM gives bonuses for plans, ideas and fan works.
app-entry =
    { $kind ->
        [award] An award from the GM
        [reversal] An award was undone
        [penalty] A penalty from the GM
        [pardon] A penalty was undone
        [pledge] Pledged: chapter { $chapter }, option { $option }
        [refund] Refunded: chapter { $chapter }, option { $option }
       *[charge] Pledge used: chapter { $chapter }, option { $option }
    }
app-remind = Remind me before a vote closes

## Rolls

app-outcome = The outcome
app-against = Rolled { $face } against a chance of { $chance }%
app-result = { $outcome } at { $chance }%
app-by-item = No die: a one-off bonus was used
app-replaced = (replaced by a reroll)
app-verify = Check that it was fair
app-fair = ✓ The roll is fair. Your browser worked it out itself: the secret matches the hash and gives { $face }.
app-unfair = ✗ The check failed: the roll does not match the secret or the hash.
app-proof-hash = Hash: compare it with the card in the chat
app-proof-secret = Secret
app-proof-totals = Votes
app-ask-reroll = Ask for a reroll
app-open-reroll = Open a reroll
app-reroll-question = A reroll's chance is only the sum of the bonuses chipped in, and the new result stands. Go on?
app-reroll-now = Reroll
app-void = Void the roll
app-luck = The quest's luck
app-rolls = rolls: { $count }
app-successes = Successes: { $count }
app-expected = Expected: { $count }
app-leaders = Who earned the most
app-holds = { $amount }% left

## The GM's desk

app-desk = The GM's desk
app-close = Close the vote
app-reopen = Reopen
app-drop-runoff = Drop the run-off
app-drop-runoff-question = Drop the run-off? Its ballots are lost, and the first round opens again.
app-roll = Roll d100
app-roll-question = Roll for “{ $heading }”? A roll can't be taken back.
app-close-and-roll-question = The vote on “{ $heading }” is still open. Close it and roll? A roll can't be taken back.
app-deadline = Deadline
app-hours = { $hours } h
app-when = When
app-when-hint = tomorrow 21:00
app-own-dice = Rolls made elsewhere
app-faces = The numbers, in order
app-ungraded = Plans to grade
app-plan-bonus = Plan bonus, %
app-suggestions = Suggestions
app-accept = Accept
app-merge = Make it a plan for an option
app-chance-field = Chance, %
app-reason = Reason
app-undo = Undo: { $what }
app-undo-question = Undo this action?
    { $what }
app-players = Players and awards
app-name = Player's name
app-find = Find
app-nobody = Nobody found.
app-for-what = What for
app-award = Award
app-item = One-off bonus
app-grant = Give
app-settings = Settings
app-end = End the quest
app-ending = Closing words

## The editor

app-write = Write a chapter
app-draft-size = Characters in the draft: { $length }
app-chapter-text = The chapter's text
app-notes = Notes after the options
app-formatting = Format the selected text
app-style =
    { $style ->
        [bold] Bold
        [italic] Italic
        [underline] Underline
        [strike] Strikethrough
        [spoiler] Spoiler
       *[quote] Quote
    }
app-saved = ✓ Draft saved
app-unsaved = Saving…
app-draft-changed = The draft was changed in the chat or on another device.
app-keep-mine = Keep my text
app-take-theirs = Take the stored one
app-has-picture = 🖼 The draft has a picture.
app-as-read = The options as read
app-option-text = Text (empty removes the option)
app-correct = Correct
app-correction-unclear = With that change the list reads differently. Correct it in the text itself.
app-list-heading = Choose N:
app-pick = How many to choose
app-looks = How the text will look
app-blocked = A chapter with a vote can be published once chapter { $number } is rolled.
app-publish = Publish
app-publish-question = Publish the chapter in “{ $quest }”, and start the vote?
app-schedule = Publish later
app-discard = Delete the draft
app-discard-question = Delete the draft ({ $length } characters)? It can't be brought back.
app-edit = Edit the chapter
app-save-text = Save the text
app-strike = Strike out
app-add-option = Add an option
app-add = Add
app-cancel-chapter = Cancel the chapter
app-cancel-question =
    Cancel “{ $heading }”? Its votes are dropped and its pledges refunded{ $has_draft ->
        [yes] .
       *[no] , and its text becomes your draft.
    }
app-catching-up = I am still counting what came earlier, so nothing was done yet. Try again in a minute.
app-questions = The questions
app-publish-post = Publish without a vote
app-publish-post-question = Publish without a vote? The options will be mere text.
app-edit-post = Correct the post
app-fresh-post = Published after this chapter
app-marks = May mark
app-marks-hint = as many
app-add-question = Add a question
app-question-text = The question, with its options under it
app-in-round = round { $round }: { $count }
app-round = Round { $round }
app-voters = Who voted for what
app-struck = Struck out: { $reason }
app-text-size = Text size
app-smaller = Smaller
app-larger = Larger
app-read-on = Read on
app-from-start = Read from the start
app-to-vote = To the open vote
app-newer = Just out: { $heading }
app-show-ending = What was chosen and rolled
app-show-outcomes = Show the outcomes
app-chapters = Chapters
app-go-to-chapters = Parts in order
app-go = Go
app-rewrite-note = Its votes and rolls stay as they were.
app-pages = Pages
app-page-new = A new page
app-page-edit = Edit the page
app-page-name = Name
app-page-name-hint = The hero's sheet, house rules, a synopsis
app-page-text = The page's text
app-page-audience = Who sees it
app-page-everyone = Everyone
app-page-gm-only = For GMs alone
app-page-updated = Changed { $at }
app-page-versions = Earlier versions
app-page-old-version = This is the version of { $at }. It goes back on the page only if you save it.
app-page-show-question = Show the page “{ $name }” to all players?
app-not-saved = Not saved
app-conflict = While you were typing, this was changed in the chat or on another device. What you see is your unsaved text.
app-changed-meanwhile = Nothing is saved: this has been changed elsewhere. See what it is now.
app-rescued = This can no longer be sent, but your text is safe:
app-no-write-access = Without leave to write to you, I can't remind you.
app-pledge-is-no-vote = A pledge is not a vote: you haven't ticked this option.
app-take-part = Take a part back
app-take = Take back
app-roll-arrived = 🎲 The roll is in. See it
app-void-question = Void the roll of { $face } for option { $option }? It will have to be made again, and the group is told.
app-reroll-now-question = Reroll option { $option } at { $chance }%? A roll can't be taken back.
app-cancel-reroll-question = Cancel the reroll of option { $option }? Its pledges are refunded.
app-reroll-entry =
    { $kind ->
        [pledge] Pledged to a reroll
        [refund] Refunded from a reroll
       *[charge] Spent on a reroll
    }: chapter { $chapter }, option { $option }
app-claim = Claim the bonuses of an old nickname
app-nickname = Your nickname
app-that-is-me = That's me
app-claim-waits = Your claim to “{ $nickname }” waits for the GM.
app-claims = Claims to bonuses
app-tie-roll-question = Draw lots among options { $options }? The whole group will see it.
app-decline-question = Decline “{ $text }”? It can't be brought back.
app-strike-question = Strike out option { $option }, “{ $text }”? Its pledges are refunded. You can undo it on the desk.
app-redraft = Take back the cancelled “{ $heading }”
app-publish-doubts = Warnings remain ({ $count }):
app-deadline-hint = in 36h; optional
app-deadline-after = Deadline once it is out
