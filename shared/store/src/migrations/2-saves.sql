-- How far each of a player's slots, or each of a server's private rooms, has come in each pack.
CREATE TABLE saves (
    pack TEXT NOT NULL,
    slot TEXT NOT NULL,
    progress TEXT NOT NULL CHECK (json_valid(progress)),
    saved_at INTEGER NOT NULL,
    PRIMARY KEY (pack, slot)
) STRICT;
