#include "rules/analysis/schema/keys.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/definitions.h"
#include "rules/engine/entities.h"

typedef enum { NOT_NULL, DEFAULT, AUTO_INCREMENT, ON_UPDATE, COLLATION, ATTRIBUTE_COUNT } Attribute;

typedef struct {
    const Column *column;
    const char *lost[ATTRIBUTE_COUNT]; // as SQL
    uint32_t end;                      // of the definition
} Redefinition;

static bool states(const ColumnDef *definition, ConstraintKind form) {
    return column_constraint(definition, form) != NULL;
}

static bool loses_not_null(const RuleContext *cx, const Column *old, const ColumnDef *definition) {
    const TableConstraint *key = old->table->primary_key;
    bool is_kept = dialect_is(cx, TSQL) ? old->identity : key && lists_column(key->columns, old);
    return old->not_null && !is_kept && !states(definition, CONSTRAINT_NOT_NULL) &&
           !states(definition, CONSTRAINT_NULL);
}

static const char *lost_collation(RuleContext *cx, const Column *old, const ColumnDef *definition,
                                  const ColumnType *type) {
    bool has_text = type->family == FAMILY_TEXT || type->family == FAMILY_ENUM;
    if (!has_text || definition->collation || definition->type->charset ||
        find_option(definition->type->options, "binary"))
        return NULL;
    TextEncoding from = column_encoding(old), table = table_encoding(old->table),
                 to = restated_encoding(cx, old, definition);
    bool is_tables = text_equals_folded(from.charset, table.charset) &&
                     (!from.collation.length || text_equals_folded(from.collation, table.collation));
    bool stays = from.collation.length ? text_equals_folded(from.collation, to.collation)
                                       : text_equals_folded(from.charset, to.charset);
    if (is_tables || stays || (loses_characters(from, to) && rule_is_on(cx, "compat/change-column-type")))
        return NULL;
    return from.collation.length ? arena_format(change_arena(cx), "COLLATE %.*s", TEXT_ARGS(from.collation))
                                 : arena_format(change_arena(cx), "CHARACTER SET %.*s", TEXT_ARGS(from.charset));
}

static void find_lost(RuleContext *cx, Redefinition *change, const ColumnDef *definition, const ColumnType *type) {
    const Column *old = change->column;
    Arena *arena = change_arena(cx);
    if (loses_not_null(cx, old, definition))
        change->lost[NOT_NULL] = "NOT NULL";
    if (dialect_is(cx, TSQL))
        return;
    bool numbered = states(definition, CONSTRAINT_IDENTITY) || type->self_fills;
    // MySQL's large types take no plain default.
    if (old->default_value.length && !states(definition, CONSTRAINT_DEFAULT) && !numbered &&
        !(type->large && !old->type.large))
        change->lost[DEFAULT] = arena_format(arena, "DEFAULT %.*s", TEXT_ARGS(old->default_value));
    if (old->identity && !numbered && !states(definition, CONSTRAINT_DEFAULT) && type->family == old->type.family)
        change->lost[AUTO_INCREMENT] = "AUTO_INCREMENT";
    if (old->on_update.length && !states(definition, CONSTRAINT_ON_UPDATE) && type->family == FAMILY_TIMESTAMP)
        change->lost[ON_UPDATE] = arena_format(arena, "ON UPDATE %.*s", TEXT_ARGS(old->on_update));
    change->lost[COLLATION] = lost_collation(cx, old, definition, type);
}

static bool restates(RuleContext *cx, const Constraint *stated, Text old) {
    if (!stated)
        return true;
    return is_null_literal(stated->expression) ? !old.length
                                               : text_equals_folded(source_text(cx, stated->expression->span), old);
}

