#include "rules/engine/definitions.h"

static bool is_number(const ColumnType *type) {
    return type->family == FAMILY_INTEGER || type->family == FAMILY_DECIMAL || type->family == FAMILY_FLOAT;
}

static bool is_shorter(int32_t child, int32_t parent) {
    return child >= 0 && (parent < 0 || child < parent);
}

static bool is_narrower(const ColumnType *child, const ColumnType *parent) {
    switch (child->family) {
    case FAMILY_INTEGER:
    case FAMILY_FLOAT: return child->bytes < parent->bytes;
    case FAMILY_DECIMAL:
        // Oracle's INTEGER is NUMBER(38), as wide as a key gets.
        if (parent->size < 0)
            return child->size >= 0 && child->size < 38;
        return child->size >= 0 &&
               (child->size - child->scale < parent->size - parent->scale || child->scale < parent->scale);
    case FAMILY_TEXT:
    case FAMILY_BINARY:
    case FAMILY_BITS: return is_shorter(child->size, parent->size);
    default: return false;
    }
}

// Of the pairs from different families, the engine takes only those that it can compare.
static bool is_mismatch(const RuleContext *cx, const ColumnType *child, const ColumnType *parent) {
    if (child->family == FAMILY_UNKNOWN || parent->family == FAMILY_UNKNOWN)
        return false;
    if (dialect_is(cx, SQLITE))
        return child->family != parent->family;
    if (child->family == parent->family)
        return is_narrower(child, parent);
    if (dialect_is(cx, ORACLE))
        return false;
    const bool dates = (child->family == FAMILY_DATE && parent->family == FAMILY_TIMESTAMP) ||
                       (child->family == FAMILY_TIMESTAMP && parent->family == FAMILY_DATE);
    return dates || (is_number(child) && is_number(parent) && child->family < parent->family);
}

static const char *type_text(RuleContext *cx, const ColumnType *type) {
    const bool sized = type->size >= 0 && type->family != FAMILY_INTEGER;
    return arena_format(change_arena(cx), sized ? "%.*s(%d)" : "%.*s", TEXT_ARGS(type->name), type->size);
}

static void note_keys(RuleContext *cx, const Node *statement, const Table *table) {
    for_each_made(const TableConstraint *, key, table->constraints, cx, statement) {
        if (key->referenced && key->referenced_columns.count == key->columns.count)
            suspect(cx, key->origin.span, key, "the key's types differ");
    }
}

ON_TABLE_DDL(note_keys)

// A later statement of the change may still widen the column.
static void settle_keys(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const TableConstraint *key = suspicion->subject;
        withdraw(suspicion);
        // In SQLite the key passes to a later table of its parent's name, which may lack the columns.
        if (key->dropped || key->table->dropped || key->referenced_columns.count != key->columns.count)
            continue;
        for (size_t i = 0; i < key->columns.count && suspicion->withdrawn; i++) {
            const Column *child = key->columns.items[i], *parent = key->referenced_columns.items[i];
            if (!is_mismatch(cx, &child->type, &parent->type))
                continue;
            suspicion->withdrawn = false;
            suspicion->finding.message = arena_format(
                change_arena(cx), "%.*s.%.*s is %s but references %.*s.%.*s, which is %s, so some keys will not fit",
                TEXT_ARGS(key->table->name), TEXT_ARGS(child->name), type_text(cx, &child->type),
                TEXT_ARGS(key->referenced->name), TEXT_ARGS(parent->name), type_text(cx, &parent->type));
        }
    }
}

const Rule schema_foreign_key_type_mismatch = {
    .id = "schema/foreign-key-type-mismatch",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(ORACLE) | IN(SQLITE),
    .summary = "A foreign key column is narrower than the column that it references, or of another kind of type.",
    .help = "Give the column the type of the key that it references.",
    .exempt =
        "Synonyms of one type, wider child columns, SQLite types of equal affinity, and pairs that the engine rejects.",
    .example = {DIALECT_POSTGRES,
                .bad = "CREATE TABLE card (id bigint PRIMARY KEY, account_id integer REFERENCES account);",
                .good = "CREATE TABLE card (id bigint PRIMARY KEY, account_id bigint REFERENCES account);",
                .schema = "CREATE TABLE account (id bigint PRIMARY KEY);"},
    .handlers = HANDLERS(TABLE_DDL_HANDLERS, ON(end_of_change, settle_keys)),
};
