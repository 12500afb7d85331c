#include "parsers/core/lexer.h"
#include "rules/engine/tables.h"

static void offer_block(RuleContext *cx, Finding *finding, NodeList body, bool before_else) {
    Text file = file_text(cx);
    uint32_t end = body.last->span.end;
    const char *next = skip_blanks(file.bytes + end);
    if (*next == ';')
        end = (uint32_t)(next + 1 - file.bytes);
    offer_fix(cx, finding, FIX_SAFE, "Enclose the body in BEGIN and END");
    add_edit(cx, finding, start_of(body.first->span), "BEGIN ");
    add_edit(cx, finding, (Span){end, end}, before_else ? " END" : " END;");
}

static bool is_compound(const Node *statement) {
    return as(Conditional, statement) || as(Loop, statement) || as(Label, statement);
}

// Whether an ELSE follows the handler's node, perhaps that of an IF around it.
static bool precedes_else(const RuleContext *cx) {
    for (size_t up = 0; as(Branch, ancestor(cx, up)) || is_compound(ancestor(cx, up)); up++) {
        if (as(Branch, ancestor(cx, up)) && ancestor(cx, up)->next)
            return true;
    }
    return false;
}

static void check_body(RuleContext *cx, Span span, const char *keyword, NodeList body) {
    if (as(Block, body.last))
        return;
    Finding *finding = report(cx, (Span){span.start, body.first->span.start},
                              "this %s has no BEGIN and END, which hides that it governs only one statement", keyword);
    // The END of a compound body would meet that of its own last statement.
    if (!is_compound(body.first) && !enclosing(cx, Embedded))
        offer_block(cx, finding, body, precedes_else(cx));
}

static void check_branch(RuleContext *cx, const Branch *branch) {
    if (option_lists(cx, "on", TEXT("if")))
        check_body(cx, branch->span, branch->conditions.first ? "IF" : "ELSE", branch->statements);
}

static void check_loop(RuleContext *cx, const Loop *loop) {
    if (option_lists(cx, "on", TEXT("while")))
        check_body(cx, loop->span, "WHILE", loop->statements);
}

static void check_procedure(RuleContext *cx, const CreateRoutine *stmt) {
    const Block *body = as(Block, stmt->body);
    if (!body || !body->statements.first || !find_option(body->options, "unenclosed") ||
        !option_lists(cx, "on", TEXT("procedure")))
        return;
    Finding *finding =
        report(cx, stmt->name->span, "the body of %s is not within one BEGIN and END, so it runs on to the next GO",
               name_text(cx, stmt->name));
    if (!enclosing(cx, Embedded))
        offer_block(cx, finding, body->statements, false);
}

const Rule routine_require_block = {
    .id = "routine/require-block",
    .severity = SEVERITY_WARNING,
    .standing = RULE_OPTIONAL,
    .dialects = IN(TSQL),
    .summary = "The body of an IF, ELSE, WHILE or procedure is not enclosed in BEGIN and END.",
    .help = "Put BEGIN before the body and END after it.",
    .exempt = "ELSE IF chains, and procedures of one statement.",
    .peers = "tsqllint:conditional-begin-end sqlfluff:TQ02",
    .options =
        (const RuleOption[]){
            {"on", OPTION_LIST, "if while procedure", "The bodies that need a block.", "if while procedure"}, {0}},
    .example = {DIALECT_TSQL, .bad = "IF @@ROWCOUNT = 0 PRINT 'none';",
                .good = "IF @@ROWCOUNT = 0 BEGIN PRINT 'none'; END;"},
    .handlers = HANDLERS(ON(branch, check_branch), ON(loop, check_loop), ON(create_routine, check_procedure)),
};
