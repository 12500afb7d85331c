#include "base/word_list.h"
#include "rules/analysis/quotes.h"
#include "rules/analysis/routines/calls.h"
#include "rules/analysis/shapes.h"
#include "rules/engine/tables.h"

static const char runs[] = "runs operating-system commands on the server";
static const char loads[] = "loads code that runs outside the database's checks";
static const char touches[] = "touches files on the server";
static const char enables[] = "opens the server's operating system to SQL";

static const char untrusted_languages[] = "c plpythonu plpython2u plpython3u plperlu pltclu plsh plr plluau";

static const struct {
    DialectSet dialects;
    const char *package;
    WordList *names;
    const char *effect;
} routines[] = {
    {IN(POSTGRES), NULL,
     WORDS("pg_read_file pg_read_binary_file pg_ls_dir pg_stat_file lo_import lo_export pg_file_write pg_file_unlink "
           "pg_file_rename"),
     touches},
    {IN(MYSQL) | IN(MARIADB), NULL, WORDS("load_file"), touches},
    {IN(MYSQL) | IN(MARIADB), NULL, WORDS("sys_exec sys_eval"), runs},
    {IN(SQLITE), NULL, WORDS("load_extension"), loads},
    {IN(SQLITE), NULL, WORDS("readfile writefile fsdir"), touches},
    {IN(TSQL), NULL, WORDS("xp_cmdshell sp_execute_external_script xp_servicecontrol"), runs},
    {IN(TSQL), NULL, WORDS("sp_oacreate sp_addextendedproc"), loads},
    {IN(TSQL), NULL, WORDS("sp_xp_cmdshell_proxy_account"), enables},
    {IN(TSQL), NULL,
     WORDS("xp_dirtree xp_subdirs xp_fileexist xp_create_subdir xp_delete_file xp_delete_files xp_copy_file "
           "xp_copy_files xp_regwrite xp_instance_regwrite xp_regdeletekey xp_regdeletevalue"),
     touches},
    {IN(ORACLE), NULL, WORDS("bfilename"), touches},
    {IN(ORACLE), "utl_file", WORDS("fopen fopen_nchar fremove frename fcopy"), touches},
    {IN(ORACLE), "dbms_file_transfer", WORDS("copy_file get_file put_file"), touches},
    {IN(ORACLE), "dbms_java", WORDS("grant_permission"), enables},
};

// Letter case, spaces and punctuation do not count, so that copy-program means COPY PROGRAM.
static bool spells(const char *entry, Text name) {
    for (size_t i = 0;; entry++, i++) {
        while (is_one_of(*entry, " -_."))
            entry++;
        while (i < name.length && is_one_of(name.bytes[i], " -_.\""))
            i++;
        if (!*entry || i == name.length)
            return !*entry && i == name.length;
        if (ascii_lower(*entry) != ascii_lower(name.bytes[i]))
            return false;
    }
}

static bool is_allowed(const RuleContext *cx, Text name) {
    for (size_t i = 0; name.length && i < option_item_count(cx, "allow"); i++) {
        if (spells(option_item(cx, "allow", i), name))
            return true;
    }
    return false;
}

// `detail` is the file, command or object, by which `allow` may also name it.
static void report_access(RuleContext *cx, Span span, Text feature, Text detail, const char *effect) {
    if (is_allowed(cx, feature) || is_allowed(cx, detail))
        return;
    Finding *finding = report(cx, span, "%.*s %s", TEXT_ARGS(feature), effect);
    if (text_starts_with(feature, "copy"))
        finding->help = "Send the rows through the client, with COPY FROM STDIN, COPY TO STDOUT or psql's \\copy.";
    else if (text_starts_with(feature, "load data"))
        finding->help = "Send the client's file with LOAD DATA LOCAL INFILE.";
}

static void check_copy(RuleContext *cx, const Copy *stmt) {
    // With a data source, BULK INSERT reads from cloud storage.
    if (!stmt->file || stmt->local || (dialect_is(cx, TSQL) && text_holds(source_text(cx, stmt->span), "data_source")))
        return;
    const char *feature = stmt->program              ? "COPY PROGRAM"
                          : dialect_is(cx, POSTGRES) ? "COPY"
                          : dialect_is(cx, TSQL)     ? "BULK INSERT"
                                                     : "LOAD DATA";
    report_access(cx, stmt->span, text_of(feature), word_value(cx, stmt->file), stmt->program ? runs : touches);
}

