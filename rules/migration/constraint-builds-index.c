#include "base/words.h"
#include "rules/analysis/layouts/lines.h"
#include "rules/engine/safe_steps.h"
#include "rules/engine/tables.h"

typedef struct {
    const char *option, *title, *sql;
} KeyKind;

static KeyKind kind_of(const Constraint *key) {
    return key->form == CONSTRAINT_PRIMARY_KEY ? (KeyKind){"primary-key", "this primary key", "PRIMARY KEY"}
           : key->form == CONSTRAINT_UNIQUE    ? (KeyKind){"unique", "this unique constraint", "UNIQUE"}
                                               : (KeyKind){"exclusion", "this exclusion constraint", NULL};
}

static bool builds_under_lock(const RuleContext *cx, const Effect *effect) {
    return effect->work == WORK_BUILD_KEY && concerns_live_table(effect) &&
           option_lists(cx, "kinds", text_of(kind_of(as(Constraint, effect->cause)).option));
}

// A statement that does nothing else, with a key whose index CREATE INDEX can state.
static bool is_plain_key(const RuleContext *cx, const AlterTable *stmt, const Constraint *key) {
    return stmt->actions.first == (const Node *)key && !key->next && !stmt->if_exists &&
           !locate_word(cx, key->span, "overlaps").end && !has_comment(cx, key->span);
}

// Cuts off the span's end, from the first of those words on, and gives that.
static Span cut_from(RuleContext *cx, Span *span, const char *words) {
    Span tail = end_of(*span);
    for (Text word; next_word(&words, &word);) {
        Span found = locate_word(cx, *span, arena_copy(statement_arena(cx), word).bytes);
        if (found.end)
            tail.start = span->end = found.start;
    }
    return tail;
}

static const char *as_clause(RuleContext *cx, Span span) {
    Text text = trim_spaces(source_text(cx, span));
    return arena_format(statement_arena(cx), "%s%.*s", text.length ? " " : "", TEXT_ARGS(text));
}

// key := [NULLS NOT DISTINCT] (columns) [INCLUDE (columns)] [WITH (...)] [USING INDEX TABLESPACE name] [timing]
static void build_index_first(RuleContext *cx, Finding *finding, const AlterTable *stmt, const Constraint *key,
                              const char *name) {
    const Node *last = key->include.last ? key->include.last : key->keys.last;
    Span storage = {locate_word(cx, (Span){last->span.end, key->span.end}, ")").end, key->span.end};
    Span columns = {key->keys.first->span.start, storage.start};
    Span timing = cut_from(cx, &storage, "not deferrable initially"), placing = cut_from(cx, &storage, "using");
    add_edit(cx, finding, start_of(stmt->span), "CREATE UNIQUE INDEX CONCURRENTLY %s ON %.*s (%.*s%s%s%s;\n", name,
             TEXT_ARGS(source_text(cx, stmt->table->name->span)), TEXT_ARGS(source_text(cx, columns)),
             find_option(key->options, "nulls-not-distinct") ? " NULLS NOT DISTINCT" : "", as_clause(cx, storage),
             as_clause(cx, cut_from(cx, &placing, "tablespace")));
    add_edit(cx, finding, key->span, "ADD CONSTRAINT %s %s USING INDEX %s%s", name, kind_of(key).sql, name,
             as_clause(cx, timing));
}

static void mend_in_postgres(RuleContext *cx, Finding *finding, const AlterTable *stmt, const Effect *effect) {
    const Constraint *key = as(Constraint, effect->cause);
    if (key->form == CONSTRAINT_EXCLUDE) {
        finding->help = "An exclusion constraint cannot adopt an index, so add it in a maintenance window.";
        return;
    }
    if (effect->known && effect->known->partitioned) {
        finding->help = "Give each partition the constraint first, USING an INDEX built CONCURRENTLY; the parent's "
                        "then adopts those.";
        return;
    }
    finding->help = "Use CREATE UNIQUE INDEX CONCURRENTLY, then ADD CONSTRAINT ... USING INDEX.";
    const TableConstraint *added = effect->known ? effect->known->constraints.last : NULL;
    if (!added || !is_plain_key(cx, stmt, key)) {
        advise_on_transaction(cx, finding, SEVERAL_STEPS);
    } else if (offer_steps(cx, finding, SEVERAL_STEPS, "Build a unique index concurrently, then adopt it")) {
        build_index_first(cx, finding, stmt, key, quote_name(cx, added->name));
    }
}

static void claim_waits(RuleContext *cx, const Impact *impact) {
    for_each(const Effect *, effect, impact->effects) {
        if (builds_under_lock(cx, effect) && claim_wait(cx, effect->action))
            *statement_slot(cx, effect, TEXT("to report")) = cx;
    }
}

// After the statement, the schema has the name that the engine gives to a key without one.
static void report_keys(RuleContext *cx, const AlterTable *stmt) {
    const Impact *impact = current_impact(cx);
    for (const Effect *effect = impact ? impact->effects.first : NULL; effect; effect = effect->next) {
        if (!builds_under_lock(cx, effect) || !*statement_slot(cx, effect, TEXT("to report")))
            continue;
        const Constraint *key = as(Constraint, effect->cause);
        Finding *finding = report(cx, key->span, "adding %s blocks %s to %s while its index is built",
                                  key->name ? name_text(cx, key->name) : kind_of(key).title,
                                  blocked_traffic(effect->lock), name_text(cx, stmt->table->name));
        if (dialect_is(cx, POSTGRES))
            mend_in_postgres(cx, finding, stmt, effect);
        else
            finding->help = "Use CREATE UNIQUE INDEX ... ONLINE, then ADD CONSTRAINT ... USING INDEX.";
    }
}

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, "primary-key unique exclusion", .summary = "The kinds of constraint to report.",
     .choices = "primary-key unique exclusion"},
    {0},
};

const Rule migration_constraint_builds_index = {
    .id = "migration/constraint-builds-index",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(ORACLE),
    .summary = "A new key builds its index under a blocking lock.",
    .help = "Build a unique index first, without blocking, and let the constraint adopt it with USING INDEX.",
    .exempt = "Tables created in the same change, and constraints that reuse an index.",
    .peers = "squawk:disallowed-unique-constraint squawk:adding-serial-primary-key-field atlas:PG104 atlas:PG105 "
             "eugene:E7 eugene:E8 strong_migrations:add_unique_constraint strong_migrations:add_exclusion_constraint "
             "pgls:disallowUniqueConstraint pgls:addingPrimaryKeyConstraint pgls:avoidAddingExclusionConstraint",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ADD CONSTRAINT invoice_number UNIQUE (number);",
                .good = "CREATE UNIQUE INDEX CONCURRENTLY invoice_number ON invoice (number);\nALTER TABLE invoice ADD "
                        "CONSTRAINT invoice_number UNIQUE USING INDEX invoice_number;"},
    .handlers = HANDLERS(AFTER(impact, claim_waits), AFTER(alter_table, report_keys)),
};
