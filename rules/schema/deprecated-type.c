#include "rules/engine/definitions.h"

typedef struct {
    DialectSet dialects;
    const char *type, *replacement;
} Deprecation;

static const Deprecation deprecations[] = {
    {IN(TSQL), "text", "Use varchar(max)."},    {IN(TSQL), "ntext", "Use nvarchar(max)."},
    {IN(TSQL), "image", "Use varbinary(max)."}, {IN(ORACLE), "long", "Use CLOB."},
    {IN(ORACLE), "long raw", "Use BLOB."},
};

static const char *replacement_of(const RuleContext *cx, const ColumnType *type) {
    for (size_t i = 0; i < COUNT_OF(deprecations); i++) {
        if (dialect_in(cx, deprecations[i].dialects) && text_is(type->name, deprecations[i].type))
            return deprecations[i].replacement;
    }
    if (dialect_is(cx, POSTGRES) && type->family == FAMILY_TIME && type->with_time_zone)
        return "Use timestamptz, or time beside the name of a zone.";
    if (dialect_is(cx, MYSQL) && type->family == FAMILY_FLOAT && type->scale >= 0)
        return "Use DECIMAL(m,d), or FLOAT or DOUBLE with no digits.";
    return dialect_is(cx, MARIADB) && text_is(type->name, "year") && type->size == 2 ? "Use YEAR." : NULL;
}

// A collation's name starts with that of its character set.
static bool is_old_charset(Text name) {
    const char *end = name.length ? memchr(name.bytes, '_', name.length) : NULL;
    return text_is_one_of(end ? text_between(name.bytes, end) : name, "utf8 utf8mb3 ucs2");
}

static const Name *stated_charset(const ColumnDef *definition) {
    return definition->type && definition->type->charset ? definition->type->charset : definition->collation;
}

static bool is_national(const RuleContext *cx, const DataType *type) {
    Text written = source_text(cx, type->span);
    return text_starts_with(written, "national") || text_starts_with(written, "nchar") ||
           text_starts_with(written, "nvarchar");
}

static bool holds_text(const ColumnType *type) {
    return type->family == FAMILY_TEXT || type->family == FAMILY_ENUM;
}

static void report_charset(RuleContext *cx, Span span, const char *subject, Text charset) {
    report(cx, span, "%s has %.*s, which is deprecated and cannot hold every character", subject, TEXT_ARGS(charset))
        ->help = "Use utf8mb4.";
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (!definition->type || !describe_column(cx, definition, &column))
        return;
    // Without the old type, a restated column may well be unchanged.
    if (!column.is_new && !dialect_is(cx, POSTGRES) && (!column.old || !column.old->type.name.length))
        return;
    const char *replacement = column.type.user || keeps_its_type(&column) ? NULL : replacement_of(cx, &column.type);
    const Name *charset = dialect_is(cx, MYSQL) ? stated_charset(definition) : NULL;
    const Column *old = column.old;
    const bool had_charset =
        old && (is_old_charset(old->charset) || is_old_charset(old->collation) || is_old_charset(old->table->charset));
    if (replacement) {
        report(cx, definition->type->span, "%s is %.*s, which its vendor advises against", column_text(cx, &column),
               TEXT_ARGS(source_text(cx, definition->type->span)))
            ->help = replacement;
    } else if (charset && is_old_charset(charset->text) && !had_charset) {
        report_charset(cx, definition->span, column_text(cx, &column), charset->text);
    } else if (dialect_is(cx, MYSQL) && !charset && !had_charset && is_national(cx, definition->type)) {
        report_charset(cx, definition->span, column_text(cx, &column), TEXT("the national character set, utf8mb3"));
    }
}

// One finding for the table's default, however many columns take it.
static void check_table(RuleContext *cx, const CreateTable *stmt) {
    const Option *option = dialect_is(cx, MYSQL) ? find_option(stmt->options, "charset") : NULL;
    if (!option && dialect_is(cx, MYSQL))
        option = find_option(stmt->options, "collation");
    if (!option || !is_old_charset(option_word_value(cx, option)))
        return;
    for_each(const Node *, element, stmt->elements) {
        const ColumnDef *definition = as(ColumnDef, element);
        const ColumnType type = resolve_type(schema_of(cx), definition ? definition->type : NULL);
        if (definition && holds_text(&type) && !stated_charset(definition)) {
            report_charset(cx, option->span, name_text(cx, stmt->name), option_word_value(cx, option));
            return;
        }
    }
}

const Rule schema_deprecated_type = {
    .id = "schema/deprecated-type",
    .severity = SEVERITY_INFO,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A new column has a type or character set that its vendor advises against.",
    .help = "Use the type that replaces it.",
    .exempt = "Restating the unchanged type of a column.",
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE shift (id bigint PRIMARY KEY, starts_at timetz);",
                .good = "CREATE TABLE shift (id bigint PRIMARY KEY, starts_at timestamptz);"},
    .handlers = HANDLERS(ON(column_def, check_column), ON(create_table, check_table)),
};
