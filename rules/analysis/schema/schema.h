// What the database holds at the present statement, as far as the replayed SQL shows. This is all that readers need;
// replay.h is how it changes.
//
// An entity keeps its address through renames, and stays readable after it is dropped, until the review ends.
// Names are spelt as the engine stores them. Texts of SQL are borrowed from the request's files.
#pragma once

#include "base/map.h"
#include "parsers/core/dialect_info.h"
#include "parsers/core/tree.h"

typedef struct Schema Schema;
typedef struct Entity Entity;
typedef struct Namespace Namespace;
typedef struct Table Table;
typedef struct Column Column;
typedef struct Index Index;
typedef struct TableConstraint TableConstraint;
typedef struct UserType UserType;

// ---- Lists

#define ITEM_HEADER void *next, *previous;

// for_each(const Column *, column, table->columns). Dropped entities are not in their owner's list.
typedef struct {
    void *first, *last;
    size_t count;
} ItemList;

// An item that points to an entity which another list owns. That entity may have been dropped since.
typedef struct {
    ITEM_HEADER
    void *target;
} Link;

typedef struct {
    Column **items;
    size_t count;
} ColumnArray;

// ---- Entities

// Grows as statements are replayed, so that it orders events.
typedef uint32_t Moment;

// Where and when something was made. All zero for what was there before any replayed file.
typedef struct {
    const char *path;
    Span span; // of the statement, or of a constraint's or an index's own clause
    uint32_t change;
    Moment moment;
    bool conditional; // in a branch, which replay takes to have run
} Origin;

// `assumed`: no statement made it, but one relied on it, so little is known of it.
// `unsure`: SQL that may or may not have run, or applied to it, could have left it otherwise.
// `former_name`: what it was called before the change `renamed_in`, the last one that renamed or moved it.
#define ENTITY_HEADER                                                                                                  \
    ITEM_HEADER                                                                                                        \
    Text name, former_name, comment;                                                                                   \
    Origin origin;                                                                                                     \
    void **binding;                                                                                                    \
    uint32_t renamed_in;                                                                                               \
    ObjectKind kind;                                                                                                   \
    bool assumed, dropped, unsure;

struct __attribute__((may_alias)) Entity {
    ENTITY_HEADER
};

// A schema, or in MySQL a database. The one that a session starts in has an empty name where the SQL does not tell it.
// One that is only named, or was dropped, is `assumed`.
struct Namespace {
    ENTITY_HEADER
    ItemList tables, types, routines; // Table, UserType, Overloads
};

typedef enum __attribute__((packed)) {
    FAMILY_UNKNOWN,
    FAMILY_BOOLEAN,
    FAMILY_INTEGER,
    FAMILY_DECIMAL,
    FAMILY_FLOAT,
    FAMILY_TEXT,
    FAMILY_BINARY,
    FAMILY_BITS,
    FAMILY_DATE,
    FAMILY_TIME,
    FAMILY_TIMESTAMP,
    FAMILY_INTERVAL,
    FAMILY_UUID,
    FAMILY_JSON,
    FAMILY_XML,
    FAMILY_ENUM,
    FAMILY_OTHER,
} TypeFamily;

enum { SIZE_UNSTATED = -1, SIZE_MAXIMAL = -2 };

typedef struct {
    ITEM_HEADER
    Text text;
} EnumLabel;

// A domain has the family and sizes of its base type.
typedef struct {
    Text name;            // one for all synonyms: "integer" for int4, int and serial; empty where it is not known
    const UserType *user; // the enum, domain or composite type that it names
    ItemList labels;      // of MySQL's ENUM and SET; see enum_labels()
    int32_t size, scale;  // the length or precision, and the scale; or SIZE_UNSTATED, or SIZE_MAXIMAL for (max)
    TypeFamily family;
    uint8_t bytes; // of an integer or a binary float
    uint8_t array_dimensions;
    uint8_t coarseness; // of an interval, by its last field: 0 for seconds, up to 5 for years
    bool is_unsigned, with_time_zone;
    bool large;      // a LOB, or a text or binary type that takes no length
    bool self_fills; // serial and rowversion
} ColumnType;

