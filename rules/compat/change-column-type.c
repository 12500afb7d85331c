#include "rules/engine/definitions.h"
#include "rules/engine/entities.h"

static const char *const consequences[] = {
    [LOSES_NOTHING] = "clients that expect the old type may break",
    [LOSES_LENGTH] = "longer values no longer fit",
    [LOSES_RANGE] = "values outside the new range no longer fit",
    [LOSES_PRECISION] = "stored values are rounded",
    [LOSES_SIGN] = "negative values no longer fit",
    [LOSES_TIME_OF_DAY] = "the time of day is lost",
    [LOSES_TIME_ZONE] = "the time zone is lost",
    [LOSES_CHARACTERS] = "some characters no longer fit",
    [LOSES_KIND] = "stored values may not convert, and clients expect the old kind",
};

static bool is_mysql_family(const RuleContext *cx) {
    return dialect_in(cx, IN(MYSQL) | IN(MARIADB));
}

static bool is_new(const RuleContext *cx, const Column *column) {
    return made_in_change(schema_of(cx), column) || column->table->temporary;
}

static void check_unknown_column(RuleContext *cx, const AlterColumn *action, const ColumnType *type) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    // Where a column is restated whole, its type may be what it was.
    if (!stmt || option_flag(cx, "only_lossy") || action->change != COLUMN_SET_TYPE ||
        is_new_or_temporary(cx, stmt->table->name))
        return;
    report(cx, action->span, "%s.%.*s becomes %s: %s", name_text(cx, stmt->table->name), TEXT_ARGS(action->name->text),
           column_type_text(cx, type), consequences[LOSES_NOTHING]);
}

static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    const ColumnDef *definition = action->definition;
    if (!definition || !definition->type || in_down_migration(cx))
        return;
    const Column *old = altered_column(cx, action);
    ColumnType type = resolve_type(schema_of(cx), definition->type);
    if (!old) {
        check_unknown_column(cx, action, &type);
        return;
    }
    if (is_new(cx, old))
        return;
    TypeLoss loss = type_loss(schema_of(cx), &old->type, &type);
    if (loss == LOSES_CHARACTERS && definition->collation && text_ends_with(definition->collation->text, "_utf8"))
        loss = LOSES_NOTHING;
    if (loss || (!option_flag(cx, "only_lossy") && !same_type(&old->type, &type))) {
        report(cx, action->span, "%.*s.%.*s goes from %s to %s: %s", TEXT_ARGS(old->table->name), TEXT_ARGS(old->name),
               column_type_text(cx, &old->type), column_type_text(cx, &type), consequences[loss]);
    } else if (is_mysql_family(cx) && type.family == FAMILY_TEXT && old->type.family == FAMILY_TEXT) {
        TextEncoding from = column_encoding(old), to = restated_encoding(cx, old, definition);
        if (loses_characters(from, to)) {
            report(cx, action->span, "%.*s.%.*s goes from %.*s to %.*s: %s", TEXT_ARGS(old->table->name),
                   TEXT_ARGS(old->name), TEXT_ARGS(from.charset), TEXT_ARGS(to.charset),
                   consequences[LOSES_CHARACTERS]);
        }
    }
}

static void check_conversion(RuleContext *cx, const AlterTable *stmt) {
    const Option *conversion = is_mysql_family(cx) ? find_option(stmt->actions, "convert") : NULL;
    const Option *charset = conversion ? find_option(conversion->parts, "charset") : NULL;
    const Table *table = charset ? find_table(schema_of(cx), stmt->table->name) : NULL;
    // MySQL allows no wider one.
    enum { WIDEST_TABLE = 4096 };
    if (!table || in_down_migration(cx) || table->columns.count > WIDEST_TABLE)
        return;
    TextEncoding to = text_encoding(option_word_value(cx, charset), TEXT(""));
    for_each(const Column *, column, table->columns) {
        if (column->type.family == FAMILY_TEXT && !is_new(cx, column) &&
            loses_characters(column_encoding(column), to)) {
            report(cx, conversion->span, "the text of %.*s goes from %.*s to %.*s: %s", TEXT_ARGS(table->name),
                   TEXT_ARGS(column_encoding(column).charset), TEXT_ARGS(to.charset), consequences[LOSES_CHARACTERS]);
            return;
        }
    }
}

static const RuleOption options[] = {
    {"only_lossy", OPTION_FLAG, "true", .summary = "Whether a type that holds every old value is left alone."},
    {0},
};

const Rule compat_change_column_type = {
    .id = "compat/change-column-type",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A column moves to a type that cannot hold every old value.",
    .help = "Add a column of the new type, fill it, move the clients over, and then drop the old one. Or first check "
            "that every stored value fits, and that no writer sends others.",
    .exempt = "Columns created in the same change, other spellings of the same type, and down migrations.",
    .peers = "bytebase:COLUMN_DISALLOW_CHANGE_TYPE bytebase:SCHEMA_BACKWARD_COMPATIBILITY squawk:changing-column-type "
             "strong_migrations:change_column pgls:changingColumnType",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE customer ALTER COLUMN name TYPE varchar(40);",
                .good = "ALTER TABLE customer ALTER COLUMN name TYPE varchar(200);",
                .schema = "CREATE TABLE customer (id bigint PRIMARY KEY, name varchar(100));"},
    .handlers = HANDLERS(ON(alter_column, check_alter_column), ON(alter_table, check_conversion)),
};
