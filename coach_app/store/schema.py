"""The database's tables. A new format version is one more script at the end of the list."""

APPLICATION_ID = int.from_bytes(b"LUDO")

MIGRATIONS = (
    """
    CREATE TABLE learners (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner TEXT NOT NULL,  -- empty on a personal computer, else the hash of a browser's id
        name TEXT NOT NULL,
        settings TEXT NOT NULL,
        chosen REAL NOT NULL  -- the owner's most recently chosen learner is the current one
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
    """,
)

VERSION = len(MIGRATIONS)