struct Column {
    ENTITY_HEADER
    Table *table;
    ColumnType type;
    Text default_value, generated_as, on_update; // SQL; empty where there is none
    Text collation, charset;
    ItemList users; // Links to the indexes and constraints that name it, and the sequence that it owns
    bool not_null;
    bool absorbs_null; // a NULL is replaced or its row is skipped: DEFAULT ON NULL, NOT NULL ON CONFLICT IGNORE
    bool identity;     // also serial and AUTO_INCREMENT
    bool always;       // an identity that refuses given values
    bool stored;       // a generated column that is not virtual
    bool invisible;
    bool inherited;
    bool copied; // a statement has copied its values to a new table
};

typedef struct {
    Column *column; // NULL for an expression
    Text expression, collation, operator_class;
    uint32_t prefix_length;
    NullsOrder nulls;
    bool descending;
} IndexPart;

// Primary keys, unique and exclusion constraints have one too.
struct Index {
    ENTITY_HEADER
    Table *table;
    TableConstraint *constraint;
    IndexPart *parts;
    size_t part_count;
    ColumnArray included;
    Text method;           // in lower case; empty for the default
    Text predicate;        // SQL
    ItemList foreign_keys; // Links to those that reference its columns through it
    bool unique;
    bool nulls_equal; // so that a unique one takes a single NULL
    bool name_generated;
    bool local;    // Oracle partitions it as its table
    bool implicit; // MySQL made it for a foreign key
};

// The name is empty where the engine makes one up that cannot be predicted.
struct TableConstraint {
    ENTITY_HEADER
    Table *table;
    ConstraintKind form;         // a key, CHECK, EXCLUDE, or a named NOT NULL or DEFAULT
    ColumnArray columns;         // for a check, those that it reads
    Text expression;             // SQL
    ColumnArray proven_not_null; // by a check
    Index *index;
    Table *referenced; // NULL until a table of that name is known
    Text referenced_name;
    ColumnArray referenced_columns; // empty for a primary key that is not known
    ReferentialAction on_delete, on_update;
    bool validated, enforced, deferrable;
    bool name_generated;
};

typedef struct {
    ENTITY_HEADER
    Table *table;    // NULL for one on a database or schema
    Text definition; // the whole statement
    const struct Routine *function;
    TriggerTiming timing;
    bool on_insert, on_update, on_delete, each_row;
} Trigger;

typedef enum __attribute__((packed)) { ROW_SECURITY_UNSTATED, ROW_SECURITY_ON, ROW_SECURITY_OFF } RowSecurity;

// Whatever a FROM clause can name. `kind` is a table, foreign table, view, materialized view, sequence or synonym.
struct Table {
    ENTITY_HEADER
    Namespace *space;
    ItemList columns, indexes, constraints, triggers;
    Map member_names; // for the find_ functions
    TableConstraint *primary_key;
    Table *partition_of;
    ItemList parents, children; // Links, by partitioning or inheritance
    ItemList referenced_by;     // Links to foreign keys
    ItemList dependents;        // Links to the views that read it and the sequences that it owns
    Text definition;            // of a view: the whole statement
    Text partition_method, partition_bound;
    ColumnArray partition_columns;
    Text engine; // or PostgreSQL's access method
    Text charset, collation, tablespace, row_format;
    const Table *filled_from; // the first table whose rows were copied to it in the change that made it
    uint32_t emptied_in;      // the change in which it lost all its rows, while none has been added; else 0
    Moment refilled_at;       // when rows were last added to it after it was emptied
    ItemList policies;        // of Entity
    Moment row_security_set_at;
    RowSecurity row_security; // see lacks_row_security()
    uint32_t names_generated;
    bool columns_listed, keys_listed; // see knows_columns() and knows_keys()
    bool temporary, unlogged, partitioned;
    bool derived; // made by LIKE, AS SELECT or SELECT INTO
    bool primary_key_dropped;
    bool schema_bound; // a view WITH SCHEMABINDING
};

