#include "rules/analysis/schema/checks.h"
#include "rules/analysis/schema/keys.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/definitions.h"
#include "rules/engine/entities.h"

enum { MOST_CONSTRAINTS_COMPARED = 32 };

typedef struct {
    ConstraintKind form; // CONSTRAINT_OTHER where it is not known
    const Table *table;
    const TableConstraint *constraint;
    const Index *index;
    const Name *name; // of the column for NOT NULL and DEFAULT, else of a constraint that is not known
} Guarantee;

static bool is_reported(const RuleContext *cx, ConstraintKind form) {
    switch (form) {
    case CONSTRAINT_PRIMARY_KEY: return option_lists(cx, "kinds", TEXT("primary-key"));
    case CONSTRAINT_EXCLUDE:
    case CONSTRAINT_UNIQUE: return option_lists(cx, "kinds", TEXT("unique"));
    case CONSTRAINT_FOREIGN_KEY: return option_lists(cx, "kinds", TEXT("foreign-key"));
    case CONSTRAINT_CHECK: return option_lists(cx, "kinds", TEXT("check"));
    case CONSTRAINT_NOT_NULL: return option_lists(cx, "kinds", TEXT("not-null"));
    case CONSTRAINT_DEFAULT: return option_lists(cx, "kinds", TEXT("default"));
    default:
        return is_reported(cx, CONSTRAINT_PRIMARY_KEY) && is_reported(cx, CONSTRAINT_UNIQUE) &&
               is_reported(cx, CONSTRAINT_FOREIGN_KEY) && is_reported(cx, CONSTRAINT_CHECK);
    }
}

static void suspect_loss(RuleContext *cx, Span span, Guarantee guarantee, const char *what) {
    const Schema *schema = schema_of(cx);
    const Table *table = guarantee.table;
    if (!table || table->temporary || in_down_migration(cx) || !is_reported(cx, guarantee.form) ||
        made_in_change(schema, table) || made_in_change(schema, guarantee.constraint) ||
        made_in_change(schema, guarantee.index))
        return;
    Guarantee *kept = arena_new(change_arena(cx), Guarantee);
    *kept = guarantee;
    kept->name = copy_name(change_arena(cx), guarantee.name);
    suspect(cx, span, kept, "dropping %s %s", what,
            guarantee.form == CONSTRAINT_NOT_NULL  ? "lets in NULLs, which readers may not expect"
            : guarantee.form == CONSTRAINT_DEFAULT ? "breaks writers that omit the column"
                                                   : "ends a guarantee that clients may count on");
}

static void suspect_attribute(RuleContext *cx, Span span, const Table *table, const Name *name, ConstraintKind form) {
    const Column *column = find_column(schema_of(cx), table, name);
    bool is_known = column && column->type.name.length;
    bool has_it = form == CONSTRAINT_NOT_NULL ? !is_known || column->not_null
                                              : is_known && column->not_null && column->default_value.length;
    if (table && has_it && !made_in_change(schema_of(cx), column)) {
        suspect_loss(cx, span, (Guarantee){.form = form, .table = table, .name = name},
                     arena_format(statement_arena(cx), "%s of %.*s.%.*s",
                                  form == CONSTRAINT_NOT_NULL ? "the NOT NULL" : "the default", TEXT_ARGS(table->name),
                                  TEXT_ARGS(name->text)));
    }
}

static const Table *altered(const RuleContext *cx) {
    const AlterTable *stmt = enclosing(cx, AlterTable);
    return stmt && stmt->object == OBJECT_TABLE ? find_table(schema_of(cx), stmt->table->name) : NULL;
}

static ConstraintKind form_by_name(Text name) {
    if (text_ends_with(name, "_pkey") || text_starts_with(name, "pk_"))
        return CONSTRAINT_PRIMARY_KEY;
    if (text_ends_with(name, "_fkey") || text_ends_with(name, "_fk") || text_starts_with(name, "fk_"))
        return CONSTRAINT_FOREIGN_KEY;
    if (text_ends_with(name, "_key") || text_starts_with(name, "uq_"))
        return CONSTRAINT_UNIQUE;
    return text_ends_with(name, "_check") || text_starts_with(name, "ck_") ? CONSTRAINT_CHECK : CONSTRAINT_OTHER;
}

