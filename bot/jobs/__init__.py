"""Work that grows with a file or a quest, done beside the votes."""
