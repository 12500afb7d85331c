// What a statement defines: columns, keys and names. For the rules about design and naming.
#pragma once

#include "rules/analysis/schema/capacity.h"
#include "rules/engine/tables.h"

// ---- Columns, in `ON(column_def)`

typedef struct {
    const ColumnDef *definition;
    const CreateTable *create; // NULL in ALTER TABLE
    const Name *table;
    const Column *old; // before a change of the column, where that is known
    ColumnType type;
    const References *references; // of a foreign key that the same statement puts on it
    size_t reference_index;       // its place in that key
    bool is_new;
    bool is_whole; // the definition states all its attributes, and not just the changed ones
    bool temporary;
    bool in_primary_key, in_unique_key;
    bool auto_numbered, generated;
} DefinedColumn;

// False for a ColumnDef that is no stored table's, such as one of a function's result.
bool describe_column(RuleContext *cx, const ColumnDef *definition, DefinedColumn *column);
// As in "invoice.total".
const char *column_text(RuleContext *cx, const DefinedColumn *column);
// Whether it references a key that has, or for all that is known may have, the same type.
bool follows_referenced_key(const RuleContext *cx, const DefinedColumn *column);
bool keeps_its_type(const DefinedColumn *column);

// ---- Tables, after the statement

// The table that a CREATE TABLE, ALTER TABLE or CREATE INDEX statement is about; NULL for other nodes.
const Table *table_of_statement(const RuleContext *cx, const Node *statement);
bool made_by_statement(const RuleContext *cx, const Node *statement, const void *entity);

// Those entities of a table's list that the statement made, newest first.
#define for_each_made(Pointer, item, list, cx, statement)                                                              \
    for (Pointer item = (list).last; made_by_statement(cx, statement, item); item = item->previous)

// Defines the handlers that TABLE_DDL_HANDLERS puts into a descriptor. They call check(cx, statement, table).
#define ON_TABLE_DDL(check)                                                                                            \
    static void after_table_ddl(RuleContext *cx, const void *statement) {                                              \
        const Table *table = table_of_statement(cx, statement);                                                        \
        if (table)                                                                                                     \
            check(cx, statement, table);                                                                               \
    }                                                                                                                  \
    static void after_create_table(RuleContext *cx, const CreateTable *stmt) {                                         \
        after_table_ddl(cx, stmt);                                                                                     \
    }                                                                                                                  \
    static void after_alter_table(RuleContext *cx, const AlterTable *stmt) {                                           \
        after_table_ddl(cx, stmt);                                                                                     \
    }                                                                                                                  \
    static void after_create_index(RuleContext *cx, const CreateIndex *stmt) {                                         \
        after_table_ddl(cx, stmt);                                                                                     \
    }

#define TABLE_DDL_HANDLERS                                                                                             \
    AFTER(create_table, after_create_table), AFTER(alter_table, after_alter_table),                                    \
        AFTER(create_index, after_create_index)

// As in "customer_id, placed_at".
const char *column_list_text(RuleContext *cx, ColumnArray columns, const char *separator);

// ---- Names, in `ON(name)`

typedef struct {
    ObjectKind object;
    bool temporary; // it, or the table that it belongs to
    bool auto_numbered;
} IntroducedName;

// Whether the statement gives that name to something, by creating, adding or renaming it.
bool introduces_name(RuleContext *cx, const Name *name, IntroducedName *introduced);

// ---- Columns that ALTER TABLE changes, in `ON(alter_column)`

// As it is before the statement; NULL where its definition is not known.
const Column *altered_column(const RuleContext *cx, const AlterColumn *action);
// That which a restated MySQL column gets: its own, or else its table's as the statement leaves it.
TextEncoding restated_encoding(RuleContext *cx, const Column *old, const ColumnDef *definition);
