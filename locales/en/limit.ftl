limit-reached = 🐢 Not so fast: I can send this group only so many messages. For a minute I'll skip your commands and rolls here. Votes and bonuses still count.
limit-backlog = { $limit } commands and answers already wait in this chat, so I am skipping new commands for now: send them again later. Every vote and pledge still counts.
