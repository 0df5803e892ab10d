-- A table's columns are the fields of its record in game/, plus the id of the quest that owns it.
-- Times are Unix seconds. Lists and formatted text are JSON.

CREATE TABLE quests (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    topic_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    timezone TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    ending TEXT NOT NULL,
    victory TEXT NOT NULL,
    defeat TEXT NOT NULL,
    hidden_tally INTEGER NOT NULL,
    secret_ballots INTEGER NOT NULL,
    roll_at_deadline INTEGER NOT NULL,
    thread_id INTEGER,
    next_number INTEGER NOT NULL,
    chapter_id INTEGER,
    rolled_id INTEGER,
    last_id INTEGER NOT NULL,
    roll_count INTEGER NOT NULL,
    wake_at INTEGER
);
CREATE INDEX quests_by_place ON quests (chat_id, topic_id);
CREATE UNIQUE INDEX one_running_quest_per_place ON quests (chat_id, topic_id) WHERE ended_at IS NULL;
CREATE INDEX quests_by_wake ON quests (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE players (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_gm INTEGER NOT NULL,
    balance INTEGER NOT NULL CHECK (balance >= 0),
    reserved INTEGER NOT NULL CHECK (reserved >= 0),
    spent INTEGER NOT NULL CHECK (spent >= 0),
    wants_reminders INTEGER NOT NULL,
    has_left INTEGER NOT NULL,
    PRIMARY KEY (quest_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id);

CREATE TABLE ledger (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    change INTEGER NOT NULL,
    reserved_change INTEGER NOT NULL,
    at INTEGER NOT NULL,
    made_by INTEGER NOT NULL,
    chapter INTEGER,
    option INTEGER,
    reason TEXT NOT NULL,
    PRIMARY KEY (quest_id, id),
    FOREIGN KEY (quest_id, user_id) REFERENCES players
) WITHOUT ROWID;
CREATE INDEX ledger_by_player ON ledger (quest_id, user_id);
CREATE TRIGGER ledger_is_append_only BEFORE UPDATE OF user_id, kind, change, reserved_change ON ledger
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TABLE items (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    used_at INTEGER,
    note TEXT NOT NULL,
    PRIMARY KEY (quest_id, id),
    FOREIGN KEY (quest_id, user_id) REFERENCES players
) WITHOUT ROWID;

CREATE TABLE gm_log (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    gm_id INTEGER NOT NULL,
    action TEXT NOT NULL,
    details TEXT NOT NULL,
    PRIMARY KEY (quest_id, id)
) WITHOUT ROWID;

CREATE TABLE undoable (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    user_id INTEGER,
    chapter_id INTEGER,
    option INTEGER,
    previous_bonus INTEGER NOT NULL,
    previous_grades TEXT NOT NULL,
    item_id INTEGER,
    balance_id INTEGER,
    PRIMARY KEY (quest_id, id)
) WITHOUT ROWID;

CREATE TABLE drafts (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    author_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    picture TEXT,
    group_message_id INTEGER,
    shown INTEGER NOT NULL,
    publish_at INTEGER,
    PRIMARY KEY (quest_id, id)
);

CREATE TABLE follow_ups (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    number INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    expression TEXT NOT NULL,
    purpose TEXT NOT NULL,
    faces TEXT NOT NULL,
    totals TEXT NOT NULL,
    asked_by INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (quest_id, number)
) WITHOUT ROWID;

CREATE TABLE chapters (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    title TEXT NOT NULL,
    pick INTEGER NOT NULL CHECK (pick >= 1),
    published_at INTEGER NOT NULL,
    seal_id INTEGER NOT NULL,
    stage TEXT NOT NULL,
    round INTEGER NOT NULL,
    voters INTEGER NOT NULL CHECK (voters >= 0),
    deadline INTEGER,
    remind_at INTEGER,
    tie_seal_id INTEGER,
    plans_pointed_out INTEGER NOT NULL,
    secret_ballots INTEGER NOT NULL,
    PRIMARY KEY (quest_id, id)
) WITHOUT ROWID;

CREATE TABLE stories (
    quest_id INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    notes TEXT NOT NULL,
    picture TEXT,
    posted_parts INTEGER NOT NULL,
    PRIMARY KEY (quest_id, chapter_id),
    FOREIGN KEY (quest_id, chapter_id) REFERENCES chapters ON DELETE CASCADE
);

CREATE TABLE options (
    quest_id INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    chance INTEGER CHECK (chance >= 0),
    plan_bonus INTEGER NOT NULL CHECK (plan_bonus >= 0),
    pledged INTEGER NOT NULL CHECK (pledged >= 0),
    votes INTEGER NOT NULL CHECK (votes >= 0),
    runoff_votes INTEGER CHECK (runoff_votes >= 0),
    won INTEGER NOT NULL,
    tied INTEGER NOT NULL,
    struck TEXT,
    guarantee_id INTEGER,
    PRIMARY KEY (quest_id, chapter_id, number),
    FOREIGN KEY (quest_id, chapter_id) REFERENCES chapters ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE ballots (
    quest_id INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    picks TEXT NOT NULL,
    voided INTEGER NOT NULL,
    PRIMARY KEY (quest_id, chapter_id, round, user_id),
    FOREIGN KEY (quest_id, chapter_id) REFERENCES chapters ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE pledges (
    quest_id INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    option INTEGER NOT NULL,
    reroll_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    charged INTEGER NOT NULL,
    PRIMARY KEY (quest_id, chapter_id, option, reroll_id, user_id),
    FOREIGN KEY (quest_id, chapter_id, option) REFERENCES options ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE plans (
    quest_id INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    option INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    grade INTEGER CHECK (grade >= 0),
    PRIMARY KEY (quest_id, chapter_id, id),
    FOREIGN KEY (quest_id, chapter_id, option) REFERENCES options ON DELETE CASCADE
);

CREATE TABLE suggestions (
    quest_id INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    verdict TEXT NOT NULL,
    option INTEGER,
    PRIMARY KEY (quest_id, chapter_id, id),
    FOREIGN KEY (quest_id, chapter_id) REFERENCES chapters ON DELETE CASCADE
);

CREATE TABLE seals (
    quest_id INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    secret TEXT NOT NULL,
    totals TEXT,
    PRIMARY KEY (quest_id, chapter_id, id),
    FOREIGN KEY (quest_id, chapter_id) REFERENCES chapters ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE rolls (
    quest_id INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    purpose TEXT NOT NULL,
    source TEXT NOT NULL,
    option INTEGER NOT NULL,
    face INTEGER CHECK (face BETWEEN 1 AND 100),
    asked_by INTEGER NOT NULL,
    at INTEGER NOT NULL,
    chance INTEGER,
    outcome TEXT,
    among TEXT NOT NULL,
    seal_id INTEGER,
    reroll_id INTEGER NOT NULL,
    voided TEXT,
    PRIMARY KEY (quest_id, chapter_id, number),
    FOREIGN KEY (quest_id, chapter_id, option) REFERENCES options ON DELETE CASCADE
) WITHOUT ROWID;
CREATE UNIQUE INDEX rolled_once ON rolls (quest_id, chapter_id, option, reroll_id) WHERE purpose != 'tie';

CREATE TABLE rerolls (
    quest_id INTEGER NOT NULL,
    chapter_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    option INTEGER NOT NULL,
    kind TEXT NOT NULL,
    asked_by INTEGER NOT NULL,
    stage TEXT NOT NULL,
    chance INTEGER NOT NULL CHECK (chance >= 0),
    seal_id INTEGER,
    item_id INTEGER,
    PRIMARY KEY (quest_id, chapter_id, id),
    FOREIGN KEY (quest_id, chapter_id, option) REFERENCES options ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    topic_id INTEGER NOT NULL,
    throw_count INTEGER NOT NULL,
    wake_at INTEGER,
    UNIQUE (chat_id, topic_id)
);
CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE throws (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    purpose TEXT NOT NULL,
    faces TEXT NOT NULL,
    asked_by INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- Everyone the bot has seen, so that an @name can be resolved.
CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    username TEXT COLLATE NOCASE,
    seen_at INTEGER NOT NULL,
    quest_id INTEGER -- the quest that their private chat is about
);
CREATE INDEX people_by_username ON people (username);

-- An update waits here until it is handled; the emptied row is then the mark against a second delivery.
CREATE TABLE inbox (
    key TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    at INTEGER NOT NULL,
    payload TEXT
) WITHOUT ROWID;
CREATE INDEX inbox_unhandled ON inbox (position) WHERE payload IS NOT NULL;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    post TEXT NOT NULL
);

-- Messages that follow the state, such as the vote card.
CREATE TABLE panels (
    chat_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    topic_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    digest TEXT NOT NULL,
    pinned INTEGER NOT NULL,
    PRIMARY KEY (chat_id, key)
) WITHOUT ROWID;

CREATE TABLE stale_panels (
    chat_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    topic_id INTEGER NOT NULL,
    PRIMARY KEY (chat_id, key)
) WITHOUT ROWID;

-- Small things kept for a later update, such as what a reply to one of the bot's messages means.
CREATE TABLE memos (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL,
    expires_at INTEGER
);
