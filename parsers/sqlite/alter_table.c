// ALTER TABLE, which takes one action.
#include "parsers/sqlite/grammar.h"

// What older engines can do only by rebuilding the table.
static void require_constraint_changes(Parser *p) {
    const EngineVersion version = p->options->version;
    if (version && version < ENGINE_VERSION(3, 53, 0))
        fail(p, "expected a column to add, drop or rename, found a change of constraints, which needs SQLite 3.53");
}

// RENAME TO name | RENAME [COLUMN] name TO name
static Node *parse_rename(Parser *p, size_t start) {
    if (!accept(p, KW_TO)) {
        accept(p, KW_COLUMN);
        return (Node *)parse_member_rename(p, OBJECT_COLUMN, start);
    }
    Rename *rename = start_node_from(p, Rename, start);
    rename->object = OBJECT_TABLE;
    rename->new_name = parse_limited_name(p);
    return finish_node(p, rename);
}

// ADD [COLUMN] column | ADD [CONSTRAINT name] CHECK ( condition )
static Node *parse_add(Parser *p, size_t start) {
    if (!at_any(p, KW_CONSTRAINT, KW_CHECK)) {
        accept(p, KW_COLUMN);
        return (Node *)parse_added_column(p, start);
    }
    require_constraint_changes(p);
    if (at(p, KW_CONSTRAINT) && peek(p, 2) != KW_CHECK) {
        advance(p);
        parse_name(p);
        fail_expected(p, "CHECK");
    }
    Constraint *check = parse_table_constraint(p);
    check->span.start = p->tokens[start].span.start;
    return (Node *)check;
}

// DROP [COLUMN] name | DROP CONSTRAINT name
static Node *parse_drop(Parser *p, size_t start) {
    if (at(p, KW_CONSTRAINT)) {
        require_constraint_changes(p);
        advance(p);
        DropConstraint *action = start_node_from(p, DropConstraint, start);
        action->form = CONSTRAINT_OTHER;
        action->name = parse_name(p);
        return finish_node(p, action);
    }
    DropColumn *action = start_node_from(p, DropColumn, start);
    accept(p, KW_COLUMN);
    action->name = parse_name(p);
    return finish_node(p, action);
}

// ALTER [COLUMN] name {SET NOT NULL [ON CONFLICT ...] | DROP NOT NULL}
static Node *parse_alter_column(Parser *p, size_t start) {
    require_constraint_changes(p);
    AlterColumn *action = start_node_from(p, AlterColumn, start);
    accept(p, KW_COLUMN);
    action->name = parse_name(p);
    action->change = expect_any(p, KW_SET, KW_DROP) == KW_SET ? COLUMN_SET_NOT_NULL : COLUMN_DROP_NOT_NULL;
    expect_all(p, KW_NOT, KW_NULL);
    if (action->change == COLUMN_SET_NOT_NULL)
        accept_sqlite_conflict_clause(p, &action->options);
    return finish_node(p, action);
}

static Node *parse_action(Parser *p) {
    const size_t start = position(p);
    switch (expect_any(p, KW_ADD, KW_DROP, KW_RENAME, KW_ALTER)) {
    case KW_ADD: return parse_add(p, start);
    case KW_DROP: return parse_drop(p, start);
    case KW_RENAME: return parse_rename(p, start);
    default: return parse_alter_column(p, start);
    }
}

Node *parse_sqlite_alter_table(Parser *p) {
    AlterTable *stmt = start_node(p, AlterTable);
    expect_all(p, KW_ALTER, KW_TABLE);
    stmt->object = OBJECT_TABLE;
    stmt->table = parse_table(p);
    append(&stmt->actions, parse_action(p));
    return finish_node(p, stmt);
}
