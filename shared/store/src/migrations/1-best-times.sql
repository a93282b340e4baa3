-- The quickest way through each level to each of its exits, and where it was recorded.
CREATE TABLE best_times (
    pack TEXT NOT NULL,
    level TEXT NOT NULL,
    exit TEXT NOT NULL,
    ticks INTEGER NOT NULL,
    heroes INTEGER NOT NULL,
    recording TEXT NOT NULL,
    first_tick INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    difficulty TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    UNIQUE (pack, level, exit, difficulty, assisted)
) STRICT;

CREATE TABLE kept_recordings (recording TEXT PRIMARY KEY) STRICT;
