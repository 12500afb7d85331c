#include "rules/analysis/queries/inserts.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/layout.h"
#include "rules/engine/resolution.h"
#include "rules/engine/tables.h"

// MySQL's VALUES () gives every column its default, whatever their order.
static bool gives_no_values(const Insert *stmt) {
    const Values *values = inserted_values(stmt);
    const Row *row = values ? as(Row, values->rows.first) : NULL;
    return stmt->default_values || (row && !row->items.first);
}

#define MESSAGE "INSERT into %s names no columns, so it breaks or misplaces values when the table's columns change"

static const Name *stored_target(const RuleContext *cx, const Node *target) {
    const Name *table = table_name(target);
    return table && !is_new_or_temporary(cx, table) ? table : NULL;
}

static bool needs_quotes(const RuleContext *cx, Text name) {
    const DialectInfo *dialect = parse_options(cx)->dialect;
    for (size_t i = 0; i < name.length; i++) {
        char c = name.bytes[i];
        bool lower = c >= 'a' && c <= 'z', upper = c >= 'A' && c <= 'Z';
        if (!(lower && dialect->folding != FOLD_UPPER) && !(upper && dialect->folding != FOLD_LOWER) &&
            !(i > 0 && (c == '_' || (c >= '0' && c <= '9'))))
            return true;
    }
    return is_reserved_word(dialect, name);
}

// Such a name would need escapes, which differ again where the statement stands in a string.
static bool holds_quote(Text name) {
    for (size_t i = 0; i < name.length; i++) {
        if (strchr("'\"`]\\", name.bytes[i]))
            return true;
    }
    return false;
}

// A routine takes the columns that the table has when it runs, so there the fix may change what it does.
static void offer_columns(RuleContext *cx, Finding *finding, const Insert *stmt) {
    const TableRef *target = as(TableRef, stmt->target);
    const Table *table = find_table(schema_of(cx), table_name(stmt->target));
    if (!target || target->remote || !knows_columns(schema_of(cx), table))
        return;
    const Resolution *names = resolution_of(cx, stmt);
    ColumnArray columns = implied_columns(names, table, inserted_width(names, stmt));
    for (size_t i = 0; i < columns.count; i++) {
        if (holds_quote(columns.items[i]->name))
            return;
    }
    const char *quotes = dialect_in(cx, IN(MYSQL) | IN(MARIADB)) ? "``" : dialect_is(cx, TSQL) ? "[]" : "\"\"";
    if (columns.count && !finding->fix)
        offer_fix(cx, finding, runs_now(cx) ? FIX_SAFE : FIX_UNSAFE, "List the table's columns");
    for (size_t i = 0; i < columns.count; i++) {
        Text name = columns.items[i]->name;
        int quoted = needs_quotes(cx, name);
        add_edit(cx, finding, end_of(stmt->target->span), "%s%.*s%.*s%.*s%s", i ? ", " : " (", quoted, quotes,
                 TEXT_ARGS(name), quoted, quotes + 1, i + 1 == columns.count ? ")" : "");
    }
}

// Seed data has an INSERT for each row. Those that follow one another share a finding, whose fix mends them all.
typedef struct {
    Text table;
    Suspicion *suspicion; // NULL past MOST_MENDED
    size_t statements, last_statement, mended;
} Run;

// Edits are kept until the file ends, so the rest of a huge file is left to the next round of fixes. An INSERT into a
// wide table counts as several.
enum { MOST_MENDED = 10000, COLUMNS_COUNTED_AS_ONE = 32 };

static void count_statement(RuleContext *cx, const Node *stmt) {
    (void)stmt;
    rule_state(cx, Run)->statements++;
}

// A comment may be a waiver, so it begins another run.
static bool continues_run(RuleContext *cx, const Run *run, Text table) {
    return run->last_statement + 1 == run->statements && text_equals(run->table, table) &&
           !current_statement(cx)->aside_count;
}

static void check_insert(RuleContext *cx, const Insert *stmt) {
    // Oracle's VALUES record follows the table as it changes.
    if (stmt->columns.first || stmt->assignments.first || gives_no_values(stmt) || as(ColumnRef, stmt->source) ||
        as(Call, stmt->source))
        return;
    const Name *table = stored_target(cx, stmt->target);
    if (!table || is_old_statement(edits_since_base(cx), stmt->span))
        return;
    Run *run = rule_state(cx, Run);
    Text name = source_text(cx, table->span);
    bool mends = run->mended < MOST_MENDED;
    const Table *known = find_table(schema_of(cx), table);
    run->mended += 1 + (known ? known->columns.count / COLUMNS_COUNTED_AS_ONE : 0);
    if (!continues_run(cx, run, name)) {
        run->table = name;
        run->suspicion = mends ? suspect(cx, stmt->target->span, NULL, MESSAGE, name_text(cx, table)) : NULL;
        if (!mends)
            report(cx, stmt->target->span, MESSAGE, name_text(cx, table));
    }
    run->last_statement = run->statements;
    if (mends)
        offer_columns(cx, &run->suspicion->finding, stmt);
}

static void check_merge_branch(RuleContext *cx, const MergeBranch *branch) {
    const Merge *merge = enclosing(cx, Merge);
    const Name *table = merge ? stored_target(cx, merge->target) : NULL;
    if (table && branch->action == MERGE_INSERT && branch->values && !branch->columns.first)
        report(cx, branch->span, MESSAGE, name_text(cx, table));
}

// T-SQL's OUTPUT ... INTO.
static void check_output(RuleContext *cx, const Returning *clause) {
    const Into *into = clause->into;
    if (into && into->form == INTO_TABLE && into->table && !into->targets.first &&
        !is_new_or_temporary(cx, into->table))
        report(cx, into->span, MESSAGE, name_text(cx, into->table));
}

const Rule dml_insert_column_list = {
    .id = "dml/insert-column-list",
    .severity = SEVERITY_INFO,
    .dialects = ALL_DIALECTS,
    .summary = "An INSERT depends on the physical order of its table's columns.",
    .help = "List the target columns after the table's name.",
    .exempt = "Temporary tables, table variables, tables created in the same change, DEFAULT VALUES and MySQL's SET "
              "form. A run of INSERTs into one table gets one finding.",
    .peers = "bytebase:STATEMENT_INSERT_MUST_SPECIFY_COLUMN",
    .example = {DIALECT_POSTGRES, .bad = "INSERT INTO currency VALUES ('EUR', 2);",
                .good = "INSERT INTO currency (code, digits) VALUES ('EUR', 2);"},
    .handlers = HANDLERS(ON(insert, check_insert), ON(merge_branch, check_merge_branch), ON(statement, count_statement),
                         ON(returning, check_output)),
};
