// The inside of the resolver, shared by the files of this folder.
#pragma once

#include "base/bytes.h"
#include "parsers/core/walk.h"
#include "rules/analysis/names/enclosure.h"
#include "rules/analysis/names/facts.h"

enum { FEW_SOURCES = 12 };

typedef struct Use {
    struct Use *next;
    Definition *definition;
} Use;

// Which of a scope's sources an unqualified name may belong to.
typedef enum { SEES_ALL, SEES_TARGETS, SEES_ALL_BUT_TARGETS } Sight;

// A condition that is bound only after the select list, with the source that it joins.
typedef struct Postponed {
    struct Postponed *next;
    const Node *condition;
    Source *joined;
} Postponed;

// A column that a lookup found.
typedef struct {
    Source *source;
    const Column *column;
    Output *output;
} Found;

typedef struct {
    Found found;
    Source *rival;
    Source *open; // the last source that may have it without listing it
    unsigned open_count;
    bool has_table, has_unnamed; // among the sources that lack it
    bool depends_on_name;
} Search;

// Where none of the visible sources lists its columns, a search gives the same for every name.
typedef struct {
    Search search;
    Source *const *visible;
    const Source *newest; // of the statement; with `visible`, it tells that the sources are still the same
    bool all_used;
} BlindSearch;

// A scope as it stands while it is being resolved.
typedef struct Level {
    Scope scope;
    struct Level *outer;
    // Sources in the order of a star, linked by `next_visible`. A join's condition sees them only from `visible` on.
    Source *first, **visible, **end;
    uint32_t first_visible_position;
    uint32_t first_rival_position; // names within a join that has an alias may repeat those before it
    Sight sight;
    Source *named[FEW_SOURCES];
    size_t named_count;
    uint32_t name_lengths; // a length_bit() for each of those names, as most that are sought are no source's
    Map sources_by_name;   // once there are more
    BlindSearch blind;
    Map windows;
    Outputs *aliases; // if the present clause may name them
    Postponed *postponed;
    Definition *rows;
    bool tolerates_ambiguity;
    bool open; // it has names that are not modelled
} Level;

typedef struct WithClause {
    const struct WithClause *outer;
    Map ctes;
} WithClause;

typedef struct {
    Visitor visitor;
    Resolution *names;
    const Schema *schema;
    const BindingFacts *facts;
    Arena *arena;
    Level *level;
    const WithClause *with;
    Definition *user; // of whatever is being bound
    Map merged;       // the columns of sources that USING has replaced
    size_t work_left;
    unsigned alias_clauses;
    unsigned lenient; // while it is not 0, a name that does not bind is undecided
    bool ignores_case;
} Resolver;

static inline bool same_name(const Resolver *r, Text a, Text b) {
    if (a.length != b.length || r->ignores_case)
        return text_equals_folded(a, b);
    // Names often share their start, and a short one needs no call.
    return load_last_bytes(a.bytes, a.length) == load_last_bytes(b.bytes, b.length) &&
           (a.length <= sizeof(Bytes) || text_equals(a, b));
}

static inline bool is_merged_away(const Resolver *r, const Source *source, Text name) {
    return source->has_merged_columns && map_get(&r->merged, source, name);
}

// False once the statement has used up the work that its length allows, which keeps time linear.
static inline bool spend(Resolver *r, size_t work) {
    if (work < r->work_left) {
        r->work_left -= work;
        return true;
    }
    r->work_left = 0;
    r->names->abandoned = true;
    return false;
}

// ---- resolve.c

typedef enum { MEANS_BINDING, MEANS_SOURCE, MEANS_SCOPE, MEANS_OUTPUTS, MEANS_CTE } MeaningKind;
void record_meaning(Resolver *r, const void *node, MeaningKind kind, const void *meaning);
Clash *add_clash(Resolver *r, ClashKind kind, const void *node, Text name);
// Records a clash if the counts differ, and returns it.
Clash *expect_count(Resolver *r, ClashKind kind, const void *node, size_t expected, size_t found);
// Makes a new scope the present one. leave_level() returns to the one that it was in.
Level *enter_level(Resolver *r, const void *node, Definition *rows);
void leave_level(Resolver *r);
// Of a query or a write.
Outputs *resolve_statement(Resolver *r, const Node *node);

// ---- uses.c