static void check_drop_constraint(RuleContext *cx, const DropConstraint *action) {
    const Table *table = altered(cx);
    const TableConstraint *old = find_dropped_constraint(schema_of(cx), table, action);
    if (old && (old->form == CONSTRAINT_NOT_NULL || old->form == CONSTRAINT_DEFAULT)) {
        suspect_attribute(cx, action->span, table, &(Name){.text = old->columns.items[0]->name, .quoted = true},
                          old->form);
    } else if (old && old->enforced) {
        suspect_loss(cx, action->span, (Guarantee){old->form, table, old, old->index, NULL}, entity_text(cx, old));
    } else if (!old && table && !(knows_keys(schema_of(cx), table) && is_guarded_here(cx, action->if_exists))) {
        Text name = action->name ? action->name->text : TEXT("");
        ConstraintKind form = action->form == CONSTRAINT_OTHER ? form_by_name(name) : action->form;
        suspect_loss(cx, action->span, (Guarantee){.form = form, .table = table, .name = action->name},
                     arena_format(statement_arena(cx), "%s%s %.*s%sof %.*s", name.length ? "" : "the ",
                                  constraint_form_text(action->form), TEXT_ARGS(name), name.length ? " " : "",
                                  TEXT_ARGS(table->name)));
    }
}

static void check_drop(RuleContext *cx, const Drop *stmt) {
    if (stmt->object != OBJECT_INDEX)
        return;
    for_each(const ObjectRef *, ref, stmt->objects) {
        const Index *index = find_dropped_index(schema_of(cx), ref, as(AlterTable, ancestor(cx, 1)));
        if (index && index->unique) {
            ConstraintKind form = index->constraint ? index->constraint->form : CONSTRAINT_UNIQUE;
            suspect_loss(cx, stmt->objects.first == stmt->objects.last ? stmt->span : ref->span,
                         (Guarantee){form, index->table, index->constraint, index, NULL}, entity_text(cx, index));
        }
    }
}

// Where a new type makes the loss look unintended, that is for compat/redefinition-loses-attributes.
static bool is_left_to_neighbour(RuleContext *cx, const AlterColumn *action, const Column *old) {
    ColumnType type = resolve_type(schema_of(cx), action->definition->type);
    return !same_type(&old->type, &type) && rule_is_on(cx, "compat/redefinition-loses-attributes");
}

static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    const ColumnDef *definition = action->definition;
    const Column *old = definition ? altered_column(cx, action) : NULL;
    const Constraint *fallback = definition ? column_constraint(definition, CONSTRAINT_DEFAULT) : NULL;
    bool resets = old && action->change == COLUMN_REDEFINE && !is_left_to_neighbour(cx, action, old);
    bool says_null =
        definition && column_constraint(definition, CONSTRAINT_NULL) && (old || action->change == COLUMN_AMEND);
    const Node *value = fallback ? fallback->expression : action->change == COLUMN_SET_DEFAULT ? action->value : NULL;
    // Whether a restated column has kept them shows when the change ends.
    if (action->change == COLUMN_DROP_NOT_NULL || says_null || resets)
        suspect_attribute(cx, action->span, altered(cx), action->name, CONSTRAINT_NOT_NULL);
    if (action->change == COLUMN_DROP_DEFAULT || is_null_literal(value) || resets)
        suspect_attribute(cx, action->span, altered(cx), action->name, CONSTRAINT_DEFAULT);
}

// ---- At the end of the change

static bool same_columns(ColumnArray a, ColumnArray b) {
    for (size_t i = 0; i < a.count && i < b.count; i++) {
        if (!text_equals_folded(a.items[i]->name, b.items[i]->name))
            return false;
    }
    return a.count == b.count;
}

