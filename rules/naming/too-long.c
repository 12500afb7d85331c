#include "base/encoding.h"
#include "rules/engine/definitions.h"

// No engine's limit is lower.
enum { SHORTEST_LIMIT = 30 };

// A MySQL alias may be longer, unless it names a view's column.
static bool is_mere_alias(RuleContext *cx, const Name *name) {
    const SelectItem *item = as(SelectItem, ancestor(cx, 1));
    const Node *owner = item ? ancestor(cx, as(SetOperation, ancestor(cx, 3)) ? 5 : 4) : NULL;
    const CreateView *view = as(CreateView, owner);
    if (item)
        return name == item->alias && (!view || view->columns.first) && !as(CreateTable, owner);
    IntroducedName introduced;
    return !introduces_name(cx, name, &introduced) && !as(TableRef, ancestor(cx, 1));
}

static size_t limit_of(RuleContext *cx, const Name *name) {
    switch (parse_options(cx)->dialect->id) {
    case DIALECT_POSTGRES: return 63;
    case DIALECT_TSQL: return text_starts_with(name->text, "#") && !text_starts_with(name->text, "##") ? 116 : 128;
    case DIALECT_ORACLE: return version_at_least(cx, ENGINE_VERSION(12, 2, 0)) ? 128 : SHORTEST_LIMIT;
    default: return is_mere_alias(cx, name) ? 256 : 64;
    }
}

static void check_name(RuleContext *cx, const Name *name) {
    if (name->text.length <= SHORTEST_LIMIT || name->placeholder || as(Setting, ancestor(cx, 1)))
        return;
    const bool in_bytes = dialect_in(cx, IN(POSTGRES) | IN(ORACLE));
    const size_t length = in_bytes ? name->text.length : utf8_length(name->text), limit = limit_of(cx, name);
    if (length <= limit)
        return;
    void **seen = map_slot(rule_state(cx, Map), change_arena(cx), NULL, name->text);
    if (!*seen) {
        report(cx, name->span, "%.*s has %zu %s, over the limit of %zu, so the engine %s", TEXT_ARGS(name->text),
               length, in_bytes ? "bytes" : "characters", limit,
               dialect_is(cx, POSTGRES) ? "cuts it short" : "refuses it");
    }
    *seen = cx;
}

// The tree has a role's name only as text.
static void check_role(RuleContext *cx, const Command *command) {
    const Option *role =
        dialect_is(cx, POSTGRES) && text_is(command->label, "create-role") ? find_option(command->parts, "name") : NULL;
    if (!role || role->value || text_starts_with(role->text, "$"))
        return;
    size_t quotes = text_starts_with(role->text, "\"");
    check_name(cx, &(Name){.span = role->span, .text = {role->text.bytes + quotes, role->text.length - 2 * quotes}});
}

const Rule naming_too_long = {
    .id = "naming/too-long",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "A name is longer than the engine allows.",
    .help = "Shorten it.",
    .exempt = "Names that the engine generates, and MySQL and MariaDB aliases within their own limit. A name is "
              "reported once in a change.",
    .peers = "squawk:identifier-too-long",
    .example =
        {DIALECT_POSTGRES,
         .bad =
             "CREATE INDEX subscription_renewal_reminder_delivery_attempt_by_region_and_day ON attempt (region, day);",
         .good = "CREATE INDEX attempt_by_region_and_day ON attempt (region, day);"},
    .shortest_name = SHORTEST_LIMIT + 1,
    .handlers = HANDLERS(ON(name, check_name), ON(command, check_role)),
};
