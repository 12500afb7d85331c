#include "rules/analysis/layouts/lines.h"
#include "rules/analysis/routines/calls.h"
#include "rules/analysis/shapes.h"
#include "rules/analysis/versions/features.h"
#include "rules/analysis/versions/phrases.h"
#include "rules/engine/safe_steps.h"
#include "rules/engine/tables.h"

enum { MOST_PHRASES = 160, LONGEST_VERSIONED_COMMENT = 4096 };

static DialectId dialect_of(const RuleContext *cx) {
    return parse_options(cx)->dialect->id;
}

// The next feature of that kind that the configured version lacks, from `feature` on; or NULL.
static const Feature *next_lacking(const RuleContext *cx, const Feature *feature, FeatureKind kind) {
    EngineVersion version = parse_options(cx)->version;
    for (; version && feature->text; feature++) {
        if (feature->kind == kind && version_lacks(dialect_of(cx), version, feature))
            return feature;
    }
    return NULL;
}

#define for_each_lacking(feature, kind)                                                                                \
    for (const Feature *feature = next_lacking(cx, features_of(dialect_of(cx)), kind); feature;                        \
         feature = next_lacking(cx, feature + 1, kind))

static bool in_versioned_comment(const RuleContext *cx, uint32_t offset) {
    const char *text = file_text(cx).bytes;
    for (uint32_t at = offset; at >= 2 && offset - at < LONGEST_VERSIONED_COMMENT; at--) {
        if (text[at - 2] == '*' && text[at - 1] == '/')
            return false;
        if (text[at - 2] == '/' && text[at - 1] == '*')
            return text[at] == '!' || text[at] == 'M';
    }
    return false;
}

// Scripts for several releases test the version, or keep newer syntax in a string that only some branches run.
static bool is_gated(RuleContext *cx, Span span) {
    if (dialect_in(cx, IN(MYSQL) | IN(MARIADB)) && in_versioned_comment(cx, span.start))
        return true;
    if (!in_branch(cx))
        return false;
    if (enclosing(cx, Execute))
        return true;
    const Conditional *conditional = enclosing(cx, Conditional);
    const Branch *first = conditional ? as(Branch, conditional->branches.first) : NULL;
    // SQL Server compiles the whole batch, whichever branch runs.
    return first && first->conditions.first && !dialect_is(cx, TSQL) &&
           text_holds(source_text(cx, first->conditions.first->span), "version");
}

static void report_feature(RuleContext *cx, Span span, const Feature *feature, const char *title) {
    void **reported = statement_slot(cx, feature, text_of(feature->kind == FEATURE_PHRASE ? "" : title));
    if (*reported || is_gated(cx, span))
        return;
    *reported = cx;
    const DialectInfo *dialect = parse_options(cx)->dialect;
    EngineVersion version = parse_options(cx)->version;
    bool removed = feature->until != 0;
    Finding *finding = report(cx, span, "%s %s %s %s, so the statement fails on %s", title,
                              removed ? "was removed in" : "needs", dialect->title,
                              version_text(statement_arena(cx), dialect->id, removed ? feature->until : feature->since),
                              version_text(statement_arena(cx), dialect->id, version));
    if (removed)
        finding->help = "Use what has replaced it, or correct engine_version if the server is older.";
}

static void require(RuleContext *cx, Span span, bool is_used, const char *construct) {
    if (!is_used)
        return;
    for_each_lacking(feature, FEATURE_CONSTRUCT) {
        if (strcmp(feature->text, construct) == 0)
            report_feature(cx, span, feature, construct);
    }
}

// ---- Names

static bool is_built_in_name(const Name *name) {
    return name && (!name->qualifier || text_is(name->qualifier->text, "pg_catalog"));
}

// Oracle finds a function of the unit around the call before its own.
static bool may_be_local(const RuleContext *cx) {
    return dialect_is(cx, ORACLE) && enclosing(cx, Block) && !enclosing(cx, Query);
}

