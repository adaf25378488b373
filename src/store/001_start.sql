-- Times are milliseconds since 1970.
CREATE TABLE jobs (
    installation BIGINT NOT NULL,
    repository   TEXT   NOT NULL,
    subject      TEXT   NOT NULL,
    delivery     TEXT   NOT NULL,
    wakes        BIGINT NOT NULL DEFAULT 1,
    rerun        BIGINT NOT NULL DEFAULT 0,
    woken_at     BIGINT NOT NULL,
    due_at       BIGINT NOT NULL,
    attempts     BIGINT NOT NULL DEFAULT 0,
    dead         BIGINT NOT NULL DEFAULT 0,
    error        TEXT   NOT NULL DEFAULT '',
    holder       TEXT   NOT NULL DEFAULT '',
    held_until   BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (repository, subject)
);
CREATE INDEX jobs_due ON jobs (installation, dead, due_at);

CREATE TABLE cache (
    installation BIGINT NOT NULL,
    name         TEXT   NOT NULL,
    value        TEXT   NOT NULL,
    expires_at   BIGINT NOT NULL,
    PRIMARY KEY (installation, name)
);
CREATE INDEX cache_expiry ON cache (expires_at);

CREATE TABLE counters (
    installation BIGINT NOT NULL,
    name         TEXT   NOT NULL,
    value        BIGINT NOT NULL,
    expires_at   BIGINT NOT NULL,
    PRIMARY KEY (installation, name)
);
