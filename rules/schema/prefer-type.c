#include "rules/engine/definitions.h"

typedef struct {
    const char *name, *drawback, *help;
} Preference;

static Preference weaker_choice(const RuleContext *cx, const ColumnType *type) {
    const bool postgres = dialect_is(cx, POSTGRES);
    if (postgres && type->self_fills && version_at_least(cx, ENGINE_VERSION(10, 0, 0)))
        return (Preference){"identity", "is serial, whose sequence has its own privileges and lifetime",
                            "Use GENERATED ALWAYS AS IDENTITY."};
    // MySQL has no such type, and Oracle's DATE is no timestamp by name.
    if (type->family == FAMILY_TIMESTAMP && !type->with_time_zone && !dialect_in(cx, IN(MYSQL) | IN(MARIADB)))
        return (Preference){"timestamptz", "has no time zone, so its values name no moment",
                            dialect_is(cx, TSQL) ? "Use datetimeoffset." : "Use timestamp with time zone."};
    if (postgres && text_is(type->name, "varchar") && type->size >= 0)
        return (Preference){"text", "has a length that only a rewrite or a lock can change",
                            "Use text, with a CHECK on its length if need be."};
    if (text_is_one_of(type->name, "char nchar bpchar"))
        return (Preference){"varying-char", "is padded with blanks", "Use a type of varying length."};
    if (postgres && text_is(type->name, "json"))
        return (Preference){"jsonb", "is json, which has no equality and no index", "Use jsonb."};
    return (Preference){0};
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (!describe_column(cx, definition, &column) || column.type.user || keeps_its_type(&column) ||
        follows_referenced_key(cx, &column))
        return;
    // PostgreSQL's "char" is a single byte.
    if (dialect_is(cx, POSTGRES) && text_is(column.type.name, "char") && definition->type->name->quoted)
        return;
    const Preference preference = weaker_choice(cx, &column.type);
    if (preference.name && option_lists(cx, "prefer", text_of(preference.name)))
        report(cx, definition->type->span, "%s %s", column_text(cx, &column), preference.drawback)->help =
            preference.help;
}

static const RuleOption options[] = {
    {"prefer", OPTION_LIST, "identity timestamptz text varying-char jsonb", .summary = "The preferences that hold.",
     .choices = "identity timestamptz text varying-char jsonb"},
    {0},
};

const Rule schema_prefer_type = {
    .id = "schema/prefer-type",
    .severity = SEVERITY_INFO,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A new column has the weaker of two equivalent types.",
    .help = "Use the preferred type.",
    .exempt = "Columns that match the key which they reference.",
    .peers = "squawk:prefer-identity squawk:prefer-timestamptz squawk:prefer-timestamp-tz squawk:prefer-text-field "
             "squawk:ban-char-field eugene:E3 strong_migrations:add_column_json pgls:preferIdentity "
             "pgls:preferTimestamptz pgls:preferTextField pgls:banCharField pgls:preferJsonb",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE hook (id uuid PRIMARY KEY, payload json);",
                .good = "CREATE TABLE hook (id uuid PRIMARY KEY, payload jsonb);"},
    .handlers = HANDLERS(ON(column_def, check_column)),
};