static void check_call(RuleContext *cx, const Call *call) {
    if (!parse_options(cx)->version)
        return;
    require(cx, call->span, call->over, WINDOWS);
    require(cx, call->span, call->order_by.first, ORDERED_AGGREGATES);
    require(cx, call->span, call->filter && !call->over, FILTERED_AGGREGATES);
    if (!is_built_in_name(call->name) || call->receiver || (call->bare && !dialect_is(cx, TSQL)) ||
        as(CallStatement, ancestor(cx, 1)))
        return;
    Text name = call->name->text;
    size_t count = list_length(call->arguments);
    Text counted = text_of(arena_format(statement_arena(cx), "%.*s/%zu", TEXT_ARGS(name), count));
    for_each_lacking(feature, FEATURE_FUNCTIONS) {
        bool by_name = text_is_one_of(name, feature->text);
        if ((by_name || text_is_one_of(counted, feature->text)) && !may_be_local(cx) &&
            !find_routines(schema_of(cx), call->name))
            report_feature(
                cx, call->name->span, feature,
                by_name ? arena_format(statement_arena(cx), "%.*s()", TEXT_ARGS(name))
                        : arena_format(statement_arena(cx), "%.*s() with %zu arguments", TEXT_ARGS(name), count));
    }
}

static void require_setting(RuleContext *cx, Span span, Text name) {
    for_each_lacking(feature, FEATURE_SETTINGS) {
        if (text_is_one_of(name, feature->text))
            report_feature(cx, span, feature, arena_format(statement_arena(cx), "the setting %.*s", TEXT_ARGS(name)));
    }
}

static void check_setting(RuleContext *cx, const Setting *setting) {
    // In a MySQL routine, a plain SET may be of a variable.
    if (setting->name && !setting->name->qualifier && (dialect_is(cx, POSTGRES) || runs_now(cx)))
        require_setting(cx, setting->name->span, setting->name->text);
}

static void check_variable(RuleContext *cx, const Variable *variable) {
    if (!text_starts_with(variable->text, "@@"))
        return;
    const char *dot = memrchr(variable->text.bytes, '.', variable->text.length);
    require_setting(cx, variable->span, text_after(variable->text, dot ? (size_t)(dot + 1 - variable->text.bytes) : 2));
}

static void check_type(RuleContext *cx, const DataType *type) {
    if (!parse_options(cx)->version || !is_built_in_name(type->name) || type->anchor != ANCHOR_NONE)
        return;
    // PL/SQL has always had a BOOLEAN, and libraries have types called JSON.
    if (dialect_is(cx, ORACLE) && !enclosing(cx, CreateTable) && !enclosing(cx, AlterTable))
        return;
    for_each_lacking(feature, FEATURE_TYPES) {
        if (text_is_one_of(type->name->text, feature->text) && !find_type(schema_of(cx), type->name))
            report_feature(cx, type->span, feature,
                           arena_format(statement_arena(cx), "the type %.*s", TEXT_ARGS(type->name->text)));
    }
}

// ---- Phrases

// What the statement says itself, without the statements within it.
static Span own_span(const Node *statement) {
    const CreateRoutine *routine = as(CreateRoutine, statement);
    const CreateTrigger *trigger = as(CreateTrigger, statement);
    const Node *body = routine ? routine->body : trigger && !as(CallStatement, trigger->body) ? trigger->body : NULL;
    if (lists_statements(statement) || as(Conditional, statement) || as(Do, statement) || as(Execute, statement) ||
        as(Invalid, statement))
        return start_of(statement->span);
    return (Span){statement->span.start, body ? body->span.start : statement->span.end};
}

static const char *quoted_words(RuleContext *cx, Text text) {
    char *title = (char *)arena_format(statement_arena(cx), "`%.*s`", TEXT_ARGS(text)), *end = title;
    for (const char *at = title; *at; at++) {
        if ((unsigned char)*at > ' ' || end[-1] != ' ')
            *end++ = (char)((unsigned char)*at > ' ' ? *at : ' ');
    }
    *end = '\0';
    return title;
}

