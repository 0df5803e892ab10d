chapter-heading = Chapter { $number }
chapter-none = There are no chapters yet.
chapter-over = That chapter is no longer in play. /quest shows the current one.
chapter-is-cancelled = Chapter { $number } was cancelled.
chapter-is-rolled = Chapter { $number } has been rolled already. /rolls shows the rolls.
chapter-still-live = Chapter { $number } isn't finished. Roll it (/resolve) or cancel it (/cancel) first.
chapter-no-such-option = This chapter has no option { $option }.
chapter-option-is-struck = Option { $option } is struck out.
chapter-cancel-question = Cancel chapter { $number }? Its votes will be dropped and its pledges refunded.
chapter-cancel-reason = I will announce the reason: { $reason }
chapter-cancel-button = Cancel the chapter and refund
chapter-keep-button = Keep the vote
chapter-cancelled =
    🚫 Chapter { $number } is cancelled{ $explained ->
        [yes] : { $reason }
       *[no] .
    }{ $refunded ->
        [0] {""}
       *[other] {" "}Bonuses refunded: { $refunded }%.
    }
chapter-kept = Chapter { $number } stands, with its votes and pledges.
chapter-past-changed = GM, chapter { $number } came out before this reroll. Keep its vote, or cancel it?
chapter-unchanged = Nothing has changed.
chapter-last-option = That is the last option. /cancel cancels the whole chapter.
chapter-struck =
    ✂️ Option { $option } is struck out: { $reason }
    Whoever voted for it may pick another.
chapter-pick-changed = ✏️ The number of options to choose is now <b>{ $pick }</b>.
chapter-story-edited =
    The text is corrected: { $heading }.{ $past ->
        [yes] {" "}Its votes and rolls stand.
       *[no] {""}
    }{ $differs ->
        [yes] {" "}The chat still has the old text; the new one is in /chapters, the app and the book.
       *[no] {""}
    }
chapter-revised = The chapter is corrected, and the votes stay.
chapter-typo-not-unique =
    { $found ->
        [0] The chapter doesn't contain “{ $words }”. Copy the words exactly. To change a chance: <code>/edit 2 60%</code>
       *[other] “{ $words }” occurs { $found } times. Add the words around it.
    }
chapter-revision-unclear = I changed nothing. { $cause }
chapter-revision-lacks = The new text lacks option { $option }. Put it back, or strike it out: <code>/strike { $option } reason</code>
chapter-revision-cut = Telegram may have cut this text short, so I changed nothing. Send the chapter as a file captioned /edit, or fix one spot: <code>/edit old => new</code>
chapter-list-is-fixed = The list of options can change only while the first round is open. The GM can /reopen it.
chapter-too-many-options = The chapter has { $limit } options already, which is the limit.
chapter-option-added = ➕ New option <b>{ $option }.</b> { $text } — { $chance }
chapter-option-reworded = ✏️ Option { $option } now reads: { $text }
chapter-chance-changed = ✏️ The chance of option { $option } has changed: { $old } → <b>{ $new }</b>. Votes stay.
chapter-untitled = Untitled
chapter-question = Question { $number }
chapter-marks-changed = ✏️ The rule has changed. { $how }.
chapter-ballots-oversized = Votes stay; if you picked more ({ $count } of you did), please drop the extra.
chapter-in-question = { $words } ({ $question })
chapter-which-question = The chapter has several questions: { $questions }. Name one right after the command: <code>question 2: …</code>
chapter-no-such-question = The chapter has no question { $question }. It has: { $questions }.
chapter-too-many-questions = The chapter has { $limit } questions already, which is the limit.
chapter-question-added = ❓ A new question: <b>{ $title }</b>
chapter-question-unclear = I added nothing. Options are added one at a time. A new question is a title of up to { $limit } characters with its list under it, and nothing else.
chapter-ask-which-question = For which question?
chapter-not-found = There is no such chapter. The contents: /chapters
chapter-options-are-past = The vote on chapter { $number } is over, so its options stay. Send the chapter's text.
chapter-unstruck = ↩️ Option { $option } is back in the vote, with the votes that have not gone to others. Its pledges stay with the players.
chapter-redraft-button = Cancel, and take it back as a draft
chapter-revision-no-options = The new text has no options, so nothing is changed. To replace the story alone: <code>/edit text New words</code>
