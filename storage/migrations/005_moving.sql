CREATE TABLE waiting_balances (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    nickname TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount >= 0),
    claimed_by INTEGER,
    erased TEXT,
    PRIMARY KEY (quest_id, id)
) WITHOUT ROWID;

CREATE TABLE claims (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    balance_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (quest_id, id),
    FOREIGN KEY (quest_id, balance_id) REFERENCES waiting_balances
) WITHOUT ROWID;

ALTER TABLE players ADD COLUMN forgotten INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN former_names TEXT NOT NULL DEFAULT '[]';
ALTER TABLE people ADD COLUMN forgotten INTEGER NOT NULL DEFAULT 0;

-- Someone who had their name erased is remembered again once they play, in the chat or the Mini App.
CREATE TRIGGER plays_again AFTER UPDATE OF forgotten ON players WHEN OLD.forgotten AND NOT NEW.forgotten
BEGIN
    UPDATE people SET forgotten = 0, name = NEW.name WHERE id = NEW.user_id AND forgotten;
END;
CREATE TRIGGER plays_elsewhere AFTER INSERT ON players WHEN NOT NEW.forgotten
BEGIN
    UPDATE people SET forgotten = 0, name = NEW.name WHERE id = NEW.user_id AND forgotten;
END;
