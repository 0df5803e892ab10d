-- Each table's rulesets.

ALTER TABLE tables ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN language TEXT;
ALTER TABLE tables ADD COLUMN gm_id INTEGER;
ALTER TABLE tables ADD COLUMN last_id INTEGER NOT NULL DEFAULT 0;

ALTER TABLE throws ADD COLUMN secret INTEGER NOT NULL DEFAULT 0;
CREATE INDEX throws_by_person ON throws (asked_by, at);

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    taken_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE documents (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    ruleset TEXT NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    wake_at INTEGER,
    PRIMARY KEY (table_id, ruleset)
);

CREATE TABLE steps (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id INTEGER NOT NULL,
    ruleset TEXT NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    actor TEXT NOT NULL,
    line TEXT NOT NULL,
    secret INTEGER NOT NULL,
    throw INTEGER,
    PRIMARY KEY (table_id, id)
);

CREATE TABLE offers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id INTEGER NOT NULL,
    ruleset TEXT NOT NULL,
    lines TEXT NOT NULL,
    once TEXT NOT NULL,
    user_id INTEGER,
    spent_by INTEGER,
    PRIMARY KEY (table_id, id)
);
