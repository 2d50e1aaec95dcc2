"""The database's tables. Each script turns the version before it into its own."""

APPLICATION_ID = int.from_bytes(b"LUDO")
REVIEW_WANTED = """won IS NOT NULL AND (report IS NULL OR instr(report, '"is_partial":true'))"""

VERSION_1 = """
CREATE TABLE learners (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner TEXT NOT NULL,  -- empty on a personal computer, else the hash of a browser's id
    name TEXT NOT NULL,
    settings TEXT NOT NULL,
    chosen REAL NOT NULL  -- a new tab opens with the owner's most recently chosen learner
);
CREATE INDEX learners_by_owner ON learners (owner, chosen);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    updated REAL NOT NULL,
    imported INTEGER NOT NULL,
    seed INTEGER,  -- NULL for real dice
    die INTEGER,  -- thrown and not yet used
    -- From here to `won`, copies of what the record says, so that lists need not replay it.
    title TEXT NOT NULL,
    rules TEXT NOT NULL,
    length INTEGER NOT NULL,
    winner TEXT,
    opponent TEXT,
    won INTEGER,
    numbers TEXT NOT NULL,  -- a digit for each throw: which token of a stack moved, or 0
    record TEXT NOT NULL
);
CREATE INDEX games_by_date ON games (learner, updated);
CREATE INDEX games_by_result ON games (learner, opponent, won);

CREATE TABLE reviews (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    length INTEGER NOT NULL,
    accuracy REAL,
    loss_by_theme TEXT NOT NULL
);

CREATE TABLE exercises (
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    exercise TEXT NOT NULL,
    stars INTEGER NOT NULL,
    PRIMARY KEY (learner, lesson, exercise)
);

CREATE TABLE attempts (
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    solved INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX attempts_by_date ON attempts (learner, at);

CREATE TABLE mistakes (
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    die INTEGER NOT NULL,
    due REAL NOT NULL,
    card TEXT NOT NULL,
    PRIMARY KEY (learner, rules, position, die)
);
CREATE INDEX mistakes_by_due ON mistakes (learner, due);
"""

