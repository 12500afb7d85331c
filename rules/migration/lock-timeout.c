#include "rules/engine/safe_steps.h"
#include "rules/engine/tables.h"
#include "rules/engine/time_limits.h"

#include <inttypes.h>

typedef struct {
    TimeLimit limit;
    bool reported;
} State;

static bool is_mysql_family(const RuleContext *cx) {
    return dialect_in(cx, IN(MYSQL) | IN(MARIADB));
}

static const char *setting_name(const RuleContext *cx) {
    return is_mysql_family(cx) ? "lock_wait_timeout" : "lock_timeout";
}

static void note_statement(RuleContext *cx, const Node *stmt) {
    follow_statement(cx, &rule_state(cx, State)->limit, setting_name(cx), stmt);
}

static void note_call(RuleContext *cx, const Call *call) {
    follow_call(cx, &rule_state(cx, State)->limit, setting_name(cx), call);
}

static NodeList clauses_of(const Node *stmt) {
    switch (stmt->kind) {
    case NODE_AlterTable: return ((const AlterTable *)stmt)->actions;
    case NODE_CreateIndex: return ((const CreateIndex *)stmt)->options;
    case NODE_Drop: return ((const Drop *)stmt)->options;
    case NODE_Truncate: return ((const Truncate *)stmt)->options;
    case NODE_Command: return ((const Command *)stmt)->parts;
    default: return (NodeList){0};
    }
}

// The statement's own WAIT or NOWAIT comes before the session's setting.
static Duration wait_limit(RuleContext *cx, const Node *stmt) {
    // The tree of RENAME TABLE has no clauses.
    Span word = as(Rename, stmt) ? locate_word(cx, stmt->span, "wait") : (Span){0};
    if (word.end || (as(Rename, stmt) && locate_word(cx, stmt->span, "nowait").end))
        return (Duration){true, word.end ? strtod(file_text(cx).bytes + word.end, NULL) : 0};
    const Option *wait = find_option(clauses_of(stmt), "wait");
    if (wait)
        return (Duration){true, strtod(arena_copy(statement_arena(cx), wait->text).bytes, NULL)};
    return find_option(clauses_of(stmt), "nowait") ? (Duration){true, 0}
                                                   : limit_in_force(cx, &rule_state(cx, State)->limit);
}

// In MySQL even online DDL needs the exclusive metadata lock for a moment.
static const Effect *first_blocking(RuleContext *cx, const Impact *impact) {
    for_each(const Effect *, effect, impact->effects) {
        if (effect->in_use && (is_mysql_family(cx) || blocks_writes(effect->lock)) &&
            effect->lock > held_lock(cx, effect))
            return effect;
    }
    return NULL;
}

static void check_wait(RuleContext *cx, const Node *stmt, const char *table) {
    Duration limit = wait_limit(cx, stmt);
    int64_t most = option_number(cx, "max_seconds");
    if (limit.is_set && limit.seconds <= (double)most)
        return;
    rule_state(cx, State)->reported = true;
    const char *how_long =
        limit.is_set
            ? arena_format(statement_arena(cx), "for %g seconds, above the %" PRId64 " allowed", limit.seconds, most)
            : "without limit";
    report(cx, stmt->span, "this may wait for its lock on %s %s, while other sessions queue behind it", table, how_long)
        ->help = dialect_is(cx, POSTGRES)
                     ? "Begin with SET lock_timeout = '5s', and retry the migration if it times out."
                 : dialect_is(cx, TSQL)
                     ? "Begin with SET LOCK_TIMEOUT 5000, and retry the migration if it times out."
                     : "Begin with SET SESSION lock_wait_timeout = 5, and retry the migration if it times out.";
}

static bool is_watching(RuleContext *cx) {
    return !rule_state(cx, State)->reported && runs_now(cx) && !option_flag(cx, "set_by_runner");
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    const Drop *drop = as(Drop, impact->statement);
    const Effect *effect =
        is_watching(cx) && !impact->everyday && !(drop && drop->temporary) ? first_blocking(cx, impact) : NULL;
    if (effect)
        check_wait(cx, impact->statement, table_text(cx, effect));
}

// MySQL's LOCK TABLES has no algorithm, and so no impact.
static void check_lock_tables(RuleContext *cx, const Command *stmt) {
    if (!is_mysql_family(cx) || !text_is(stmt->label, "lock-table"))
        return;
    for_each(const Option *, part, stmt->parts) {
        const Name *table = part->kind == NODE_Option && text_is(part->label, "table") ? as(Name, part->value) : NULL;
        if (table && is_watching(cx) && !is_new_or_temporary(cx, table))
            check_wait(cx, (const Node *)stmt, name_text(cx, table));
    }
}

static const RuleOption options[] = {
    {"max_seconds", OPTION_NUMBER, "10", .summary = "The longest wait to allow."},
    {"set_by_runner", OPTION_FLAG, "false",
     .summary = "What runs the migrations sets the limit, so nothing is reported."},
    {0},
};

const Rule migration_lock_timeout = {
    .id = "migration/lock-timeout",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(TSQL),
    .summary = "A statement waits for a blocking lock with no limit, or too long a one.",
    .help = "Limit the wait for locks at the start of the file, and retry the migration if it times out.",
    .exempt = "Tables created in the same change. A file gets one finding.",
    .peers = "squawk:require-lock-timeout squawk:require-timeout-settings eugene:E9 pgls:lockTimeoutWarning",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ADD COLUMN note text;",
                .good = "SET lock_timeout = '5s';\nALTER TABLE invoice ADD COLUMN note text;"},
    .handlers = HANDLERS(ON(statement, note_statement), ON(call, note_call), ON(command, check_lock_tables),
                         ON(impact, check_impact)),
};
