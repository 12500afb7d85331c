#include "cli/sqlreview/adopt.h"
#include "cli/sqlreview/arguments.h"
#include "cli/sqlreview/baseline.h"
#include "cli/sqlreview/fix.h"
#include "cli/sqlreview/reviewing.h"
#include "cli/sqlreview/tree_dump.h"
#include "rules/report/format.h"
#include "rules/report/rule_list.h"

static const ReportFormat *choose_report_format(const Arguments *arguments) {
    const char *name = arguments->format ? arguments->format : "text";
    const ReportFormat *format = find_report_format(text_of(name));
    if (!format) {
        Buffer names = {0};
        add_report_format_names(&names);
        complain("unknown format `%s`; the formats are: %s", name, buffer_text(&names).bytes);
        buffer_free(&names);
    }
    return format;
}

static bool choose_text_or_json(const Arguments *arguments, bool *json) {
    Text name = text_of(arguments->format ? arguments->format : "text");
    *json = text_is(name, "json");
    return *json || text_is(name, "text") ||
           complain("`%s` has no format `%s`; its formats are: text, json", arguments->verb->name, name.bytes);
}

static WriteOptions standard_output(void) {
    return (WriteOptions){.color = output_wants_color(), .drain = output_drain};
}

static ExitCode run_check(const Arguments *arguments) {
    const ReportFormat *format = choose_report_format(arguments);
    Sources sources;
    if (!format || !sources_load(&sources, arguments))
        return EXIT_NOT_REVIEWED;
    ReviewRequest extent = {.finding_limit = uses_baseline(arguments) ? SIZE_MAX : DEFAULT_FINDING_LIMIT,
                            .thins_statements = format->write != write_json_report,
                            .omits_fingerprints = format->write == write_text_report && !uses_baseline(arguments)};
    Report report = report_on(&sources, review, extent);
    ExitCode code = EXIT_NOT_REVIEWED;
    if (!uses_baseline(arguments) || settle_baseline(arguments, &report)) {
        Buffer out = {0};
        WriteOptions options = standard_output();
        options.hides_settled_locks = uses_baseline(arguments);
        format->write(&out, &report, &options);
        code = output_finish(&out, verdict(&sources, &report));
    }
    report_free(&report);
    sources_free(&sources);
    return code;
}

static ExitCode run_fix(const Arguments *arguments) {
    bool json;
    Sources sources;
    if (!choose_text_or_json(arguments, &json) || !sources_load(&sources, arguments))
        return EXIT_NOT_REVIEWED;
    ExitCode code = fix_sources(&sources, arguments, json);
    sources_free(&sources);
    return code;
}

typedef void Writer(Buffer *out, const Report *report, const WriteOptions *options);

static ExitCode run_listing(const Arguments *arguments, Report (*list)(const ReviewRequest *), Writer *write_text,
                            Writer *write_json) {
    bool json;
    Sources sources;
    if (!choose_text_or_json(arguments, &json) || !sources_load(&sources, arguments))
        return EXIT_NOT_REVIEWED;
    Report report = report_on(&sources, list, (ReviewRequest){0});
    Buffer out = {0};
    WriteOptions options = standard_output();
    (json ? write_json : write_text)(&out, &report, &options);
    report_free(&report);
    sources_free(&sources);
    return output_finish(&out, EXIT_PASSED);
}

static ExitCode run_split(const Arguments *arguments) {
    return run_listing(arguments, split, write_text_split, write_json_split);
}

static ExitCode run_columns(const Arguments *arguments) {
    return run_listing(arguments, columns, write_text_columns, write_json_columns);
}

static ExitCode run_parse(const Arguments *arguments) {
    bool json;
    Sources sources;
    if (!choose_text_or_json(arguments, &json) || !sources_load(&sources, arguments))
        return EXIT_NOT_REVIEWED;
    Buffer out = {0};
    WriteOptions options = standard_output();
    bool parsed =
        (json ? write_json_trees : write_text_trees)(&out, sources.files.items, sources.files.count, &options);
    sources_free(&sources);
    return output_finish(&out, parsed ? EXIT_PASSED : EXIT_FINDINGS);
}

// Leaves `rule` NULL if no id is given.
static bool choose_rule(const Arguments *arguments, const Rule **rule) {
    if (arguments->operands.count != 1)
        return !arguments->operands.count || complain("`rules` takes at most one id");
    Text id = text_of(arguments->operands.items[0]);
    int index = find_rule(id);
    if (index < 0)
        return complain("unknown rule `%s`; the nearest is `%s`", id.bytes, suggest_rule(id).nearest.bytes);
    *rule = rule_at((size_t)index);
    return true;
}

static ExitCode run_rules(const Arguments *arguments) {
    bool json;
    const Rule *rule = NULL;
    if (!choose_text_or_json(arguments, &json) || !choose_rule(arguments, &rule))
        return EXIT_NOT_REVIEWED;
    Buffer out = {0};
    if (json)
        write_json_rules(&out, rule);
    else if (rule)
        write_rule_explanation(&out, rule, output_wants_color());
    else
        write_text_rules(&out, output_wants_color());
    return output_finish(&out, EXIT_PASSED);
}

static ExitCode run_init(const Arguments *arguments) {
    bool json;
    return choose_text_or_json(arguments, &json) ? init_policy(arguments, json) : EXIT_NOT_REVIEWED;
}

static ExitCode run_import(const Arguments *arguments) {
    bool json;
    return choose_text_or_json(arguments, &json) ? import_policy(arguments, json) : EXIT_NOT_REVIEWED;
}

const Verb verbs[] = {
    {"check", "PATH...", "Reviews SQL and reports the findings",
     FLAGS_GENERAL | FLAGS_READING | FLAGS_SCHEMA | FLAGS_JUDGING | FLAGS_BASELINE,
     "  sqlreview check --dialect postgres db/migrations\n"
     "  sqlreview check --schema db/schema.sql --fail-on warning V7__orders.sql\n"
     "  echo 'DELETE FROM invoice' | sqlreview check --dialect postgres --format json -\n",
     run_check},
    {"fix", "PATH...", "Applies the findings' fixes to the files",
     FLAGS_GENERAL | FLAGS_READING | FLAGS_SCHEMA | FLAGS_JUDGING | FLAGS_FIXING,
     "  sqlreview fix --unsafe --diff db/migrations/V7__orders.sql\n", run_fix},
    {"split", "PATH...", "Prints where each statement starts and ends", FLAGS_GENERAL | FLAGS_READING,
     "  sqlreview split --dialect postgres dump.sql\n", run_split},
    {"parse", "PATH...", "Prints each statement's syntax tree", FLAGS_GENERAL | FLAGS_READING,
     "  sqlreview parse --dialect postgres --format json query.sql\n", run_parse},
    {"columns", "PATH...", "Prints the columns that each statement references and needs",
     FLAGS_GENERAL | FLAGS_READING | FLAGS_SCHEMA,
     "  sqlreview columns --dialect postgres --schema db/schema.sql report.sql\n", run_columns},
    {"rules", "[ID]", "Lists the rules, or explains one", FLAGS_GENERAL, "  sqlreview rules dml/require-where\n",
     run_rules},
    {"init", "", "Writes a .sqlreview.yaml for this repository", FLAGS_GENERAL | FLAGS_ADOPTING | FLAGS_VERSION,
     "  sqlreview init\n", run_init},
    {"import", "FILE", "Writes one from a Bytebase or Squawk configuration", FLAGS_GENERAL | FLAGS_ADOPTING,
     "  sqlreview import .squawk.toml\n", run_import},
    {0},
};
