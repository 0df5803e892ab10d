CREATE TABLE capes (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (quest_id, id)
);

CREATE TABLE fights (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (quest_id, id)
);

CREATE TABLE cape_settings (
    quest_id INTEGER NOT NULL REFERENCES quests ON DELETE CASCADE,
    id INTEGER NOT NULL,
    class_die INTEGER NOT NULL,
    PRIMARY KEY (quest_id, id)
);