static bool changes_more(RuleContext *cx, const AlterColumn *action, const Column *old, const ColumnType *type) {
    const ColumnDef *definition = action->definition;
    const Option *comment = find_option(definition->options, "comment");
    return !same_type(&old->type, type) || old->type.labels.count != type->labels.count || action->first ||
           action->after || (definition->name && !text_equals(definition->name->text, action->name->text)) ||
           states(definition, old->not_null ? CONSTRAINT_NULL : CONSTRAINT_NOT_NULL) ||
           (states(definition, CONSTRAINT_IDENTITY) && !old->identity) ||
           !restates(cx, column_constraint(definition, CONSTRAINT_DEFAULT), old->default_value) ||
           !restates(cx, column_constraint(definition, CONSTRAINT_ON_UPDATE), old->on_update) ||
           (definition->collation &&
            !text_equals_folded(definition->collation->text, column_encoding(old).collation)) ||
           (comment && !text_equals(option_word_value(cx, comment), old->comment));
}

static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    const ColumnDef *definition = action->definition;
    const Column *old = action->change == COLUMN_REDEFINE && definition->type ? altered_column(cx, action) : NULL;
    if (!old || states(definition, CONSTRAINT_GENERATED))
        return;
    ColumnType type = resolve_type(schema_of(cx), definition->type);
    Redefinition change = {.column = old, .end = definition->span.end};
    find_lost(cx, &change, definition, &type);
    size_t count = 0;
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
        count += change.lost[attribute] != NULL;
    if (!count || (count == 1 && !changes_more(cx, action, old, &type)))
        return;
    Redefinition *kept = arena_new(change_arena(cx), Redefinition);
    *kept = change;
    suspect(cx, action->span, kept, "the column loses attributes");
}

static bool is_restored(const Column *column, Attribute attribute) {
    switch (attribute) {
    case NOT_NULL: return column->not_null;
    case DEFAULT: return column->default_value.length > 0;
    case AUTO_INCREMENT: return column->identity;
    case ON_UPDATE: return column->on_update.length > 0;
    default: return column->collation.length || column->charset.length;
    }
}

static void settle(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Redefinition *change = suspicion->subject;
        const Column *column = change->column;
        ShortList lost = {0};
        const char *clauses = "";
        for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
            if (change->lost[attribute] && !is_restored(column, attribute)) {
                add_to_list(cx, &lost, change->lost[attribute]);
                clauses = arena_format(change_arena(cx), "%s %s", clauses, change->lost[attribute]);
            }
        }
        if (!lost.count || column->dropped || column->table->dropped) {
            withdraw(suspicion);
            continue;
        }
        suspicion->finding.message =
            arena_format(change_arena(cx), "restating %.*s.%.*s silently drops its %s", TEXT_ARGS(column->table->name),
                         TEXT_ARGS(column->name), list_text(cx, &lost));
        // CHARACTER SET would need another place, and CURRENT_TIMESTAMP the precision of the new type.
        if (!strstr(clauses, "CHARACTER SET") && !(column->type.family == FAMILY_TIMESTAMP && column->type.size > 0)) {
            offer_fix(cx, &suspicion->finding, FIX_UNSAFE, "Restate the column's attributes");
            add_edit(cx, &suspicion->finding, (Span){change->end, change->end}, "%s", clauses);
        }
    }
}

const Rule compat_redefinition_loses_attributes = {
    .id = "compat/redefinition-loses-attributes",
    .severity = SEVERITY_WARNING,
    .dialects = IN(MYSQL) | IN(MARIADB) | IN(TSQL),
    .summary = "A column is restated without attributes that it has, which silently resets them.",
    .help = "Repeat each attribute that should stay. To give one up, say so, as with NULL or DEFAULT NULL.",
    .exempt = "Attributes that are overridden explicitly or set again later in the change, and a statement whose only "
              "effect is to remove one.",
    .peers = "strong_migrations:change_column_with_not_null",
    .example = {DIALECT_MYSQL, .bad = "ALTER TABLE invoice MODIFY copies BIGINT;",
                .good = "ALTER TABLE invoice MODIFY copies BIGINT NOT NULL DEFAULT 1;",
                .schema = "CREATE TABLE invoice (id BIGINT PRIMARY KEY, copies INT NOT NULL DEFAULT 1);"},
    .handlers = HANDLERS(ON(alter_column, check_alter_column), ON(end_of_change, settle)),
};
