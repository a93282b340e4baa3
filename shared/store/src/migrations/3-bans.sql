-- Whom a server keeps out: a player by the hash of their token, an address, or both.
CREATE TABLE bans (
    -- Never used twice, so that a repeated `unban` cannot lift another.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    player BLOB CHECK (length(player) = 32),
    address TEXT,
    since TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CHECK (player IS NOT NULL OR address IS NOT NULL)
) STRICT;
