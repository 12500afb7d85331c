#include "rules/analysis/queries/clauses.h"
#include "rules/analysis/queries/sameness.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

// PostgreSQL allows an index this many parts. Longer targets, and tables with more indexes, are left alone, so that
// matching stays cheap.
enum { MOST_KEYS = 32, MOST_INDEXES = 256 };

// A conflict target, with each key in its bare spelling.
typedef struct {
    Text keys[MOST_KEYS];
    size_t count;
} Target;

static bool is_row_id(const RuleContext *cx, const Name *column) {
    return dialect_is(cx, SQLITE) && column && text_is_one_of(column->text, "rowid oid _rowid_");
}

// False where the target cannot be judged. A column that the table lacks is another rule's finding.
static bool read_target(RuleContext *cx, const Table *table, const OnConflict *conflict, Target *target) {
    for_each(const IndexKey *, key, conflict->keys) {
        if (key->kind != NODE_IndexKey || target->count == MOST_KEYS ||
            (key->column && !find_column(schema_of(cx), table, key->column)))
            return false;
        Text sql = key->column ? key->column->text : source_text(cx, key->expression->span);
        target->keys[target->count++] = bare_spelling(statement_arena(cx), sql);
    }
    return target->count > 0;
}

// The order of the keys does not matter, nor does a repeated one.
static bool has_keys_of(RuleContext *cx, const Target *target, const Index *index) {
    uint64_t matched = 0;
    for (const IndexPart *part = index->parts; part < index->parts + index->part_count; part++) {
        Text spelling = bare_spelling(statement_arena(cx), part->column ? part->column->name : part->expression);
        uint64_t matches = 0;
        for (size_t i = 0; i < target->count; i++)
            matches |= (uint64_t)text_equals(target->keys[i], spelling) << i;
        if (!matches)
            return false;
        matched |= matches;
    }
    return matched == (UINT64_C(1) << target->count) - 1;
}

static bool is_named_in(void *predicate, const Node *part) {
    const ColumnRef *reference = as(ColumnRef, part);
    const Text *sql = predicate;
    Text name = reference ? reference->name->text : TEXT("");
    for (size_t i = 0; reference && i + name.length <= sql->length; i++) {
        if (text_equals_folded((Text){sql->bytes + i, name.length}, name))
            return true;
    }
    return false;
}

// Whether each is one test of the same column, and they are a = 'x' and a = 'y', or IS NULL and IS NOT NULL.
static bool contradicts(RuleContext *cx, const Node *condition, Text predicate) {
    const Test *test = as(Test, condition);
    const Comparison *comparison = as(Comparison, condition);
    const ColumnRef *column = as(ColumnRef, test ? test->operand : comparison ? comparison->left : NULL);
    if (!column)
        return false;
    Arena *arena = statement_arena(cx);
    Text name = bare_spelling(arena, column->name->text), wanted = bare_spelling(arena, predicate);
    if (wanted.length <= name.length || memcmp(wanted.bytes, name.bytes, name.length) != 0)
        return false;
    Text rest = {wanted.bytes + name.length, wanted.length - name.length};
    if (test)
        return test->test == TEST_NULL && text_is(rest, test->negated ? "isnull" : "isnotnull");
    bool is_one_string = rest.length > 2 && text_starts_with(rest, "='") &&
                         memchr(rest.bytes + 2, '\'', rest.length - 2) == rest.bytes + rest.length - 1;
    return is_one_string && comparison->op == OP_EQUAL && as(Literal, comparison->right) &&
           !text_equals(wanted, bare_spelling(arena, source_text(cx, condition->span)));
}

// The engine proves implications that spelling does not show, so a condition on the same column is taken to do.
static bool may_imply_predicate(RuleContext *cx, const OnConflict *conflict, const Index *index) {
    Text predicate = index->predicate;
    return !predicate.length || (first_part(conflict->key_where, OWN_LEVEL, is_named_in, &predicate) &&
                                 !contradicts(cx, conflict->key_where, predicate));
}