void link_definitions(Resolver *r, Definition *user, Definition *used);
void use_output(Resolver *r, Definition *user, Output *output);
void use_all_outputs(Resolver *r, Definition *user, Outputs *outputs);
// With neither a column nor an output, it is the unlisted column of that name, or all unlisted ones for an empty name.
ColumnUse *use_column(Resolver *r, Definition *user, Found found, Text name);
void use_whole_row(Resolver *r, Definition *user, Source *source);

// ---- outputs.c

Outputs *new_outputs(Resolver *r);
Outputs *unknown_outputs(Resolver *r);
Output *add_output(Resolver *r, Outputs *outputs, Text name);
Output *pass_column_on(Resolver *r, Outputs *outputs, Found found, Text name);
void leave_open(Outputs *outputs);
// The first of that name. Its `namesake` is set if there is another.
Output *find_output(Resolver *r, Outputs *outputs, Text name);
// Adds the columns that an unqualified star takes from the sources that start at `first`.
void expand_sources(Resolver *r, Outputs *outputs, Source *first);
void expand_source(Resolver *r, Outputs *outputs, Source *source);
// The outputs under an alias list of Name or ColumnDef nodes. They are changed in place where their positions are
// known.
Outputs *rename_outputs(Resolver *r, Outputs *outputs, NodeList names, const void *owner);
void expect_distinct_names(Resolver *r, Outputs *outputs, const void *owner);

// ---- select_list.c, queries.c and ctes.c

void bind_select_list(Resolver *r, Outputs *outputs, NodeList items);
// `cte` is set where the query is its body.
Outputs *resolve_query(Resolver *r, const Query *query, CommonTable *cte);
// Brings the clause's CTEs into scope. The caller restores `r->with`.
void resolve_with(Resolver *r, const With *with);
// Gives a CTE its columns, before any later operand of its query reads them.
void publish_cte(Resolver *r, CommonTable *cte, Outputs *outputs);
// Makes the source read the CTE of that name; false if there is none.
bool read_cte(Resolver *r, Source *source, const Name *name);

// ---- sources.c and joins.c

Source *new_source(Resolver *r, SourceKind kind, const void *node, const Name *name);
// Lets references find it.
void show_source(Resolver *r, Source *source);
// A row of the same shape as `like`, which only a qualified name reaches.
Source *add_row_source(Resolver *r, Text name, const Source *like);
// Adds a FROM item to the present scope. The result is NULL for a join without an alias.
Source *resolve_source(Resolver *r, const Node *node, bool lateral);
Source *resolve_table(Resolver *r, const TableRef *ref, bool may_be_cte);
void resolve_from(Resolver *r, NodeList from);
// The last source of the scope that has the name. Its `namesake` is the one before.
Source *source_named(const Resolver *r, const Level *level, Text name);
void resolve_join(Resolver *r, const Join *join, bool lateral);
// Binds a join's condition, now or after the select list as the dialect has it.
void bind_condition(Resolver *r, const Node *condition, Source *joined);
void bind_postponed(Resolver *r);

// ---- references.c and expressions.c

// Looks for an unqualified column from `first` up to `end`.
Search search_sources(Resolver *r, Source *first, const Source *end, Text name, Sight sight);
Binding *new_binding(Resolver *r, const void *node, const Name *name);
Binding *bind_reference(Resolver *r, const void *node, const Name *name);
// Binds a name, without its qualifier, to a column of the sources from `first` up to `end`.
Binding *bind_within(Resolver *r, const void *node, const Name *name, Source *first, const Source *end, Sight sight);
// For (t).a and (t).*, the name t if it is certainly that of a source, and no column; else NULL. It takes NULL.
Name *source_of_field(Resolver *r, const Field *field);
// What the qualifier of a star names, or NULL.
Source *bind_star_qualifier(Resolver *r, const Star *star);
bool visit_expression(Visitor *visitor, const Node *node);
void bind_list(Resolver *r, NodeList expressions);
// For clauses that may hold words which only look like columns.
void bind_leniently(Resolver *r, NodeList expressions);
void bind_children_leniently(Resolver *r, const void *node);
// How many columns a row or a subquery has; 0 if it is neither, or that is not known.
size_t row_width(const Resolver *r, const Node *node);
bool is_placeholder(const Node *node);

static inline void bind_expression(Resolver *r, const void *expression) {
    walk(expression, &r->visitor);
}

// ---- writes.c

Outputs *resolve_write(Resolver *r, const Node *node);