// `kind` is OBJECT_TYPE or OBJECT_DOMAIN.
struct UserType {
    ENTITY_HEADER
    Namespace *space;
    TypeForm form;
    ItemList labels;   // of an enum, in their order
    Table *attributes; // of a composite or table type
    ColumnType base;   // of a domain
    Text default_value;
    ItemList columns; // Links to those that were given this type
    uint32_t checks;  // how many a domain has
    bool not_null;
};

// The routines that share a name.
typedef struct {
    ENTITY_HEADER
    Namespace *space;
    ItemList routines;
} Overloads;

// A function, procedure, package or event.
typedef struct Routine {
    ENTITY_HEADER
    Overloads *overloads;
    Text signature;  // tells it from its overloads: "(integer,text[])", or its kind where there is no overloading
    Text definition; // the whole statement
    Text language;
    Text volatility; // as declared; may be empty
    ColumnType returns;
    Table *result;                            // the columns of RETURNS TABLE, or its OUT parameters
    ItemList triggers;                        // Links to those that call it
    uint32_t parameter_count, required_count; // of those that a call passes, and of those with no default
    bool returns_set;
    bool security_definer, pins_search_path;
    bool binds_at_creation; // its body is no string
    bool changes_schema;    // when it is called
    uint32_t calls_replayed;
} Routine;

// Whether a Table stands for it.
static inline bool is_relation(ObjectKind kind) {
    return kind == OBJECT_TABLE || kind == OBJECT_FOREIGN_TABLE || kind == OBJECT_VIEW ||
           kind == OBJECT_MATERIALIZED_VIEW || kind == OBJECT_SEQUENCE || kind == OBJECT_SYNONYM;
}

static inline bool is_routine(ObjectKind kind) {
    return kind >= OBJECT_FUNCTION && kind <= OBJECT_EVENT;
}

// ---- Finding things. Each gives NULL for what is not known to exist, and takes NULL for a name or an owner.

const Namespace *find_namespace(const Schema *schema, const Name *name);
// An unqualified name is looked for among the temporary tables, then along the search path.
const Table *find_table(const Schema *schema, const Name *name);
// What an unqualified use of the stored name would find in that namespace: one of its tables, or a temporary one.
const Table *find_table_named(const Schema *schema, const Namespace *space, Text name);
// These ignore the name's qualifier.
const Column *find_column(const Schema *schema, const Table *table, const Name *name);
const TableConstraint *find_constraint(const Schema *schema, const Table *table, const Name *name);
const Column *find_column_named(const Schema *schema, const Table *table, Text name);
// `table` may be NULL where the dialect's index or trigger names do not belong to a table.
const Index *find_index(const Schema *schema, const Table *table, const Name *name);
const Trigger *find_trigger(const Schema *schema, const Table *table, const Name *name);
const UserType *find_type(const Schema *schema, const Name *name);
const UserType *find_type_named(const Schema *schema, const Namespace *space, Text name);
const Overloads *find_routines(const Schema *schema, const Name *name);
// With no list of parameters, it finds a routine that has no overloads.
const Routine *find_routine(const Schema *schema, const Name *name, ObjectKind kind, const NodeList *parameters);
// The routine that an ALTER FUNCTION, PROCEDURE or ROUTINE names.
const Routine *altered_routine(const Schema *schema, const Command *command);
// The one that a DROP of that kind of routine names.
const Routine *find_dropped_routine(const Schema *schema, ObjectKind kind, const ObjectRef *ref);
// As in Routine. Valid until the next top-level statement.
Text routine_signature(const Schema *schema, ObjectKind kind, NodeList parameters);
// The index that a DROP INDEX names. `altered` is the ALTER TABLE that it is an action of, or NULL.
const Index *find_dropped_index(const Schema *schema, const ObjectRef *ref, const AlterTable *altered);
const TableConstraint *find_dropped_constraint(const Schema *schema, const Table *table, const DropConstraint *action);
// PostgreSQL 18 makes a constraint of each NOT NULL, named table_column_not_null.
const Column *not_null_column_named(const Schema *schema, const Table *table, Text name);
// Of Namespace, in the order they were first named.
ItemList all_namespaces(const Schema *schema);

