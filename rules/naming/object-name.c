#include "base/encoding.h"
#include "rules/engine/definitions.h"

// The option that governs the name; NULL if none does.
static const char *kind_of(const IntroducedName *introduced) {
    switch (introduced->object) {
    case OBJECT_TABLE:
    case OBJECT_FOREIGN_TABLE: return "table";
    case OBJECT_COLUMN: return "column";
    case OBJECT_SCHEMA: return "schema";
    case OBJECT_VIEW:
    case OBJECT_MATERIALIZED_VIEW: return "view";
    case OBJECT_FUNCTION:
    case OBJECT_PROCEDURE:
    case OBJECT_ROUTINE: return "routine";
    default: return NULL;
    }
}

static bool breaks_pattern(RuleContext *cx, const Name *name, const char *kind) {
    const char *pattern = option_pattern(cx, kind);
    const int64_t limit = option_number_for(cx, "max_length", kind);
    if (pattern && !option_matches(cx, kind, name->text))
        report(cx, name->span, "the %s name %.*s does not match %s", kind, TEXT_ARGS(name->text), pattern);
    else if (limit && utf8_length(name->text) > (size_t)limit)
        report(cx, name->span, "the %s name %.*s is longer than %lld characters", kind, TEXT_ARGS(name->text),
               (long long)limit);
    else
        return false;
    return true;
}

static void check_case(RuleContext *cx, const Name *name) {
    const char *wanted = option_word(cx, "case");
    if (strcmp(wanted, "any") == 0)
        return;
    const Text stored = stored_name(schema_of(cx), name);
    char (*fold)(char) = strcmp(wanted, "lower") == 0 ? ascii_lower : ascii_upper;
    for (size_t i = 0; i < stored.length; i++) {
        if (fold(stored.bytes[i]) != stored.bytes[i]) {
            report(cx, name->span, "the name %.*s is not stored in %s case", TEXT_ARGS(stored), wanted);
            return;
        }
    }
}

static void check_name(RuleContext *cx, const Name *name) {
    IntroducedName introduced;
    if (!introduces_name(cx, name, &introduced) || introduced.temporary)
        return;
    const char *kind = kind_of(&introduced);
    if (!(introduced.auto_numbered && breaks_pattern(cx, name, "auto_increment")) &&
        !(kind && breaks_pattern(cx, name, kind)))
        check_case(cx, name);
}

static const RuleOption options[] = {
    {"table", OPTION_PATTERN, "^[a-z][a-z0-9_]*$", .summary = "For tables."},
    {"column", OPTION_PATTERN, "^[a-z][a-z0-9_]*$", .summary = "For columns."},
    {"auto_increment", OPTION_PATTERN, "none",
     .summary = "For auto-numbered columns, besides the pattern for columns."},
    {"schema", OPTION_PATTERN, "none", .summary = "For schemas."},
    {"view", OPTION_PATTERN, "none", .summary = "For views."},
    {"routine", OPTION_PATTERN, "none", .summary = "For functions and procedures."},
    {"case", OPTION_WORD, "any", .summary = "The letter case in which every name is stored.",
     .choices = "any lower upper"},
    {"max_length", OPTION_NUMBER_MAP, "", .summary = "The most characters, by kind.",
     .choices = "table column auto_increment schema view routine"},
    {0},
};

const Rule naming_object_name = {
    .id = "naming/object-name",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A new name misses the pattern, length or letter case for its kind.",
    .help = "Name it as the policy says.",
    .exempt = "Names that are only referenced, and temporary objects.",
    .peers = "bytebase:NAMING_TABLE bytebase:NAMING_COLUMN bytebase:NAMING_COLUMN_AUTO_INCREMENT "
             "bytebase:NAMING_IDENTIFIER_CASE atlas:NM101 atlas:NM102 atlas:NM103 sqlfluff:RF05",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE \"OrderItem\" (id bigint PRIMARY KEY);",
                .good = "CREATE TABLE order_item (id bigint PRIMARY KEY);"},
    .handlers = HANDLERS(ON(name, check_name)),
};
