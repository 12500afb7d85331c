#include "rules/engine/definitions.h"

static bool reaches(const RuleContext *cx, EngineVersion mysql, EngineVersion mariadb) {
    return version_at_least(cx, dialect_is(cx, MYSQL) ? mysql : mariadb);
}

static Text engine_of(RuleContext *cx) {
    const CreateTable *create = enclosing(cx, CreateTable);
    const AlterTable *alter = enclosing(cx, AlterTable);
    if (!create && !alter)
        return TEXT("");
    void **known = statement_slot(cx, create ? (const void *)create : alter, TEXT("engine"));
    if (!*known) {
        const Option *option = find_option(create ? create->options : alter->actions, "engine");
        const Table *table = alter ? find_table(schema_of(cx), alter->table->name) : NULL;
        Text *engine = *known = arena_new(statement_arena(cx), Text);
        *engine = option  ? option_word_value(cx, option)
                  : table ? table->engine
                          : session_setting(schema_of(cx), "default_storage_engine");
    }
    return *(const Text *)*known;
}

// With no version set, MySQL is taken for its long-term release, 8.4, as that is where this bites.
static bool ignores_inline_references(const RuleContext *cx) {
    return (dialect_is(cx, MYSQL) && !parse_options(cx)->version) ||
           !reaches(cx, ENGINE_VERSION(9, 0, 0), ENGINE_VERSION(10, 5, 0));
}

static bool has_key_on(const Table *table, Text column_name, const Schema *schema, Span inline_span) {
    const Column *column = find_column_named(schema, table, column_name);
    for (const Link *user = column ? column->users.first : NULL; user; user = user->next) {
        const TableConstraint *key = user->target;
        if (key->kind == OBJECT_CONSTRAINT && key->form == CONSTRAINT_FOREIGN_KEY && !key->dropped &&
            key->origin.span.start != inline_span.start)
            return true;
    }
    return false;
}

typedef struct {
    Name table;
    Text column;
} InlineKey;

static void suspect_inline_key(RuleContext *cx, const Constraint *constraint, const ColumnDef *column) {
    const CreateTable *create = enclosing(cx, CreateTable);
    const AlterTable *alter = enclosing(cx, AlterTable);
    if (!create && !alter)
        return;
    InlineKey *key = arena_new(change_arena(cx), InlineKey);
    key->table = *copy_name(change_arena(cx), create ? create->name : alter->table->name);
    key->column = arena_copy(change_arena(cx), column->name->text);
    suspect(cx, constraint->span, key, "%s ignores REFERENCES on a column, so %.*s gets no foreign key",
            dialect_is(cx, MYSQL) ? "MySQL before 9" : "MariaDB before 10.5", TEXT_ARGS(key->column))
        ->finding.help = "Write FOREIGN KEY (column) REFERENCES ... as an element of the table.";
}

static void check_constraint(RuleContext *cx, const Constraint *constraint) {
    const ColumnDef *column = as(ColumnDef, ancestor(cx, 1));
    if (constraint->form == CONSTRAINT_CHECK && !reaches(cx, ENGINE_VERSION(8, 0, 16), ENGINE_VERSION(10, 2, 1))) {
        report(cx, constraint->span, "this release ignores CHECK, so the condition is not enforced")->help =
            "Enforce it in a trigger, or upgrade to MySQL 8.0.16 or later.";
    } else if (constraint->form != CONSTRAINT_FOREIGN_KEY) {
        return;
    } else if (text_is_one_of(engine_of(cx), "myisam memory heap csv archive aria merge mrg_myisam blackhole")) {
        report(cx, constraint->span, "the %.*s engine ignores foreign keys, so this one is not enforced",
               TEXT_ARGS(engine_of(cx)))
            ->help = "Use ENGINE = InnoDB.";
    } else if (column && ignores_inline_references(cx)) {
        suspect_inline_key(cx, constraint, column);
    }
}

static void check_key(RuleContext *cx, const IndexKey *key) {
    if (key->descending && key->column && !reaches(cx, ENGINE_VERSION(8, 0, 0), ENGINE_VERSION(10, 8, 0))) {
        report(cx, key->span, "this release ignores DESC in an index, so %s is kept in ascending order",
               name_text(cx, key->column))
            ->help = "Leave DESC out, or upgrade to MySQL 8 or MariaDB 10.8.";
    }
}

static void excuse_declared_keys(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const InlineKey *key = suspicion->subject;
        if (has_key_on(find_table(schema_of(cx), &key->table), key->column, schema_of(cx), suspicion->finding.span))
            withdraw(suspicion);
    }
}

static const RuleOption options[] = {
    {"unenforced_keys", OPTION_FLAG, "false",
     .summary = "Reserved for Snowflake, which enforces no keys. It has no effect."},
    {0},
};

const Rule schema_ignored_clause = {
    .id = "schema/ignored-clause",
    .severity = SEVERITY_WARNING,
    .dialects = IN(MYSQL) | IN(MARIADB),
    .summary = "The target version accepts a clause and then does nothing with it.",
    .help = "Write the form that this version enforces.",
    .exempt = "An inline REFERENCES whose column also gets a FOREIGN KEY in the same change.",
    .peers = "atlas:MY102",
    .options = options,
    .example =
        {DIALECT_MYSQL, .bad = "CREATE TABLE player (id int PRIMARY KEY, team_id int REFERENCES team (id));",
         .good = "CREATE TABLE player (id int PRIMARY KEY, team_id int, FOREIGN KEY (team_id) REFERENCES team (id));",
         .engine_version = "8.4"},
    .handlers =
        HANDLERS(ON(constraint, check_constraint), ON(end_of_change, excuse_declared_keys), ON(index_key, check_key)),
};
