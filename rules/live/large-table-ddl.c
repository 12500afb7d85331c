#include "rules/engine/impact.h"
#include "rules/engine/live.h"

static const char online_tools[] = "gh-ost ghost pt-osc pt-online-schema-change pg-osc pgroll online-schema-change";

typedef struct {
    bool was_read, is_marked;
} Marking;

// A comment line that starts with a tool's name, as in `-- gh-ost = {}`.
static bool is_run_by_online_tool(RuleContext *cx) {
    Marking *marking = rule_state(cx, Marking);
    for (const char *line = file_text(cx).bytes; !marking->was_read && *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\r\n");
        if (strncmp(line, "--", 2) != 0)
            continue;
        const char *word = line + strspn(line, "- \t");
        marking->is_marked |= text_is_one_of((Text){word, strcspn(word, " \t\r\n=:")}, online_tools);
    }
    marking->was_read = true;
    return marking->is_marked;
}

static bool is_ddl(const Node *statement) {
    const Command *command = as(Command, statement);
    if (command)
        return !text_is_one_of(command->label, "lock analyze");
    NodeKind kind = statement->kind;
    return kind == NODE_AlterTable || kind == NODE_CreateIndex || kind == NODE_Drop || kind == NODE_Rename ||
           kind == NODE_Truncate || kind == NODE_CreateTrigger;
}

static void check_impact(RuleContext *cx, const Impact *impact) {
    if (!usable_live(cx) || !is_ddl(impact->statement))
        return;
    for_each(const Effect *, effect, impact->effects) {
        // What lets writes go on is the online method already.
        bool is_costly = (effect->rewrite || effect->scan) && blocks_writes(effect->lock);
        double rows = live_rows(cx, effect->known);
        if (!(is_costly || (option_flag(cx, "any_ddl") && !effect->indirect)) ||
            rows <= (double)option_number(cx, "rows") || is_run_by_online_tool(cx))
            continue;
        report(cx, impact->statement->span, "this %s %s, which has about %.0f rows",
               effect->rewrite ? "rewrites"
               : effect->scan  ? "reads all of"
                               : "changes",
               table_text(cx, effect), rows);
        return;
    }
}

static const RuleOption options[] = {
    {"rows", OPTION_NUMBER, "10000000", .summary = "A table with more rows than this is large."},
    {"any_ddl", OPTION_FLAG, "false", .summary = "Also report DDL that neither scans nor rewrites, or does so online."},
    {0},
};

const Rule live_large_table_ddl = {
    .id = "live/large-table-ddl",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES),
    .summary = "DDL scans or rewrites a table that is large in the live database.",
    .help = "Use an online method (CONCURRENTLY, NOT VALID and then VALIDATE, or a new column filled in batches) or an "
            "online schema change tool.",
    .exempt = "Work that lets writes go on, and files with a comment line that starts with the name of an online tool: "
              "gh-ost, pt-osc, pg-osc, pgroll or online-schema-change.",
    .peers = "bytebase:TABLE_LIMIT_SIZE bytebase:ADVICE_ONLINE_MIGRATION",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ALTER COLUMN total TYPE bigint;",
                .good = "ALTER TABLE invoice ADD COLUMN total_cents bigint;", .options = "{\"rows\": 100000}"},
    .handlers = HANDLERS(ON(impact, check_impact)),
};
