#include "rules/analysis/names/definitions.h"
#include "rules/analysis/schema/keys.h"
#include "rules/engine/entities.h"

typedef struct {
    const Index *index;
    const IndexPart *parts; // before the drop
    size_t part_count;
    const Column *column;
} Casualty;

static void check_index(RuleContext *cx, const DropColumn *action, const Column *column, const Index *index) {
    bool is_refused = dialect_is(cx, MARIADB) && index->unique && index->part_count > 1;
    if (index->dropped || is_refused || made_in_change(schema_of(cx), index) || is_noted(cx, index, TEXT("")))
        return;
    note_name(cx, index, TEXT(""));
    Casualty *casualty = arena_new(change_arena(cx), Casualty);
    *casualty = (Casualty){index, index->parts, index->part_count, column};
    bool narrows = !dialect_is(cx, POSTGRES) && index->part_count > 1;
    suspect(cx, action->span, casualty, "dropping %.*s silently %s %s%s", TEXT_ARGS(column->name),
            narrows ? "narrows" : "removes", entity_text(cx, index),
            index->part_count == 1 ? ""
            : !index->unique
                ? (narrows ? ", which queries may rely on as it is" : ", which also serves its other columns")
            : narrows ? ", so that the remaining columns alone must be unique"
                      : ", so that duplicates can be stored");
}

static void check_drop_column(RuleContext *cx, const DropColumn *action) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    const Column *column =
        stmt ? find_column(schema_of(cx), find_table(schema_of(cx), stmt->table->name), action->name) : NULL;
    if (!column || column->table->temporary)
        return;
    for_each(const Link *, link, column->users) {
        if (((const Entity *)link->target)->kind == OBJECT_INDEX)
            check_index(cx, action, column, link->target);
    }
}

static bool remains(const Casualty *casualty, const IndexPart *part) {
    return part->column ? !part->column->dropped : !mentions_word(part->expression, casualty->column->name);
}

static bool has_remaining_columns(const Index *other, const Casualty *casualty) {
    for (size_t i = 0; i < casualty->part_count; i++) {
        const Column *column = casualty->parts[i].column;
        if (!column || column->dropped)
            continue;
        size_t next = 0;
        while (next < other->part_count && other->parts[next].column != column)
            next++;
        if (next == other->part_count)
            return false;
    }
    return true;
}

static bool is_replaced(const Schema *schema, const Casualty *casualty, const Column *remaining) {
    const Index *namesake =
        find_index(schema, casualty->index->table, &(Name){.text = casualty->index->name, .quoted = true});
    if (namesake && namesake != casualty->index)
        return true;
    if (!remaining)
        return false;
    for_each_recent_user(link, remaining) {
        const Index *other = link->target;
        if (other->kind == OBJECT_INDEX && !other->dropped && made_in_change(schema, other) &&
            (other->unique || !casualty->index->unique) && has_remaining_columns(other, casualty))
            return true;
    }
    return false;
}

static bool is_excused(RuleContext *cx, const Casualty *casualty) {
    const Index *index = casualty->index;
    const IndexPart *remaining = NULL;
    for (size_t i = casualty->part_count; i-- > 0;) {
        if (remains(casualty, &casualty->parts[i]))
            remaining = &casualty->parts[i];
    }
    if (!remaining && !(casualty->part_count == 1 && option_flag(cx, "include_single_column")))
        return true;
    return index->table->dropped || is_noted(cx, NULL, index->name) ||
           is_replaced(schema_of(cx), casualty, remaining ? remaining->column : NULL);
}

static void settle(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        if (is_excused(cx, suspicion->subject))
            withdraw(suspicion);
    }
}

static const RuleOption options[] = {
    {"include_single_column", OPTION_FLAG, "false",
     .summary = "Whether an index on the dropped column alone is reported too."},
    {0},
};

const Rule compat_drop_indexed_column = {
    .id = "compat/drop-indexed-column",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB),
    .summary = "Dropping a column silently removes or narrows an index or key of several columns.",
    .help = "Build the index that the remaining columns need, and drop the old one by its name.",
    .exempt = "Indexes that the same change drops, replaces or takes every column from, and unique keys in MariaDB, "
              "which refuses the drop.",
    .peers = "bytebase:COLUMN_DISALLOW_DROP_IN_INDEX",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice DROP COLUMN branch;",
                .good = "CREATE INDEX invoice_due ON invoice (due);\nALTER TABLE invoice DROP COLUMN branch;",
                .schema = "CREATE TABLE invoice (id bigint PRIMARY KEY, due date, branch text);\n"
                          "CREATE INDEX invoice_due_branch ON invoice (due, branch);"},
    .handlers = HANDLERS(ON(drop_column, check_drop_column), ON(drop, note_dropped_names),
                         ON(drop_constraint, note_dropped_constraint), ON(end_of_change, settle)),
};