static void check_conflict(RuleContext *cx, const Table *table, const OnConflict *conflict) {
    Target target = {.count = 0};
    const Index *partial = NULL;
    if (conflict->constraint && !conflict->constraint->placeholder &&
        !find_constraint(schema_of(cx), table, conflict->constraint))
        report(cx, conflict->span, "%.*s has no constraint %s, so the INSERT fails", TEXT_ARGS(table->name),
               name_text(cx, conflict->constraint))
            ->help = "Name the key's columns: ON CONFLICT (...). A unique index is no constraint.";
    if (table->indexes.count > MOST_INDEXES || !read_target(cx, table, conflict, &target))
        return;
    for_each(const Index *, index, table->indexes) {
        if (!index->unique || !has_keys_of(cx, &target, index))
            continue;
        if (may_imply_predicate(cx, conflict, index))
            return;
        partial = index;
    }
    Text keys = source_text(cx, (Span){conflict->keys.first->span.start, conflict->keys.last->span.end});
    if (partial) {
        report(cx, conflict->span,
               "the unique index %.*s is partial and ON CONFLICT (%.*s) lacks its WHERE, so the INSERT fails",
               TEXT_ARGS(partial->name), TEXT_ARGS(keys))
            ->help = "Repeat the index's condition: ON CONFLICT (...) WHERE ... DO ...";
    } else {
        report(cx, conflict->span, "no unique index of %.*s is on exactly (%.*s), so the INSERT fails",
               TEXT_ARGS(table->name), TEXT_ARGS(keys));
    }
}

static bool can_conflict(const RuleContext *cx, const Table *table, const Insert *stmt) {
    for_each(const Index *, index, table->indexes) {
        if (index->unique)
            return true;
    }
    // MySQL's SERIAL implies a unique key.
    for_each(const Column *, column, table->columns) {
        if (column->type.self_fills)
            return true;
    }
    for_each(const Node *, column, stmt->columns) {
        if (is_row_id(cx, assigned_column(column)))
            return true;
    }
    return false;
}

static void check_insert(RuleContext *cx, const Table *table, const Insert *stmt) {
    for_each(const OnConflict *, conflict, stmt->conflicts)
        check_conflict(cx, table, conflict);
    bool on_any_key = stmt->replace || (stmt->conflicts.first && dialect_in(cx, IN(MYSQL) | IN(MARIADB)));
    if (on_any_key && !can_conflict(cx, table, stmt)) {
        report(cx, stmt->replace ? stmt->target->span : stmt->conflicts.first->span,
               "%.*s has no unique key, so %s only ever inserts", TEXT_ARGS(table->name),
               stmt->replace ? "REPLACE" : "ON DUPLICATE KEY UPDATE")
            ->help = "Give the table a primary key or a unique index on the columns that identify a row.";
    }
}

static void check_statement(RuleContext *cx, const Resolution *names) {
    for (const Source *source = names->sources; source; source = source->next_in_statement) {
        const Insert *stmt = source->target ? as(Insert, source->scope->node) : NULL;
        const Table *table = source->table;
        if (stmt && table && table->kind == OBJECT_TABLE && !table->partition_of && knows_keys(names->schema, table))
            check_insert(cx, table, stmt);
    }
}

const Rule dml_upsert_without_key = {
    .id = "dml/upsert-without-key",
    .severity = SEVERITY_ERROR,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(SQLITE),
    .summary = "An upsert has no unique key to conflict on.",
    .help = "Name the columns of a unique index, or create one on these columns first.",
    .exempt = "ON CONFLICT without a target, and tables whose indexes are not fully known.",
    .example = {DIALECT_POSTGRES, .schema = "CREATE TABLE currency (code text PRIMARY KEY, title text);",
                .bad = "INSERT INTO currency (code, title) VALUES ('EUR', 'Euro') ON CONFLICT (title) DO NOTHING;",
                .good = "INSERT INTO currency (code, title) VALUES ('EUR', 'Euro') ON CONFLICT (code) DO NOTHING;"},
    .handlers = HANDLERS(ON(resolved, check_statement)),
};
