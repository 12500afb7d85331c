#include "rules/engine/definitions.h"

static void check_name(RuleContext *cx, const Name *name) {
    const DialectInfo *dialect = parse_options(cx)->dialect;
    const bool reserved = is_reserved_word(dialect, name->text);
    IntroducedName introduced;
    if (!(reserved || option_flag(cx, "include_unreserved")) || !introduces_name(cx, name, &introduced) ||
        !(reserved || text_is_one_of(name->text, dialect_keywords(dialect))))
        return;
    const char *kind = introduced.object == OBJECT_TABLE    ? "table"
                       : introduced.object == OBJECT_COLUMN ? "column"
                                                            : "other";
    if (option_lists(cx, "kinds", text_of(kind))) {
        report(cx, name->span,
               reserved ? "%.*s is a reserved word, so the name needs quotes wherever it is used"
                        : "%.*s is a keyword, which a later release may reserve",
               TEXT_ARGS(name->text));
    }
}

static const RuleOption options[] = {
    {"kinds", OPTION_LIST, "table column other", .summary = "The kinds of name that count.",
     .choices = "table column other"},
    {"include_unreserved", OPTION_FLAG, "false", .summary = "Keywords that are not reserved count too."},
    {0},
};

const Rule naming_reserved_word = {
    .id = "naming/reserved-word",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = ALL_DIALECTS,
    .summary = "A new name is a reserved word of the dialect.",
    .help = "Choose another name.",
    .exempt = "Keywords that are not reserved, unless include_unreserved is set.",
    .peers = "bytebase:NAMING_TABLE_NO_KEYWORD bytebase:NAMING_IDENTIFIER_NO_KEYWORD sqlfluff:RF04",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "CREATE TABLE \"user\" (id bigint PRIMARY KEY);",
                .good = "CREATE TABLE account (id bigint PRIMARY KEY);"},
    .handlers = HANDLERS(ON(name, check_name)),
};
