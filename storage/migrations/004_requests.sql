-- Requests of the Mini App that were already played.
CREATE TABLE requests (
    user_id INTEGER NOT NULL,
    id TEXT NOT NULL,
    answer TEXT NOT NULL,
    refusal TEXT,
    at INTEGER NOT NULL,
    PRIMARY KEY (user_id, id)
) WITHOUT ROWID;
CREATE INDEX requests_by_age ON requests (at);

CREATE INDEX players_by_awarded ON players (quest_id, balance + reserved + spent);