// The name's last part as the engine stores it. Valid until the next top-level statement.
Text stored_name(const Schema *schema, const Name *name);
bool same_column_name(const Schema *schema, Text a, Text b);
// Whether the name alone shows a temporary table or a table variable, as #t, @t and pg_temp.t do.
bool names_temporary_table(const Schema *schema, const Name *name);

// Its texts are valid until the next top-level statement.
ColumnType resolve_type(const Schema *schema, const DataType *written);
bool same_type(const ColumnType *a, const ColumnType *b);
// Of EnumLabel.
ItemList enum_labels(const ColumnType *type);

// What a Rename node applies to. `altered` is the ALTER TABLE that it is an action of, or NULL.
typedef struct {
    ObjectKind object;
    const Name *table; // that owns a column, constraint, index or trigger; may be NULL
    const Name *name;
} RenameTarget;

RenameTarget rename_target(const Schema *schema, const Rename *rename, const AlterTable *altered);

// What depends on a routine, a type, a sequence or a column, through an expression or a signature.
typedef struct {
    ITEM_HEADER
    Entity *dependant;
    const char *sql; // where a column's default or expression starts, as it may be replaced
    bool possible;   // it calls one of several overloads
} Dependency;

// Of Dependency.
ItemList dependences_on(const Schema *schema, const void *needed);
// The table that has the column, index or constraint, or that the entity is; else NULL.
const Table *owning_table(const Entity *entity);

// ---- How much is known

// Whether a table that is not found does not exist: a whole schema was given, and nothing has clouded it.
bool schema_is_complete(const Schema *schema);
// No table has the name: the schema is complete, or the one that had it was dropped or renamed.
bool table_is_absent(const Schema *schema, const Name *name);
// Whether the table has no column, or no key, index or constraint, but those listed. False for NULL.
bool knows_columns(const Schema *schema, const Table *table);
bool knows_keys(const Schema *schema, const Table *table);
// Its CREATE was seen, and so was all that has been done since. These two take any entity, and are false for NULL.
bool knows_history(const Schema *schema, const void *entity);
// Besides, it was made whatever way the branches went, and in the database that the session is in now.
bool is_certain(const Schema *schema, const void *entity);

// The first statement that copied more columns than the model follows, or NULL.
const Origin *schema_outgrown_at(const Schema *schema);

// Whether the table's row level security is known to be off.
bool lacks_row_security(const Schema *schema, const Table *table);

// ---- When

Moment schema_moment(const Schema *schema);
// These take any entity, and are false for NULL.
bool made_in_change(const Schema *schema, const void *entity);
bool renamed_in_change(const Schema *schema, const void *entity);
bool emptied_in_change(const Schema *schema, const Table *table);
// The table that now has a dropped one's name, or the name that it had before the change; or NULL.
const Table *successor_of(const Schema *schema, const Table *dropped);
// The successor, if the dropped table's rows were copied to it; else NULL.
const Table *rebuilt_as(const Schema *schema, const Table *dropped);

// ---- The session

// The first value that SET or PRAGMA last gave it, without quotes; empty if there is none.
Text session_setting(const Schema *schema, const char *name);
// Whether it was given a value at all, which may be the empty string.
bool session_sets(const Schema *schema, const char *name);
// That which CREATE or ALTER DATABASE last stated; empty if none did.
Text database_collation(const Schema *schema);
// What USE last named; empty if nothing has.
Text session_database(const Schema *schema);