static void check_into(RuleContext *cx, const Into *into) {
    const Option *file = into->form == INTO_FILE ? find_option(into->options, "file") : NULL;
    if (!file)
        return;
    bool dumps = text_holds(source_text(cx, (Span){into->span.start, file->span.start}), "dumpfile");
    report_access(cx, into->span, dumps ? TEXT("INTO DUMPFILE") : TEXT("INTO OUTFILE"), option_word_value(cx, file),
                  touches);
}

static void check_configuration(RuleContext *cx, const Call *call) {
    static const char *const switches[] = {"xp_cmdshell", "Ole Automation Procedures", "clr enabled",
                                           "external scripts enabled"};
    Text name = word_value(cx, passed_argument(call, 0, "@configname"));
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (text_is(name, switches[i]) && text_is(word_value(cx, passed_argument(call, 1, "@configvalue")), "1"))
            report_access(cx, call->span, name, call->name->text, enables);
    }
}

static void check_job(RuleContext *cx, const Call *call, const Node *type) {
    if (text_is_one_of(word_value(cx, type), "executable external_script sql_script backup_script cmdexec powershell"))
        report_access(cx, call->span, call->name->text, word_value(cx, type), runs);
}

static bool is_users_routine(const RuleContext *cx, const Name *name) {
    return find_routines(schema_of(cx), name) ||
           (dialect_is(cx, POSTGRES) && name->qualifier && !text_is(name->qualifier->text, "pg_catalog"));
}

static void check_call(RuleContext *cx, const Call *call) {
    if (!call->name)
        return;
    Text name = call->name->text;
    if (dialect_is(cx, TSQL) && text_is(name, "sp_configure"))
        check_configuration(cx, call);
    else if (dialect_is(cx, TSQL) && text_is(name, "sp_add_jobstep"))
        check_job(cx, call, passed_argument(call, 4, "@subsystem"));
    else if (calls_package(call, "dbms_scheduler", "create_job create_program"))
        check_job(cx, call, passed_argument(call, 1, text_is(name, "create_job") ? "job_type" : "program_type"));
    for (size_t i = 0; i < COUNT_OF(routines); i++) {
        const char *package = routines[i].package;
        if (!dialect_in(cx, routines[i].dialects) ||
            !(package ? calls_package(call, package, routines[i].names->words) : lists_word(routines[i].names, name)))
            continue;
        if (package && !is_allowed(cx, name) && !is_allowed(cx, text_of(package)))
            report_access(cx, call->span,
                          text_of(arena_format(statement_arena(cx), "%s.%.*s", package, TEXT_ARGS(name))), TEXT(""),
                          routines[i].effect);
        else if (!package && !is_users_routine(cx, call->name))
            report_access(cx, call->span, name, word_value(cx, call->arguments.first), routines[i].effect);
    }
}

static void check_language(RuleContext *cx, Span span, Text language) {
    if (text_is_one_of(language, untrusted_languages))
        report_access(cx, span, text_of(arena_format(statement_arena(cx), "LANGUAGE %.*s", TEXT_ARGS(language))),
                      language, loads);
}

static void check_routine(RuleContext *cx, const CreateRoutine *stmt) {
    if (stmt->name)
        check_language(cx, (Span){stmt->span.start, stmt->name->span.end}, stmt->language);
}

static void check_do(RuleContext *cx, const Do *stmt) {
    check_language(cx, stmt->span, stmt->language);
}

static void check_privileges(RuleContext *cx, const Command *command) {
    static const char *const privileges[] = {"file",
                                             "pg_read_server_files",
                                             "pg_write_server_files",
                                             "pg_execute_server_program",
                                             "create external job",
                                             "create any directory",
                                             "create library",
                                             "create any library",
                                             "javasyspriv",
                                             "unsafe assembly",
                                             "external access assembly"};
    for_each(const Option *, part, command->parts) {
        for (size_t i = 0; part->kind == NODE_Option && i < COUNT_OF(privileges); i++) {
            if (text_is_one_of(part->label, "privilege member-of") &&
                spells(privileges[i], plain_words(cx, part->text)) &&
                (i > 0 || dialect_in(cx, IN(MYSQL) | IN(MARIADB))))
                report_access(cx, command->span, part->text, TEXT(""), enables);
        }
    }
}

// Of a directory, or of a routine that reaches the host.
static void check_granted_object(RuleContext *cx, const Command *grant) {
    const Option *object = find_option(grant->parts, "on");
    const Option *named = object ? find_option(object->parts, "name") : NULL;
    const Name *name = named ? as(Name, named->value) : NULL;
    if (object && dialect_is(cx, ORACLE) && text_starts_with(plain_words(cx, object->text), "directory "))
        report_access(cx, grant->span, object->text, TEXT("directory"), enables);
    for (size_t i = 0; name && i < COUNT_OF(routines); i++) {
        if (dialect_in(cx, routines[i].dialects) && !routines[i].package && lists_word(routines[i].names, name->text))
            report_access(cx, grant->span, name->text, TEXT(""), enables);
    }
}

