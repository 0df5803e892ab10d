inline-send = Tap to send it to the chat
inline-help = { $title }: help
inline-undo = { $title }: undo the last action
inline-sheets = { $title }: character sheets
inline-example = For example: { $example }
inline-dice-example = For example: 2d6+1 strike, or 1d100 vs 70
inline-covert = 🤫 That is done in private with the bot

## A roll for a chat without the bot

inline-casual-title = 🎈 Casual roll
inline-casual-about = For a chat without the bot: you roll with a button
inline-casual-message = 🎈 Casual roll: { $line }
inline-casual-mark = <i>🎈 { $name } · casual roll</i>
inline-roll-button = 🎲 Roll
inline-not-yours = Only whoever sent this message can roll.
inline-already-rolled = The dice are already rolled.