static void check_phrases(RuleContext *cx, const Node *statement) {
    const Feature *phrases[MOST_PHRASES];
    size_t count = 0;
    for_each_lacking(feature, FEATURE_PHRASE) {
        if (count < MOST_PHRASES &&
            (!feature->statements || text_is_one_of(text_of(statement_kind(statement)), feature->statements)))
            phrases[count++] = feature;
    }
    if (!count)
        return;
    Span span = own_span(statement);
    Text text = source_text(cx, span);
    const Passage sql = {text.bytes, text.bytes + text.length, dialect_of(cx)};
    bool is_first = true;
    for (Text piece = next_piece(&sql, sql.start); piece.length; piece = next_piece(&sql, piece.bytes + piece.length)) {
        for (size_t i = 0; i < count && !is_one_of(*piece.bytes, "0123456789'"); i++) {
            Text match = match_phrase(&sql, piece, is_first, phrases[i]->text);
            uint32_t start = span.start + (uint32_t)(piece.bytes - sql.start);
            if (match.length)
                report_feature(cx, (Span){start, start + (uint32_t)match.length}, phrases[i], quoted_words(cx, match));
        }
        is_first = false;
    }
}

// ---- Constructs

static void check_with(RuleContext *cx, const With *with) {
    require(cx, with->span, true, COMMON_TABLES);
}

static void check_derived_table(RuleContext *cx, const DerivedTable *table) {
    require(cx, table->span, table->lateral, LATERAL_SOURCES);
    require(cx, table->span, !table->alias, UNNAMED_SUBQUERIES);
}

static void check_set_step(RuleContext *cx, const SetStep *step) {
    require(cx, step->span, step->op != SET_UNION, INTERSECT_AND_EXCEPT);
}

static void check_join(RuleContext *cx, const JoinStep *step) {
    require(cx, step->span, step->form == JOIN_RIGHT || step->form == JOIN_FULL, RIGHT_AND_FULL_JOINS);
    require(cx, step->span, step->lateral, LATERAL_SOURCES);
}

static void check_select(RuleContext *cx, const Select *select) {
    require(cx, select->span, !select->from.first, SELECT_WITHOUT_FROM);
    if (select->having)
        require(cx, select->having->span, !select->group_by.first, HAVING_WITHOUT_GROUPS);
}

static void check_literal(RuleContext *cx, const Literal *literal) {
    if (!parse_options(cx)->version || !literal->text.length || !is_ascii_digit(literal->text.bytes[0]))
        return;
    // Releases that lack these forms read the number's start, and the rest as a name.
    Text rest = text_after(file_text(cx), literal->span.start);
    size_t digits = strspn(rest.bytes, "0123456789");
    require(cx, literal->span, rest.bytes[digits] == '_', DIGIT_SEPARATORS);
    require(cx, literal->span,
            digits == 1 && *rest.bytes == '0' && is_one_of(rest.bytes[1], "xXoObB") && is_ascii_digit(rest.bytes[2]),
            NON_DECIMAL_INTEGERS);
}

// A trigger function has rows of those names, and a write may call its table so.
static void check_returning(RuleContext *cx, const Returning *returning) {
    Span before = {ancestor(cx, 1)->span.start, returning->span.start};
    if (!parse_options(cx)->version || !runs_now(cx) || locate_word(cx, before, "old").end ||
        locate_word(cx, before, "new").end)
        return;
    for_each(const Node *, item, returning->items) {
        const Node *value = as(SelectItem, item) ? as(SelectItem, item)->value : item;
        const Name *row = as(Star, value)        ? as(Star, value)->qualifier
                          : as(ColumnRef, value) ? as(ColumnRef, value)->name->qualifier
                                                 : NULL;
        require(cx, item->span, row && text_is_one_of(row->text, "old new"), OLD_AND_NEW_ROWS);
    }
}

static void check_column(RuleContext *cx, const ColumnDef *column) {
    require(cx, column->span, find_option(column->options, "invisible"), INVISIBLE_COLUMNS);
}

static void check_alter_column(RuleContext *cx, const AlterColumn *action) {
    require(cx, action->span, find_option(action->options, "online"), ONLINE_COLUMN_CHANGES);
}

static void check_values(RuleContext *cx, const Values *values) {
    require(cx, values->span, values->rows.first != values->rows.last, SEVERAL_VALUES_ROWS);
}

