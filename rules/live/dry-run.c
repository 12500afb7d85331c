#include "base/encoding.h"
#include "rules/analysis/impact/impact.h"
#include "rules/engine/live.h"

#include <ctype.h>

// The word at the server's position, which counts characters from 1.
static Span fault_span(const RuleContext *cx, Span statement, size_t position) {
    const char *sql = file_text(cx).bytes;
    uint32_t start = statement.start;
    for (; start < statement.end && (position > 1 || is_utf8_continuation(sql[start])); start++)
        position -= !is_utf8_continuation(sql[start]);
    if (!position || start == statement.end)
        return statement;
    uint32_t end = start + 1;
    while (end < statement.end && (isalnum((unsigned char)sql[end]) || sql[end] == '_' || (sql[end] & 0x80)))
        end++;
    return (Span){start, end};
}

// Only a plan of the statement as it is written, with no made-up values, can show a fault that compiling does not.
static LiveAnswer rehearse(RuleContext *cx, const Node *statement, const Rehearsal *rehearsal) {
    if (!rehearsal->hides_calls && !rehearsal->has_parameters) {
        LiveAnswer answer = try_to_plan(cx, statement);
        if (answer.outcome != LIVE_FORBIDDEN)
            return answer;
    }
    LiveDatabase *database = live_review(cx)->database;
    return database->compile(database, (LiveStatement){rehearsal->sql, live_search_path(cx)});
}

static void check_statement(RuleContext *cx, const Impact *impact) {
    const Node *statement = impact->statement;
    const Rehearsal *rehearsal = rehearsal_of(cx, statement);
    if (!rehearsal)
        return;
    const LiveReview *live = live_review(cx);
    LiveAnswer answer = rehearse(cx, statement, rehearsal);
    if (answer.outcome == LIVE_ANSWERED || answer.outcome == LIVE_UNTYPED)
        return;
    if (answer.outcome != LIVE_REFUSED && answer.outcome != LIVE_BAD_VALUE)
        note_gap(cx, statement->span, answer.message);
    else if (!live->clouded)
        report(cx, fault_span(cx, statement->span, answer.position), "the database %s refuses this statement: %s",
               live->database->name, answer.message);
}

const Rule live_dry_run = {
    .id = "live/dry-run",
    .severity = SEVERITY_ERROR,
    .dialects = IN(POSTGRES),
    .summary = "The live database refuses to compile or plan a query or a write.",
    .help = "Correct the statement, or put the DDL that it needs before it. It was not executed.",
    .exempt =
        "Statements that depend on DDL which the database has not had yet, or on parameters that cannot be typed.",
    .peers = "bytebase:STATEMENT_DML_DRY_RUN",
    .example = {DIALECT_POSTGRES, .bad = "SELECT id FROM invoice WHERE paid = 1;",
                .good = "SELECT id FROM invoice WHERE paid = true;"},
    .handlers = HANDLERS(ON(impact, check_statement)),
};
