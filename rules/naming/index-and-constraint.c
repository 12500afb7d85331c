#include "base/encoding.h"
#include "rules/engine/definitions.h"

// What a name's pattern may refer to.
typedef struct {
    const char *kind;
    Span span;
    const Name *name, *table;
    NodeList keys;
    const Name *column; // of a column's own constraint
    const References *references;
} NamedKey;

// Inside \Q...\E, the names are text and not pattern.
static void add_quoted(Buffer *out, Text text) {
    buffer_add_string(out, "\\Q");
    for (size_t i = 0; i < text.length; i++)
        buffer_add(out, text.bytes[i] == '\\' ? TEXT("\\E\\\\\\Q") : (Text){text.bytes + i, 1});
    buffer_add_string(out, "\\E");
}

static void add_names(Buffer *out, NodeList names, const Name *only) {
    if (only)
        add_quoted(out, only->text);
    for_each(const Node *, node, names) {
        const Name *name = as(IndexKey, node) ? ((const IndexKey *)node)->column : as(Name, node);
        if (name)
            add_quoted(out, name->text);
        else
            buffer_add_string(out, ".*");
        buffer_add_string(out, node->next ? "_" : "");
    }
}

static bool add_variable(Buffer *out, Text variable, const NamedKey *key) {
    const References *references = key->references;
    if (text_is_one_of(variable, "table referencing_table"))
        add_quoted(out, key->table->text);
    else if (text_is_one_of(variable, "column_list referencing_column"))
        add_names(out, key->keys, key->column);
    else if (references && text_is(variable, "referenced_table"))
        add_quoted(out, references->table->text);
    else if (references && text_is(variable, "referenced_column") && references->columns.first)
        add_names(out, references->columns, NULL);
    else if (text_is_one_of(variable, "referenced_column referenced_table"))
        buffer_add_string(out, ".+");
    else
        return false;
    return true;
}

static bool matches_filled(const char *pattern, const NamedKey *key) {
    Buffer filled = {0};
    for (const char *at = pattern; *at; at++) {
        const char *close = strncmp(at, "{{", 2) == 0 ? strstr(at, "}}") : NULL;
        if (close && add_variable(&filled, text_between(at + 2, close), key))
            at = close + 1;
        else
            buffer_add_byte(&filled, *at);
    }
    ConfigError error;
    RegularExpression *compiled = pattern_compile(buffer_text(&filled).bytes, &error);
    const bool matches = pattern_matches(compiled, key->name->text);
    pattern_free(compiled);
    buffer_free(&filled);
    return matches;
}

static const Name *enclosing_table(const RuleContext *cx) {
    const CreateTable *create = enclosing(cx, CreateTable);
    const AlterTable *alter = enclosing(cx, AlterTable);
    if (create)
        return create->temporary ? NULL : create->name;
    return alter && alter->object == OBJECT_TABLE ? alter->table->name : NULL;
}

static void judge(RuleContext *cx, const NamedKey *key) {
    if (!key->table || is_temporary(cx, key->table) || (key->name && key->name->placeholder))
        return;
    const char *pattern = option_pattern(cx, key->kind);
    const int64_t limit = option_number_for(cx, "max_length", key->kind);
    if (!key->name) {
        if (option_flag(cx, "require_name"))
            report(cx, key->span, "this %s of %s has no name, so the engine makes one up", key->kind,
                   name_text(cx, key->table));
    } else if (pattern && !(strstr(pattern, "{{") ? matches_filled(pattern, key)
                                                  : option_matches(cx, key->kind, key->name->text))) {
        report(cx, key->name->span, "the %s name %.*s does not match %s", key->kind, TEXT_ARGS(key->name->text),
               pattern);
    } else if (limit && utf8_length(key->name->text) > (size_t)limit) {
        report(cx, key->name->span, "the %s name %.*s is longer than %lld characters", key->kind,
               TEXT_ARGS(key->name->text), (long long)limit);
    }
}

static const char *const kinds[CONSTRAINT_OTHER + 1] = {[CONSTRAINT_PRIMARY_KEY] = "primary_key",
                                                        [CONSTRAINT_UNIQUE] = "unique",
                                                        [CONSTRAINT_FOREIGN_KEY] = "foreign_key",
                                                        [CONSTRAINT_CHECK] = "check"};

