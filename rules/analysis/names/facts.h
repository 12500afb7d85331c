// How the engines differ in binding names. The resolver asks this table, and never a dialect's name.
#pragma once

#include "base/word_list.h"
#include "parsers/core/script.h"
#include "rules/analysis/schema/schema.h"

typedef enum {
    IN_SELECT_LIST = 1, // only from a subquery or a window
    IN_WHERE = 2,       // and ON
    IN_GROUP_BY = 4,
    IN_HAVING = 8,
    IN_ORDER_BY = 16,
} QueryClause;

// The lists of words may be NULL.
typedef struct {
    WordList *row_columns;       // that every table has without listing them
    WordList *bare_words;        // that look like columns in any query
    WordList *routine_words;     // that look like columns within a routine
    WordList *row_functions;     // that may be written as a column of a whole row
    WordList *keyword_functions; // whose first argument is a word, such as a date part
    WordList *loose_functions;   // any of whose arguments may be a word
    WordList *scalar_sources;    // functions in FROM whose one column has the name of their alias
    WordList *set_functions;     // that yield several rows from a select list
    WordList *system_schemas, *system_tables, *system_packages, *trigger_tables;
    const char *trigger_rows, *returned_rows;
    const char *values_prefix; // of the names of a VALUES list's columns, which count from `values_base`
    unsigned values_base;

    unsigned alias_clauses;             // the QueryClauses in whose expressions an output's name may stand
    EngineVersion grouping_alias_since; // before it, they leave out GROUP BY and HAVING
    bool groups_by_bare_alias, groups_by_position;
    bool only_explicit_aliases; // an output that is just a column does not lend its name
    bool having_sees_groups;    // so that a name there is not ambiguous
    bool names_by_content;      // an output that calls or casts is named after the function or the operand
    bool strict_set_order;      // ORDER BY after a set operation sees only its outputs

    bool ctes_always_recursive, ctes_see_later_ones;
    bool conditions_see_all_sources; // else ON sees only its own join
    bool qualifiers_search_outward;  // past a source of that name which lacks the column
    bool allows_repeated_sources, allows_repeated_view_columns, allows_repeated_derived_columns;
    bool allows_short_lists;         // of aliases, and of values with no column list
    bool names_clash_across_schemas; // two FROM items, as in a.t and b.t
    bool aliases_may_keep_case;      // MySQL's do or do not, by the server's file system
    bool whole_rows;                 // a source's name is a value
    bool dotted_fields;              // column.field needs no parentheses
    bool bare_functions;             // any function without parameters needs no parentheses, and packages qualify them
    bool quoted_names_as_text;       // a quoted name that matches nothing is a string
    bool virtual_tables;             // an external table has hidden columns
    bool attaches_databases;         // which a table's qualifier names
    bool variables_win;              // over columns of the same name

    bool targets_name_sources;   // the target of UPDATE or DELETE may be an item of FROM
    bool returns_by_table_name;  // even where the target has an alias
    bool upsert_sees_source;     // the tables of INSERT ... SELECT
    bool excluded_is_in_scope;   // so that an unqualified column of an upsert is ambiguous
    bool values_see_target;      // INSERT ... VALUES (1, a + 1)
    bool insert_skips_identity;  // these columns take no value where there is no column list
    bool insert_skips_generated; // likewise

    bool views_bind_late, unquoted_bodies_bind_early;
    bool views_expand_stars_late;
    bool carries_renames;       // into views and whatever else it has parsed
    bool guards_dependents;     // it refuses to drop a column that those use
    bool guards_column_types;   // or to change its type
    bool binds_views_to_schema; // it refuses any change to a column that a view WITH SCHEMABINDING uses
    bool compares_types_strictly;
} BindingFacts;

const BindingFacts *binding_facts(const Schema *schema);
const ParseOptions *schema_parse_options(const Schema *schema);

// Whether the name is that of a table which the engine itself provides.
bool is_system_table(const Schema *schema, const Name *name);
