#include "rules/engine/definitions.h"

// What the option `types` calls the type; NULL if it is not a large one.
static const char *large_kind(const RuleContext *cx, const ColumnType *type) {
    if (!type->large || type->array_dimensions)
        return NULL;
    if (type->size == SIZE_MAXIMAL)
        return "max";
    if (type->family == FAMILY_BINARY)
        return dialect_is(cx, POSTGRES) ? "bytea" : "blob";
    if (type->family == FAMILY_TEXT)
        return dialect_is(cx, POSTGRES) ? NULL : "text";
    return type->family == FAMILY_JSON ? "json" : NULL;
}

static void check_indexes(RuleContext *cx, const Node *statement, const Table *table) {
    for_each_made(const Index *, index, table->indexes, cx, statement) {
        if (index->method.length && !text_is_one_of(index->method, "btree clustered nonclustered"))
            continue;
        for (size_t i = 0; i < index->part_count; i++) {
            const Column *column = index->parts[i].column;
            const char *kind = column ? large_kind(cx, &column->type) : NULL;
            if (kind && option_lists(cx, "types", text_of(kind))) {
                report(cx, index->origin.span,
                       "the index has %.*s.%.*s, of type %.*s, in its key, so it is bulky or fails on long values",
                       TEXT_ARGS(table->name), TEXT_ARGS(column->name), TEXT_ARGS(column->type.name));
                break;
            }
        }
    }
}

ON_TABLE_DDL(check_indexes)

static const RuleOption options[] = {
    {"types", OPTION_LIST, "blob text json bytea max", .summary = "The kinds of type that count.",
     .choices = "blob text json bytea max"},
    {0},
};

const Rule schema_index_on_large_type = {
    .id = "schema/index-on-large-type",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(TSQL),
    .summary = "An ordinary index has a large-object column in its key.",
    .help = "Index a hash or a short part of the value, or use a method that is made for the type.",
    .exempt = "Full-text, GIN, GiST and hash indexes, included columns, and PostgreSQL's text.",
    .peers = "bytebase:INDEX_TYPE_NO_BLOB",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE INDEX ON upload (content);",
                .good = "CREATE INDEX ON upload (md5(content));",
                .schema = "CREATE TABLE upload (id bigint PRIMARY KEY, content bytea);"},
    .handlers = HANDLERS(TABLE_DDL_HANDLERS),
};
