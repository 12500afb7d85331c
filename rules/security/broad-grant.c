#include "rules/analysis/routines/calls.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/tables.h"

static const char writing_verbs[] = "all insert update delete truncate merge write create alter drop control take";

// The name that a pattern captured, without its quotes.
static Text captured_word(RuleContext *cx, const Option *capture) {
    Text text = capture->value ? option_word_value(cx, capture) : capture->text;
    bool quoted = !capture->value && text.length > 2 && strchr("\"[", text.bytes[0]);
    return quoted ? (Text){text.bytes + 1, text.length - 2} : text;
}

static Text first_word(Text text) {
    size_t length = 0;
    while (length < text.length && !strchr(" \t\r\n", text.bytes[length]))
        length++;
    return (Text){text.bytes, length};
}

static Text without(RuleContext *cx, Text text, const char *unwanted) {
    char *kept = arena_allocate(statement_arena(cx), text.length + 1);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!strchr(unwanted, text.bytes[i]))
            kept[length++] = text.bytes[i];
    }
    return (Text){kept, length};
}

static Text squeezed(RuleContext *cx, Text text) {
    return without(cx, plain_words(cx, text), " '\"`");
}

// A MySQL account may be listed with its host, or without.
static bool is_allowed(RuleContext *cx, Text grantee, Text written) {
    Text account = squeezed(cx, written);
    for (size_t i = 0; i < option_item_count(cx, "allow_grantees"); i++) {
        Text allowed = text_of(option_item(cx, "allow_grantees", i));
        if (text_equals_folded(allowed, grantee) || text_equals_folded(squeezed(cx, allowed), account))
            return true;
    }
    return false;
}

static void report_power(RuleContext *cx, Span span, Text grantee, Text written, Text power) {
    if (!grantee.length || is_allowed(cx, grantee, written))
        return;
    report(cx, span, "%.*s gets %.*s, which is power over the whole server", TEXT_ARGS(grantee), TEXT_ARGS(power));
}

static bool is_powerful_postgres_role(Text role) {
    return text_is_one_of(role, "pg_write_all_data rds_superuser cloudsqlsuperuser azure_pg_admin alloydbsuperuser");
}

static bool is_server_wide(RuleContext *cx, Text privilege, const Option *object) {
    Text word = squeezed(cx, privilege);
    if (dialect_is(cx, POSTGRES))
        return !object && is_powerful_postgres_role(word);
    if (dialect_is(cx, TSQL))
        return text_is_one_of(word, "controlserver impersonateanylogin alteranylogin alteranyserverrole");
    if (dialect_is(cx, ORACLE))
        return !object && text_is_one_of(word, "dba pdb_dba cdb_dba sysdba sysoper all allprivileges grantanyprivilege "
                                               "grantanyrole grantanyobjectprivilege");
    return object && text_is(squeezed(cx, object->text), "*.*") &&
           text_is_one_of(word, "all allprivileges super system_user");
}

static bool writes(RuleContext *cx, Text privilege) {
    return text_is_one_of(first_word(privilege), writing_verbs) &&
           !text_is_one_of(squeezed(cx, privilege), "createsession altersession");
}

static bool is_public(RuleContext *cx, const Option *grantee) {
    // In MySQL it is a name like any other, and so is PUBLIC@host in MariaDB.
    return !dialect_is(cx, MYSQL) && text_is(without(cx, grantee->text, "'\"`[]"), "public");
}

static void check_grant(RuleContext *cx, Span span, NodeList parts) {
    const Option *object = find_option(parts, "on");
    Text power = {0}, write = {0};
    for_each(const Option *, part, parts) {
        if (part->kind != NODE_Option || !text_is(part->label, "privilege"))
            continue;
        if (!power.length && is_server_wide(cx, part->text, object))
            power = part->text;
        if (!write.length && writes(cx, part->text))
            write = part->text;
    }
    if (power.length && object)
        power = text_of(arena_format(statement_arena(cx), "%.*s ON %.*s", TEXT_ARGS(power), TEXT_ARGS(object->text)));
    for_each(const Option *, grantee, parts) {
        if (grantee->kind != NODE_Option || !text_is(grantee->label, "grantee"))
            continue;
        if (power.length) {
            report_power(cx, span, captured_word(cx, grantee), grantee->text, power);
        } else if (write.length && is_public(cx, grantee) && !is_allowed(cx, TEXT("public"), grantee->text)) {
            report(cx, span, "PUBLIC gets %.*s%s%.*s, and with it every present and future user", TEXT_ARGS(write),
                   object ? " on " : "", TEXT_ARGS(object ? object->text : TEXT("")))
                ->help = "Grant it to a role, and make members of those who need it.";
        }
    }
}

static void check_role(RuleContext *cx, const Command *command) {
    const Option *role = find_option(command->parts, "name");
    for (const Node *node = role ? command->parts.first : NULL; node; node = node->next) {
        const Option *part = as(Option, node);
        if (part && (text_is(part->label, "superuser") ||
                     (text_is(part->label, "member-of") && is_powerful_postgres_role(captured_word(cx, part))))) {
            report_power(cx, command->span, captured_word(cx, role), role->text, part->text);
            return;
        }
    }
}

// A securityadmin can grant itself any permission.
static void check_membership(RuleContext *cx, Span span, Text member, Text server_role) {
    if (text_is_one_of(server_role, "sysadmin securityadmin"))
        report_power(cx, span, member, member, server_role);
}

static void check_command(RuleContext *cx, const Command *command) {
    const Option *future =
        text_is(command->label, "alter-default-privileges") ? find_option(command->parts, "grant") : NULL;
    const Name *member = captured_name(command, "grantee");
    if (future || text_is(command->label, "grant"))
        check_grant(cx, command->span, future ? future->parts : command->parts);
    else if (dialect_is(cx, POSTGRES) && text_is_one_of(command->label, "create-role alter-role"))
        check_role(cx, command);
    else if (member && text_is(command->label, "alter-server-role"))
        check_membership(cx, command->span, member->text, captured_name(command, "name")->text);
}

static void check_call(RuleContext *cx, const CallStatement *stmt) {
    if (!stmt->call || !stmt->call->name || !text_is(stmt->call->name->text, "sp_addsrvrolemember"))
        return;
    const Node *member = passed_argument(stmt->call, 0, "@loginame");
    check_membership(cx, stmt->span, as(Variable, member) ? as(Variable, member)->text : word_value(cx, member),
                     word_value(cx, passed_argument(stmt->call, 1, "@rolename")));
}

const Rule security_broad_grant = {
    .id = "security/broad-grant",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS & ~IN(SQLITE),
    .summary = "PUBLIC gets the right to write, or somebody gets power over the whole server.",
    .help = "Grant only the privileges that it needs, on its own database or objects. List real administrators in "
            "allow_grantees.",
    .exempt = "Grants on named objects or on one database to named roles.",
    .options = (const RuleOption[]){{"allow_grantees", OPTION_LIST, "", "Those who may get any privilege.", NULL}, {0}},
    .example = {DIALECT_POSTGRES, .bad = "GRANT UPDATE ON invoice TO PUBLIC;",
                .good = "GRANT UPDATE ON invoice TO billing;"},
    .handlers = HANDLERS(ON(command, check_command), ON(call_statement, check_call)),
};