static bool stands_in_for(const Schema *schema, const TableConstraint *other, const Guarantee *lost) {
    const TableConstraint *old = lost->constraint;
    if (!other->enforced)
        return false;
    // With the old one unknown, a new one of its name or kind is taken to replace it.
    if (!old)
        return made_in_change(schema, other) &&
               (other->form == lost->form || (lost->name && text_equals_folded(other->name, lost->name->text)));
    if (other->form != old->form)
        return false;
    if (old->form == CONSTRAINT_CHECK)
        return check_implies(schema, other, old);
    bool same_parent =
        other->referenced == old->referenced || text_equals_folded(other->referenced_name, old->referenced_name);
    return same_columns(other->columns, old->columns) && same_parent;
}

static bool holds_by_not_null(const TableConstraint *check) {
    const Column *column = check->columns.count == 1 && check->proven_not_null.count ? check->columns.items[0] : NULL;
    return column && column->not_null && check->expression.length <= column->name.length + strlen("(\"\" IS NOT NULL)");
}

static bool key_is_kept(const Guarantee *lost) {
    const Index *index = lost->index;
    bool rejects_nulls = true;
    for (size_t i = 0; i < index->part_count; i++) {
        const Column *column = index->parts[i].column;
        if (column && column->dropped)
            return true;
        rejects_nulls &= column && column->not_null;
    }
    return index_as_strict_as(index) && (rejects_nulls || lost->form != CONSTRAINT_PRIMARY_KEY);
}

static bool attribute_is_kept(const Schema *schema, const Guarantee *lost) {
    const Column *column = find_column(schema, lost->table, lost->name);
    if (!column)
        return true;
    if (lost->form == CONSTRAINT_NOT_NULL)
        return column->not_null || is_proven_not_null(column);
    return !column->not_null || column->default_value.length || column->identity || column->generated_as.length;
}

static bool is_kept(const Schema *schema, const Guarantee *lost) {
    const TableConstraint *old = lost->constraint;
    if (lost->table->dropped)
        return true;
    if (lost->form == CONSTRAINT_NOT_NULL || lost->form == CONSTRAINT_DEFAULT)
        return attribute_is_kept(schema, lost);
    if (lost->index && lost->index->unique)
        return key_is_kept(lost);
    for (size_t i = 0; old && i < old->columns.count; i++) {
        if (old->columns.items[i]->dropped)
            return true;
    }
    if (old && ((old->referenced && old->referenced->dropped && !successor_of(schema, old->referenced)) ||
                holds_by_not_null(old)))
        return true;
    const TableConstraint *other = lost->table->constraints.last;
    for (int seen = 0; other && seen < MOST_CONSTRAINTS_COMPARED; other = other->previous, seen++) {
        if (stands_in_for(schema, other, lost))
            return true;
    }
    return false;
}

static void excuse_kept_guarantees(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        if (is_kept(schema_of(cx), suspicion->subject))
            withdraw(suspicion);
    }
}

#define KINDS "primary-key unique foreign-key check not-null default"

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, KINDS, .summary = "The kinds of guarantee to report.", .choices = KINDS},
    {0},
};

const Rule compat_drop_constraint = {
    .id = "compat/drop-constraint",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A key, a check, a NOT NULL or the default of a required column is removed.",
    .help = "Release clients that no longer count on it first, or add its replacement in the same change.",
    .exempt = "A guarantee that an equal or stronger one gives at the end of the change, one whose column or table is "
              "dropped too or is new, and down migrations.",
    .peers = "squawk:ban-drop-not-null atlas:CD101 pgls:banDropNotNull",
    .options = options,
    .example =
        {DIALECT_POSTGRES, .bad = "ALTER TABLE coupon DROP CONSTRAINT coupon_code_key;",
         .good =
             "CREATE UNIQUE INDEX coupon_code ON coupon (code);\nALTER TABLE coupon DROP CONSTRAINT coupon_code_key;",
         .schema = "CREATE TABLE coupon (id bigint PRIMARY KEY, code text UNIQUE);"},
    .handlers = HANDLERS(ON(drop_constraint, check_drop_constraint), ON(drop, check_drop),
                         ON(alter_column, check_alter_column), ON(end_of_change, excuse_kept_guarantees)),
};