static void check_update(RuleContext *cx, const Update *stmt) {
    require(cx, stmt->span, stmt->from.first, UPDATE_FROM);
}

static void check_insert(RuleContext *cx, const Insert *stmt) {
    if (stmt->row_alias)
        require(cx, stmt->row_alias->span, true, ROW_ALIASES);
}

static void check_key(RuleContext *cx, const IndexKey *key) {
    require(cx, key->span, key->expression && !as(Partitioning, ancestor(cx, 1)), EXPRESSION_KEYS);
}

static void check_constraint(RuleContext *cx, const Constraint *constraint) {
    require(cx, constraint->span, constraint->form == CONSTRAINT_GENERATED,
            constraint->stored ? STORED_COLUMNS : VIRTUAL_COLUMNS);
    require(cx, constraint->span, constraint->form == CONSTRAINT_NOT_NULL && constraint->keys.first,
            NOT_NULL_OF_TABLES);
}

static void check_routine(RuleContext *cx, const CreateRoutine *stmt) {
    if (stmt->body)
        require(cx, stmt->body->span, !as(Embedded, stmt->body), STANDARD_BODIES);
    for_each(const RoutineParameter *, parameter, stmt->parameters)
        require(cx, parameter->span, stmt->object == OBJECT_PROCEDURE && parameter->mode == MODE_OUT,
                OUT_PARAMETERS_OF_PROCEDURES);
}

// ---- What the grammar of the configured version refuses

static bool parses_in(RuleContext *cx, const Invalid *stmt, EngineVersion version) {
    ParseOptions options = *parse_options(cx);
    options.version = version;
    Script *script = script_open(arena_copy(statement_arena(cx), source_text(cx, stmt->span)), &options);
    Statement statement = script_next(script);
    bool parses = statement.tree && !statement.has_invalid && !script_next(script).tree;
    script_close(script);
    return parses;
}

static void check_invalid(RuleContext *cx, const Invalid *stmt) {
    const ParseOptions *options = parse_options(cx);
    if (!options->version || stmt->cause != INVALID_SYNTAX || ancestor(cx, 1) || parses_in(cx, stmt, options->version))
        return;
    bool is_newer = parses_in(cx, stmt, ENGINE_VERSION(3999, 0, 0));
    if (!is_newer && !parses_in(cx, stmt, ENGINE_VERSION(1, 0, 0)))
        return;
    Finding *finding = report(cx, stmt->fault, "only %s releases of %s take this syntax, so the statement fails on %s",
                              is_newer ? "later" : "earlier", options->dialect->title,
                              version_text(statement_arena(cx), dialect_of(cx), options->version));
    if (!is_newer)
        finding->help = "Quote a name that has become a reserved word, or use what has replaced the form.";
}

const Rule migration_unsupported_by_version = {
    .id = "migration/unsupported-by-version",
    .severity = SEVERITY_ERROR,
    .dialects = ALL_DIALECTS,
    .summary = "A statement uses syntax, a type or a function that the configured version does not have.",
    .help = "Write it in a form that this version has, or correct engine_version if the server is newer.",
    .exempt = "Everything when no version is configured; MySQL's versioned comments; the script's own functions and "
              "types; and branches that test the version or run dynamic SQL.",
    .example = {DIALECT_POSTGRES, .engine_version = "14",
                .bad = "CREATE UNIQUE INDEX tag_name ON tag (name) NULLS NOT DISTINCT;",
                .good = "CREATE UNIQUE INDEX tag_name ON tag (coalesce(name, ''));"},
    .handlers =
        HANDLERS(ON(statement, check_phrases), ON(call, check_call), ON(data_type, check_type),
                 ON(setting, check_setting), ON(variable, check_variable), ON(invalid, check_invalid),
                 ON(literal, check_literal), ON(returning, check_returning), ON(column_def, check_column),
                 ON(alter_column, check_alter_column), ON(with, check_with), ON(derived_table, check_derived_table),
                 ON(set_step, check_set_step), ON(join_step, check_join), ON(select, check_select),
                 ON(values, check_values), ON(update, check_update), ON(insert, check_insert), ON(index_key, check_key),
                 ON(constraint, check_constraint), ON(create_routine, check_routine)),
};
