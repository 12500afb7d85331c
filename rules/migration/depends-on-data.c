#include "rules/analysis/schema/keys.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/definitions.h"
#include "rules/engine/entities.h"

static bool may_have_rows(const RuleContext *cx, const Table *table) {
    const Schema *schema = schema_of(cx);
    return table && !table->temporary && !made_in_change(schema, table) && !emptied_in_change(schema, table);
}

// ---- Backfills

static void note_filled(RuleContext *cx, const Node *target, const Name *column) {
    if (table_name(target) && column) {
        note_name(cx, NULL,
                  text_of(arena_format(statement_arena(cx), "%.*s.%.*s", TEXT_ARGS(table_name(target)->text),
                                       TEXT_ARGS(column->text))));
    }
}

static bool was_filled(RuleContext *cx, const Table *table, Text column) {
    return is_noted(cx, NULL,
                    text_of(arena_format(statement_arena(cx), "%.*s.%.*s", TEXT_ARGS(table->name), TEXT_ARGS(column))));
}

static bool is_table(void *unused, const Node *source) {
    (void)unused;
    return source->kind == NODE_TableRef;
}

static const Node *written_table(RuleContext *cx, NodeList targets, NodeList from, const Name *qualifier) {
    const Node *target = qualifier ? find_source(cx, targets, qualifier) : NULL;
    target = target ? target : first_source(targets, is_table, NULL);
    const Node *aliased = table_name(target) ? find_source(cx, from, table_name(target)) : NULL;
    return aliased ? aliased : target;
}

static void note_update(RuleContext *cx, const Update *stmt) {
    for_each(const Assignment *, assignment, stmt->assignments) {
        const Row *row = as(Row, assignment->target);
        for (const Node *target = row ? row->items.first : assignment->target; target;
             target = row ? target->next : NULL) {
            const Name *column = assigned_column(target);
            if (column && !is_null_literal(assignment->value))
                note_filled(cx, written_table(cx, stmt->targets, stmt->from, column->qualifier), column);
        }
    }
}

static void note_delete(RuleContext *cx, const Delete *stmt) {
    const Test *test = as(Test, stmt->where);
    if (test && test->test == TEST_NULL && !test->negated)
        note_filled(cx, written_table(cx, stmt->targets, stmt->from, NULL), assigned_column(test->operand));
}

// ---- NOT NULL

static void check_not_null(RuleContext *cx, Span span, const Name *name) {
    const Schema *schema = schema_of(cx);
    const AlterTable *stmt = enclosing(cx, AlterTable);
    const Table *table = stmt && stmt->object == OBJECT_TABLE ? find_table(schema, stmt->table->name) : NULL;
    const Column *column = find_column(schema, table, name);
    if (!name || !may_have_rows(cx, table) || !option_lists(cx, "kinds", TEXT("not-null")) ||
        was_filled(cx, table, name->text))
        return;
    if (column && (column->not_null || is_proven_not_null(column) ||
                   (made_in_change(schema, column) && column->default_value.length)))
        return;
    report(cx, span,
           "making %.*s.%.*s NOT NULL fails if a stored row has no value, and then refuses writers that give none",
           TEXT_ARGS(table->name), TEXT_ARGS(name->text))
        ->help = "Release writers that always give a value, and fill the old rows, before this statement.";
}

static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    const Column *column =
        stmt ? find_column(schema_of(cx), find_table(schema_of(cx), stmt->table->name), action->name) : NULL;
    // A restated column that is not known may well have been NOT NULL.
    bool states_it = action->definition && column_constraint(action->definition, CONSTRAINT_NOT_NULL) &&
                     (action->change == COLUMN_AMEND || (column && !column->assumed));
    if (action->change == COLUMN_SET_NOT_NULL || states_it)
        check_not_null(cx, action->span, action->name);
}

static void check_constraint(RuleContext *cx, const Constraint *node) {
    const IndexKey *key = as(IndexKey, node->keys.first);
    if (node->form == CONSTRAINT_NOT_NULL && key)
        check_not_null(cx, node->span, key->column);
}

// ---- Keys and checks

static bool is_new(const RuleContext *cx, const Column *column) {
    return column && made_in_change(schema_of(cx), column);
}

