// The one way in. The command line, the API and the console all call review(), so they cannot disagree.
#pragma once

#include "rules/config/settings.h"
#include "rules/report/report.h"

enum { DEFAULT_FINDING_LIMIT = 10000 };

typedef enum {
    ROLE_REVIEWED,
    ROLE_HISTORY,   // an earlier migration: it only builds the schema
    ROLE_SCHEMA,    // from --schema: with one of these, even an empty one, the schema is known in full
    ROLE_QUERIES,   // from --queries
    ROLE_CONTEXT,   // earlier statements of the same change: replayed, not judged
    ROLE_SIDE_FILE, // no SQL, but a tool's: sqitch.plan, FILE.sql.conf or metadata.toml. ROLE_HISTORY does as well
    ROLE_REMOVED, // a migration that only the base revision has, with its text there. It is listed like a reviewed one
} FileRole;

typedef struct {
    const char *path;
    Text sql; // UTF-8 or any 8-bit text, without a byte order mark, followed by a NUL byte
    FileRole role;
    const Settings *settings;
    const char *location; // that layouts are told from, where `path` may be spelt in several ways; NULL is `path`
    size_t database;      // a schema and queries serve the files with the same number and dialect
    Text base_sql;        // of a reviewed file in the base revision, like `sql`; no bytes for one that is new
} SourceFile;

typedef struct {
    const SourceFile *files;
    size_t file_count;
    // There is a base revision, as in a pull request. The files that have not changed since are ROLE_HISTORY, and only
    // new and changed statements are judged. The new migrations of a history are one change.
    bool has_base;
    // The files come with all their siblings and side files, and not as a client chose to send them.
    bool whole_folders;
    // How many threads may share the files that do not depend on each other; 0 is 1. The report is the same.
    size_t threads;
    // The caller needs only those statements that hold others up, so most of a dump's millions go unlisted.
    bool thins_statements;
    bool omits_fingerprints; // the caller has no use for them, so they are not worked out
    size_t finding_limit;    // for each file; 0 is the default
    struct LiveReview *live; // what the live/* rules question; may be NULL
    // Called, if set, on the caller's thread as the review goes through the reviewed files.
    void (*progress)(void *listener, size_t bytes_done, size_t bytes_in_all);
    void *listener;
} ReviewRequest;

// Lists the reviewed files in the request's order. The report borrows the request's paths and texts.
// Any number of threads may call these at once.
Report review(const ReviewRequest *request);
// The same report with statements and includes only.
Report split(const ReviewRequest *request);
// The same, with the tables and columns that each statement uses.
Report columns(const ReviewRequest *request);