# `migrations.py` moves the rows out of the tables whose names end in _1, and drops them.
VERSION_2 = f"""
DROP INDEX games_by_date;
DROP INDEX games_by_result;
DROP INDEX mistakes_by_due;
DROP INDEX attempts_by_date;
ALTER TABLE games RENAME TO games_1;
ALTER TABLE reviews RENAME TO reviews_1;
ALTER TABLE mistakes RENAME TO mistakes_1;

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    updated REAL NOT NULL,
    imported INTEGER NOT NULL,
    copied_throws INTEGER NOT NULL,
    seed INTEGER,  -- NULL for real dice
    die INTEGER,  -- thrown and not yet used
    -- From here to `winner`, copies of what the record says, so that lists need not replay it.
    title TEXT NOT NULL,
    rules TEXT NOT NULL,  -- Rules.key
    length INTEGER NOT NULL,
    winner TEXT,
    numbering TEXT NOT NULL,  -- the token numbers at the start
    numbers TEXT NOT NULL,  -- a digit for each throw: which token of a stack moved, or 0
    coaching TEXT NOT NULL,
    record TEXT NOT NULL
);

CREATE TABLE seats (  -- of people; the computer's are in the record alone
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    colour TEXT NOT NULL,
    owner TEXT NOT NULL,  -- whose browser plays it
    learner INTEGER,  -- NULL for a guest
    PRIMARY KEY (game, colour)
);

CREATE TABLE learner_games (  -- each learner's list: the games they sit in, began or imported
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    sequence INTEGER NOT NULL,  -- the highest was played last, whatever the clock said
    opponent TEXT,
    won INTEGER,  -- NULL until there is a winner, and for a learner who has no seat
    helped INTEGER,  -- in a game with an opponent and a winner; NULL if that was not recorded
    report TEXT,  -- NULL until the game as it stands has been reviewed
    good_tenths INTEGER,  -- copied from the report, so that the ladder reads the index alone
    PRIMARY KEY (learner, game)
);
CREATE INDEX learner_games_in_order ON learner_games (learner, sequence);
CREATE INDEX learner_games_by_result ON learner_games (learner, opponent, won, helped, good_tenths);
CREATE INDEX learner_games_by_game ON learner_games (game);

-- The queue of reviews. A game joins it in the transaction that saves its result.
CREATE INDEX reviews_wanted ON learner_games (learner, sequence)
    WHERE {REVIEW_WANTED};

CREATE TRIGGER leave_game AFTER DELETE ON learner_games BEGIN
    UPDATE seats SET learner = NULL WHERE game = old.game AND learner = old.learner;
    DELETE FROM games WHERE id = old.game
        AND NOT EXISTS (SELECT 1 FROM learner_games WHERE game = old.game);
END;

CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    target TEXT NOT NULL,  -- the id of a table or a group
    expires REAL NOT NULL,
    UNIQUE (kind, target)
);

CREATE TABLE host_browser (  -- on a shared server, the one that has the computer's own learners
    browser TEXT PRIMARY KEY  -- the hash of its id
);

CREATE TABLE learner_links (  -- each moves a learner to the browser that opens it
    learner INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    digest TEXT NOT NULL UNIQUE,
    made REAL NOT NULL
);

CREATE TABLE groups (
    id TEXT PRIMARY KEY,
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,  -- its organiser
    name TEXT NOT NULL,
    invitation TEXT NOT NULL UNIQUE,  -- the secret in the link that joins it
    lesson TEXT,  -- set for everyone
    lesson_set REAL
);
CREATE INDEX groups_by_organiser ON groups (learner);

CREATE TABLE members (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    active REAL NOT NULL,
    PRIMARY KEY (group_id, learner)
);
CREATE INDEX members_by_learner ON members (learner);

CREATE TABLE tables (  -- of games that several browsers share
    id TEXT PRIMARY KEY,  -- the game's too, once it has begun
    stage TEXT NOT NULL,  -- open, playing or over
    host TEXT NOT NULL,
    updated REAL NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tables_by_stage ON tables (stage, updated);

CREATE TRIGGER clear_table AFTER DELETE ON games BEGIN
    DELETE FROM tables WHERE id = old.id;
END;

CREATE TABLE exercise_attempts (  -- a row for each wrong answer, and for each finish
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    exercise TEXT NOT NULL,
    step INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    at REAL NOT NULL
);
CREATE INDEX exercise_attempts_by_exercise ON exercise_attempts (learner, lesson, exercise);
CREATE INDEX attempts_by_learner ON attempts (learner);

CREATE TABLE mistakes (
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    id TEXT NOT NULL,
    rules TEXT NOT NULL,  -- Rules.key
    position TEXT NOT NULL,
    die INTEGER NOT NULL,
    numbering TEXT NOT NULL,
    due REAL NOT NULL,
    card TEXT NOT NULL,
    PRIMARY KEY (learner, id)
);
CREATE INDEX mistakes_by_due ON mistakes (learner, due);
"""

# `migrations.py` rewrites the two renamed columns, which held English.
VERSION_3 = """
ALTER TABLE games RENAME COLUMN title TO sides;  -- JSON: the seats of each side
ALTER TABLE games RENAME COLUMN winner TO winners;  -- colours, with a space between partners
UPDATE learners SET name = '' WHERE name = 'Player';

CREATE TABLE recovery_codes (  -- each moves a learner to the browser that it is typed in
    learner INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    digest TEXT NOT NULL UNIQUE,
    made REAL NOT NULL
);

CREATE TABLE drills (  -- `model/drill.py` tells what the columns hold
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    id TEXT NOT NULL,
    topic TEXT NOT NULL,
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    die INTEGER NOT NULL,
    numbering TEXT NOT NULL,
    seed INTEGER NOT NULL,
    moves TEXT NOT NULL,
    marks TEXT NOT NULL,
    tried TEXT,
    is_done INTEGER NOT NULL,
    PRIMARY KEY (learner, id)
);

CREATE TABLE group_drills (  -- set for everyone; a member's own go at it is in `drills`
    group_id TEXT PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    id TEXT NOT NULL,
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    die INTEGER NOT NULL,
    numbering TEXT NOT NULL,
    seed INTEGER NOT NULL
);

CREATE TABLE badges (  -- kept apart from the games, so that deleting one takes none away
    learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    line TEXT NOT NULL,
    game TEXT,  -- that earned it; NULL after an import
    PRIMARY KEY (learner, line)
);
-- Reviews are done again, for the badges and the figure for strength.
UPDATE learner_games SET report = json_set(report, '$.is_partial', json('true'))
    WHERE json_valid(report);
"""
