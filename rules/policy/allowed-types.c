#include "rules/engine/definitions.h"

// An item names a type by any of its synonyms, with or without a size.
static bool lists_type(RuleContext *cx, const char *option, const ColumnType *type) {
    for (size_t i = 0; i < option_item_count(cx, option); i++) {
        const char *item = option_item(cx, option, i), *size = strchrnul(item, '(');
        Name name = {.text = text_between(item, size)};
        const bool zoned = text_ends_with(name.text, " with time zone");
        if (zoned || text_ends_with(name.text, " without time zone"))
            name.text = text_between(item, strchrnul(item, ' '));
        const ColumnType listed = resolve_type(schema_of(cx), &(DataType){.name = &name, .with_time_zone = zoned});
        const int32_t stated = !*size                                    ? type->size
                               : text_starts_with(text_of(size), "(max") ? SIZE_MAXIMAL
                                                                         : (int32_t)strtol(size + 1, NULL, 10);
        if (text_equals_folded(listed.name, type->name) && listed.with_time_zone == type->with_time_zone &&
            stated == type->size && (!listed.self_fills || type->self_fills))
            return true;
    }
    return false;
}

static void check_column(RuleContext *cx, const ColumnDef *definition) {
    DefinedColumn column;
    if (definition->type && describe_column(cx, definition, &column) && !keeps_its_type(&column) &&
        lists_type(cx, "deny_columns", &column.type)) {
        report(cx, definition->type->span, "%s is %.*s, which the policy denies", column_text(cx, &column),
               TEXT_ARGS(source_text(cx, definition->type->span)));
    }
}

static void check_primary_key(RuleContext *cx, const TableConstraint *key) {
    for (size_t i = 0; i < key->columns.count && option_item_count(cx, "allow_primary_key"); i++) {
        const Column *column = key->columns.items[i];
        if (column->type.name.length && !lists_type(cx, "allow_primary_key", &column->type)) {
            report(cx, key->origin.span, "the primary key column %.*s is %.*s, which the policy does not allow",
                   TEXT_ARGS(column->name), TEXT_ARGS(column->type.name));
        }
    }
}

static void check_keys(RuleContext *cx, const Node *statement, const Table *table) {
    if (made_by_statement(cx, statement, table->primary_key))
        check_primary_key(cx, table->primary_key);
    for_each_made(const Index *, index, table->indexes, cx, statement) {
        const bool plain = !index->method.length || text_is_one_of(index->method, "clustered nonclustered");
        const bool allowed = option_lists(cx, "allow_index_methods", index->method) ||
                             (plain && option_lists(cx, "allow_index_methods", TEXT("btree")));
        if (!allowed && !index->constraint && !index->implicit && option_item_count(cx, "allow_index_methods"))
            report(cx, index->origin.span, "the policy does not allow the index method %.*s",
                   TEXT_ARGS(plain ? TEXT("btree") : index->method));
    }
}

ON_TABLE_DDL(check_keys)

static const RuleOption options[] = {
    {"deny_columns", OPTION_LIST, "", .summary = "Types that no new or retyped column may have."},
    {"allow_primary_key", OPTION_LIST, "", .summary = "If not empty, the types that a primary key's columns may have."},
    {"allow_index_methods", OPTION_LIST, "", .summary = "If not empty, the methods that an index may have."},
    {0},
};

const Rule policy_allowed_types = {
    .id = "policy/allowed-types",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A column has a denied type, or a primary key's type or an index's method is not an allowed one.",
    .help = "Use one that the policy allows. Synonyms count as one type.",
    .peers = "bytebase:COLUMN_TYPE_DISALLOW_LIST bytebase:INDEX_PK_TYPE_LIMIT "
             "bytebase:INDEX_PRIMARY_KEY_TYPE_ALLOWLIST bytebase:INDEX_TYPE_ALLOW_LIST",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE meter ADD reading float8;",
                .good = "ALTER TABLE meter ADD reading numeric;",
                .options = "{\"deny_columns\": [\"double precision\"]}"},
    .handlers = HANDLERS(ON(column_def, check_column), TABLE_DDL_HANDLERS),
};
