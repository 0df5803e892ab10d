CREATE TABLE capes (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    team_id INTEGER NOT NULL,
    cape TEXT NOT NULL,
    saved INTEGER NOT NULL,
    health TEXT NOT NULL CHECK (health IN ('unhurt', 'wounded', 'severe', 'unconscious', 'dead')),
    long INTEGER NOT NULL,
    revealed INTEGER NOT NULL,
    rerolls INTEGER NOT NULL,
    shown_to INTEGER,
    PRIMARY KEY (quest_id, id)
);

CREATE TABLE fights (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    fight TEXT NOT NULL,
    shown_to INTEGER NOT NULL,
    step INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    posted INTEGER NOT NULL,
    PRIMARY KEY (quest_id, id)
);

CREATE TABLE cape_settings (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    class_die INTEGER NOT NULL,
    rating_die INTEGER NOT NULL,
    own_names TEXT NOT NULL,
    lethality TEXT NOT NULL CHECK (lethality IN ('peace', 'emergency', 'endbringer')),
    first_aid INTEGER NOT NULL CHECK (first_aid BETWEEN 0 AND 100),
    PRIMARY KEY (quest_id, id)
);