static bool is_all_null(RuleContext *cx, const Column *column) {
    return is_new(cx, column) && !column->not_null && !column->default_value.length && !column->generated_as.length &&
           !was_filled(cx, column->table, column->name);
}

static bool index_may_fail(RuleContext *cx, const Index *index) {
    size_t null_parts = 0;
    for (size_t i = 0; i < index->part_count; i++) {
        const Column *column = index->parts[i].column;
        if (is_new(cx, column) && column->identity)
            return false;
        null_parts += is_all_null(cx, column);
    }
    // Oracle leaves a row out only if its whole key is NULL.
    bool nulls_pass =
        index->nulls_equal ? index->predicate.length > 0 : !dialect_is(cx, ORACLE) || null_parts == index->part_count;
    const Index *older = index_as_strict_as(index);
    return !(null_parts && nulls_pass) && !(older && older->origin.moment < index->origin.moment);
}

static bool constraint_may_fail(RuleContext *cx, const TableConstraint *constraint) {
    size_t new_count = 0, null_count = 0;
    for (size_t i = 0; i < constraint->columns.count; i++) {
        const Column *column = constraint->columns.items[i];
        new_count += is_new(cx, column) && !was_filled(cx, column->table, column->name);
        null_count += is_all_null(cx, column);
    }
    if (constraint->form == CONSTRAINT_FOREIGN_KEY)
        return !null_count;
    return !new_count || new_count < constraint->columns.count || (null_count && constraint->proven_not_null.count);
}

static void check_keys(RuleContext *cx, const Node *statement, const Table *table) {
    if (!may_have_rows(cx, table))
        return;
    for_each_made(const Index *, index, table->indexes, cx, statement) {
        bool primary = index->constraint && index->constraint->form == CONSTRAINT_PRIMARY_KEY;
        if (index->unique && (!index->constraint || index->constraint->enforced) &&
            option_lists(cx, "kinds", primary ? TEXT("primary-key") : TEXT("unique")) && index_may_fail(cx, index)) {
            report(cx, index->origin.span,
                   "%s fails if stored rows repeat its values, and then refuses writers that do",
                   entity_text(cx, index));
        }
    }
    for_each_made(const TableConstraint *, constraint, table->constraints, cx, statement) {
        bool is_check = constraint->form == CONSTRAINT_CHECK;
        bool enforced = constraint->enforced &&
                        !(is_check && dialect_is(cx, MYSQL) && !version_at_least(cx, ENGINE_VERSION(8, 0, 16)));
        if ((!is_check && constraint->form != CONSTRAINT_FOREIGN_KEY) || !enforced ||
            !option_lists(cx, "kinds", is_check ? TEXT("check") : TEXT("foreign-key")) ||
            !constraint_may_fail(cx, constraint))
            continue;
        report(cx, constraint->origin.span, "%s %s", entity_text(cx, constraint),
               constraint->validated ? "fails if a stored row breaks it, and then refuses writers that do"
                                     : "at once refuses the running writers that break it");
    }
}

ON_TABLE_DDL(check_keys)

#define KINDS "unique primary-key not-null check foreign-key"

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, KINDS, .summary = "The kinds of constraint to report.", .choices = KINDS},
    {0},
};

const Rule migration_depends_on_data = {
    .id = "migration/depends-on-data",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A new key, check or NOT NULL succeeds only if the stored rows and the running writers obey it.",
    .help = "Release writers that obey it first, and query the real data for rows that break it.",
    .exempt =
        "Tables and nullable columns created in the same change, NOT NULL after a backfill of that column, what an "
        "older constraint proves, and constraints that the engine does not enforce.",
    .peers = "bytebase:SCHEMA_BACKWARD_COMPATIBILITY atlas:MF101 atlas:MF102 atlas:MF104 atlas:LT101 "
             "strong_migrations:change_column_null_mysql",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ALTER COLUMN currency SET NOT NULL;",
                .good = "UPDATE invoice SET currency = 'EUR' WHERE currency IS NULL;\n"
                        "ALTER TABLE invoice ALTER COLUMN currency SET NOT NULL;"},
    .handlers = HANDLERS(ON(update, note_update), ON(delete, note_delete), ON(alter_column, check_alter_column),
                         ON(constraint, check_constraint), TABLE_DDL_HANDLERS),
};
