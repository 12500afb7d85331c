#include "rules/analysis/names/facts.h"
#include "rules/engine/definitions.h"

// Names such as system_user and user_account only start like the catalog's.
static bool is_built_in(const RuleContext *cx, Text name) {
    static WordList sql_server = {
        .words =
            "inserted deleted sp_* xp_* sysobjects syscolumns syscomments sysconstraints sysdatabases sysdepends "
            "sysfile* sysforeignkeys sysindex* syslanguages syslock* syslogins sysmembers sysmessages sysprocesses "
            "sysreferences sysservers systypes sysusers"};
    static WordList dictionary_scopes = {.words = "user_* all_* dba_* cdb_*"};
    static WordList oracle_others = {.words = "dual v$* gv$* nls_*"};
    static WordList dictionary_subjects = {
        .words = "tab* ind* cons* col* object* source views mview* synonyms sequences trigger* type* users errors "
                 "procedures arguments dependencies segments extents lobs part_* sys_privs role_privs db_links "
                 "directories jobs scheduler_* data_files free_space recyclebin identifiers"};
    if (dialect_is(cx, POSTGRES))
        return text_starts_with(name, "pg_");
    if (dialect_is(cx, TSQL))
        return lists_word(&sql_server, name);
    const char *gap = lists_word(&dictionary_scopes, name) ? memchr(name.bytes, '_', name.length) : NULL;
    return gap ? lists_word(&dictionary_subjects, text_between(gap + 1, name.bytes + name.length))
               : lists_word(&oracle_others, name);
}

// The target of a T-SQL UPDATE or DELETE may be an alias from its FROM.
static bool names_an_alias(RuleContext *cx, const Name *name) {
    const Update *update = as(Update, ancestor(cx, 2));
    const Delete *deletion = as(Delete, ancestor(cx, 2));
    const Node *source = update || deletion ? find_source(cx, update ? update->from : deletion->from, name) : NULL;
    return source && source != ancestor(cx, 1);
}

static bool names_schema_object(RuleContext *cx, const Name *name) {
    const Node *parent = ancestor(cx, 1);
    IntroducedName introduced;
    switch (parent->kind) {
    case NODE_TableRef: return !find_cte(cx, name) && !names_an_alias(cx, name);
    case NODE_References: return name == ((const References *)parent)->table;
    case NODE_CreateTrigger: return name == ((const CreateTrigger *)parent)->table;
    case NODE_LikeTable: return true;
    case NODE_Call: return as(CallStatement, ancestor(cx, 2)) && !dialect_is(cx, ORACLE);
    case NODE_ObjectRef: {
        const Drop *drop = as(Drop, ancestor(cx, 2));
        const ObjectRef *ref = (const ObjectRef *)parent;
        return ref->table ? name == ref->table : drop && drop->object != OBJECT_OTHER && drop->object < OBJECT_SCHEMA;
    }
    case NODE_Option: {
        const Command *command = as(Command, enclosing_statement(cx));
        const Option *object =
            command && text_is(command->label, "comment") ? find_option(command->parts, "object") : NULL;
        if (object || (command && text_is_one_of(command->label, "grant revoke create-policy")))
            return object ? text_is_one_of(object->text, "table view")
                          : text_is(((const Option *)parent)->label, "table");
        return command && text_is_one_of(command->label, "create-sequence create-synonym") &&
               introduces_name(cx, name, &introduced) && !introduced.temporary;
    }
    case NODE_CreateRoutine:
    case NODE_CreateTable:
    case NODE_CreateView:
    case NODE_CreateType:
    case NODE_Into:
        return !(as(CreateRoutine, parent) && dialect_is(cx, ORACLE) && enclosing(cx, Block)) &&
               introduces_name(cx, name, &introduced) && !introduced.temporary && introduced.object != OBJECT_COLUMN;
    default: return false;
    }
}

static bool is_in_scope(const RuleContext *cx) {
    const char *scope = option_word(cx, "scope");
    if (strcmp(scope, "all") == 0)
        return true;
    const Node *statement = enclosing_statement(cx);
    const Text kind = text_of(statement_kind(statement));
    if (text_starts_with(kind, "create-") || as(Into, ancestor(cx, 1)))
        return true;
    return strcmp(scope, "ddl") == 0 && (text_starts_with(kind, "alter-") || text_starts_with(kind, "drop-") ||
                                         text_is_one_of(kind, "truncate comment"));
}

static void check_name(RuleContext *cx, const Name *name) {
    if ((name->qualifier && name->qualifier->text.length) || name->placeholder || !names_schema_object(cx, name) ||
        is_temporary(cx, name) || (is_built_in(cx, name->text) && !as(CreateTable, ancestor(cx, 1))) ||
        !is_in_scope(cx))
        return;
    report(cx, name->span, "%.*s has no schema, so the session decides which one is meant", TEXT_ARGS(name->text));
}

static const RuleOption options[] = {
    {"scope", OPTION_WORD, "all", .summary = "The statements that it applies to.", .choices = "create ddl all"},
    {0},
};

const Rule naming_require_schema = {
    .id = "naming/require-schema",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(POSTGRES) | IN(TSQL) | IN(ORACLE),
    .summary = "An object is named without its schema.",
    .help = "Write schema.name.",
    .exempt = "CTEs, aliases, temporary objects and built-ins.",
    .peers = "bytebase:NAMING_FULLY_QUALIFIED bytebase:STATEMENT_CREATE_SPECIFY_SCHEMA squawk:require-table-schema "
             "tsqllint:schema-qualify",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM budget;", .good = "SELECT id FROM finance.budget;"},
    .handlers = HANDLERS(ON(name, check_name)),
};