static void check_command(RuleContext *cx, const Command *command) {
    static const struct {
        const char *kinds, *capture, *feature, *effect;
    } statements[] = {
        {"load", "file", "LOAD", loads},
        {"create-function", "library", "SONAME", loads},
        {"install-plugin", "library", "INSTALL PLUGIN", loads},
        {"install-component", "library", "INSTALL COMPONENT", loads},
        {"create-library", "file", "CREATE LIBRARY", loads},
        {"create-assembly alter-assembly", "unsafe", "CREATE ASSEMBLY", loads},
        {"create-directory", "file", "CREATE DIRECTORY", enables},
        {"import-table", "file", "IMPORT TABLE", touches},
        {"vacuum", "file", "VACUUM INTO", touches},
    };
    const Name *name = captured_name(command, "name");
    const Setting *setting = as(Setting, command->parts.first);
    for (size_t i = 0; i < COUNT_OF(statements); i++) {
        const Option *capture = text_is_one_of(command->label, statements[i].kinds)
                                    ? find_option(command->parts, statements[i].capture)
                                    : NULL;
        if (capture && !(name && is_allowed(cx, name->text)))
            report_access(cx, command->span, text_of(statements[i].feature), option_word_value(cx, capture),
                          statements[i].effect);
    }
    if (text_is_one_of(command->label, "grant create-role"))
        check_privileges(cx, command);
    if (text_is(command->label, "grant"))
        check_granted_object(cx, command);
    if (name && text_is_one_of(command->label, "create-extension create-language") &&
        (text_is_one_of(name->text, untrusted_languages) || text_is_one_of(name->text, "file_fdw adminpack")))
        report_access(cx, command->span, name->text, TEXT(""), enables);
    if (setting && text_is(command->label, "alter-system") && word_value(cx, setting->values.first).length &&
        (text_ends_with(setting->name->text, "_command") || text_ends_with(setting->name->text, "_preload_libraries")))
        report_access(cx, command->span, setting->name->text, TEXT(""),
                      text_ends_with(setting->name->text, "_command") ? runs : loads);
}

// The files of external and foreign tables, and of OPENROWSET.
static void check_option(RuleContext *cx, const Option *option) {
    const Node *parent = ancestor(cx, 1);
    if (dialect_is(cx, POSTGRES) && text_is(option->label, "option") && enclosing(cx, CreateTable)) {
        const Option *name = find_option(option->parts, "name"), *value = find_option(option->parts, "value");
        if (name && value && text_is_one_of(name->text, "program filename"))
            report_access(cx, option->span, TEXT("file_fdw"), option_word_value(cx, value),
                          text_is(name->text, "program") ? runs : touches);
    }
    if (!text_is(option->label, "file") || *statement_slot(cx, parent, TEXT("host-access")))
        return;
    *statement_slot(cx, parent, TEXT("host-access")) = cx;
    if (dialect_is(cx, ORACLE) && enclosing(cx, CreateTable))
        report_access(cx, option->span, TEXT("ORGANIZATION EXTERNAL"), option_word_value(cx, option), touches);
    else if (dialect_is(cx, TSQL) && enclosing(cx, TableFunction) &&
             !text_holds(source_text(cx, parent->span), "data_source") && !text_holds(option->text, "://"))
        report_access(cx, option->span, TEXT("OPENROWSET"), option_word_value(cx, option), touches);
}

const Rule security_host_access = {
    .id = "security/host-access",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "SQL runs commands, loads native code or touches files on the server, or enables that.",
    .help = "Do this from the deployment or the application instead. If the server must do it, list it in allow.",
    .exempt = "Transfers through the client, such as COPY FROM STDIN and LOAD DATA LOCAL.",
    .options = (const RuleOption[]){{"allow", OPTION_LIST, "",
                                     "Features as findings name them, such as xp_cmdshell or COPY PROGRAM, or exact "
                                     "files and commands.",
                                     NULL},
                                    {0}},
    .example = {DIALECT_POSTGRES, .bad = "COPY invoice TO '/var/tmp/invoice.csv';", .good = "COPY invoice TO STDOUT;"},
    .handlers =
        HANDLERS(ON(copy, check_copy), ON(into, check_into), ON(call, check_call), ON(create_routine, check_routine),
                 ON(do_statement, check_do), ON(command, check_command), ON(option, check_option)),
};