static void check_constraint(RuleContext *cx, const Constraint *constraint) {
    const ColumnDef *column = as(ColumnDef, ancestor(cx, 1));
    // MySQL calls every primary key PRIMARY.
    bool nameless =
        constraint->form == CONSTRAINT_PRIMARY_KEY && !constraint->name && dialect_in(cx, IN(MYSQL) | IN(MARIADB));
    if (kinds[constraint->form] && !nameless) {
        judge(cx, &(NamedKey){kinds[constraint->form], constraint->span,
                              constraint->name ? constraint->name : constraint->using_index, enclosing_table(cx),
                              constraint->keys, column ? column->name : NULL, constraint->references});
    }
}

static void check_index(RuleContext *cx, const CreateIndex *index) {
    judge(cx, &(NamedKey){.kind = index->unique ? "unique" : "index",
                          .span = index->span,
                          .name = index->name,
                          .table = index->table ? index->table->name : enclosing_table(cx),
                          .keys = index->keys});
}

static bool may_match(const RuleContext *cx, const char *kind, const Name *name) {
    const char *pattern = option_pattern(cx, kind);
    return !pattern || strstr(pattern, "{{") || option_matches(cx, kind, name->text);
}

static void check_index_of_any_kind(RuleContext *cx, const Name *name) {
    if (!name->placeholder && !may_match(cx, "index", name) && !may_match(cx, "unique", name) &&
        !may_match(cx, "primary_key", name))
        report(cx, name->span, "the index name %.*s does not match %s", TEXT_ARGS(name->text),
               option_pattern(cx, "index"));
}

// The columns of a renamed key are left open in a pattern.
static void check_rename(RuleContext *cx, const Rename *rename) {
    const Schema *schema = schema_of(cx);
    RenameTarget target = rename_target(schema, rename, as(AlterTable, ancestor(cx, 1)));
    const Table *table = find_table(schema, target.table);
    const Index *index = target.object == OBJECT_INDEX ? find_index(schema, table, target.name) : NULL;
    const TableConstraint *constraint = index ? index->constraint
                                        : target.object == OBJECT_CONSTRAINT
                                            ? find_constraint(schema, table, target.name)
                                            : NULL;
    const char *kind = constraint ? kinds[constraint->form] : !index ? NULL : index->unique ? "unique" : "index";
    if (!kind && rename->new_name && target.object == OBJECT_INDEX)
        check_index_of_any_kind(cx, rename->new_name);
    if (!kind || !rename->new_name)
        return;
    Name owner = {.text = (constraint ? constraint->table : index->table)->name, .quoted = true};
    IndexKey any = {.kind = NODE_IndexKey};
    judge(cx, &(NamedKey){kind, rename->span, rename->new_name, &owner, .keys = {(Node *)&any, (Node *)&any}});
}

static const RuleOption options[] = {
    {"primary_key", OPTION_PATTERN, "^pk_", .summary = "For primary keys."},
    {"unique", OPTION_PATTERN, "^uk_", .summary = "For unique keys and unique indexes."},
    {"foreign_key", OPTION_PATTERN, "^fk_", .summary = "For foreign keys."},
    {"index", OPTION_PATTERN, "^idx_", .summary = "For other indexes."},
    {"check", OPTION_PATTERN, "none", .summary = "For checks."},
    {"max_length", OPTION_NUMBER_MAP, "", .summary = "The most characters, by kind.",
     .choices = "primary_key unique foreign_key index check"},
    {"require_name", OPTION_FLAG, "false", .summary = "Every one must have a name."},
    {0},
};

const Rule naming_index_and_constraint = {
    .id = "naming/index-and-constraint",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "An index or constraint name misses the pattern for its kind.",
    .help = "Name it as the policy says. A pattern may hold {{table}}, {{column_list}}, {{referencing_table}}, "
            "{{referencing_column}}, {{referenced_table}} and {{referenced_column}}.",
    .exempt = "Temporary tables, and unnamed ones unless require_name is set.",
    .peers = "bytebase:NAMING_INDEX_PK bytebase:NAMING_INDEX_UK bytebase:NAMING_INDEX_FK bytebase:NAMING_INDEX_IDX "
             "atlas:NM104 atlas:NM105 atlas:NM106",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE INDEX parcel_depot ON parcel (depot_id);",
                .good = "CREATE INDEX idx_parcel_depot ON parcel (depot_id);"},
    .handlers = HANDLERS(ON(constraint, check_constraint), ON(create_index, check_index), ON(rename, check_rename)),
};
