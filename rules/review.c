#include "rules/review.h"

#include "base/parallel.h"
#include "base/words.h"
#include "rules/analysis/live/live.h"
#include "rules/analysis/schema/replay.h"
#include "rules/engine/engine.h"
#include "rules/engine/impact.h"
#include "rules/engine/steps.h"
#include "rules/report/impact_words.h"
#include "rules/report/masking.h"

#include <stdatomic.h>

enum { ALWAYS_LISTED = 10000, LONGEST_GAP = 256 << 10 };
// Less than BYTES_PER_THREAD is reviewed before another thread has started.
enum { PROGRESS_STEP = 1 << 20, BYTES_PER_THREAD = 16 << 10 };

typedef enum { FOR_FINDINGS, FOR_STATEMENTS, FOR_COLUMNS } Purpose;

// A file that has been read, and whose change has not ended.
typedef struct {
    RuleContext cx;
    Findings findings;
    FileReport *listed;
    size_t bytes_told;
} OpenReview;

// What the threads of one review share.
typedef struct {
    const ReviewRequest *request;
    Purpose purpose;
    Schedule schedule;
    FileReport **listings; // for each file of the request
    bool analyses;
    size_t bytes_in_all;
    atomic_size_t bytes_done;
    atomic_size_t next_turn; // the first of the sequences, counted over all databases, that no thread has taken
} Shared;

// One thread's part.
typedef struct {
    Shared *shared;
    const ReviewRequest *request;
    Report report; // only its summary and arena
    VECTOR(OpenReview *) change;
    size_t turn; // the sequence that it has taken
    bool tells_progress;
} Run;

// ---- One file

static void tell_progress(const Run *run, size_t more_bytes) {
    if (!run->request->progress)
        return;
    size_t done = atomic_fetch_add(&run->shared->bytes_done, more_bytes) + more_bytes;
    if (run->tells_progress)
        run->request->progress(run->request->listener, done, run->shared->bytes_in_all);
}

// Some stay, as the search for secrets near a finding starts at a listed statement's end.
static bool may_go_unlisted(const FileReport *file, const Statement *statement, ImpactList impact) {
    for_each_item(const TableImpact *, table, impact) {
        if (holds_others_up(table))
            return false;
    }
    size_t count = file->statements.count;
    return count >= ALWAYS_LISTED && statement->span.end - file->statements.items[count - 1].span.end < LONGEST_GAP;
}

static void list_statement(Run *run, OpenReview *review, const Statement *statement, UsedTables tables) {
    Arena *arena = &run->report.arena;
    for (size_t i = 0; i < statement->aside_count; i++) {
        const Aside *aside = &statement->asides[i];
        if (aside->kind == ASIDE_INCLUDE)
            vector_push(&review->listed->includes, (ReportedInclude){aside->span, arena_copy(arena, aside->text)});
    }
    if (!statement->tree)
        return;
    run->report.summary.statements++;
    ImpactList impact = statement_impact(&review->cx);
    if (run->request->thins_statements && may_go_unlisted(review->listed, statement, impact))
        return;
    ReportedStatement listed = {
        .span = statement->span,
        .kind = statement_kind(statement->tree),
        .transaction = review->cx.transactions.statement_number,
        .impact = copy_impact(arena, impact),
        .tables = tables,
    };
    vector_push(&review->listed->statements, listed);
}

static void read_step(Run *run, OpenReview *review, const Part *step) {
    for (StepReader reader = step_open(review->cx.migration, step); step_next(&reader);) {
        UsedTables tables = {0};
        if (run->shared->purpose == FOR_COLUMNS && reader.statement.tree)
            tables = used_tables(review->cx.schema, reader.statement.tree, &run->report.arena);
        if (run->shared->purpose != FOR_STATEMENTS)
            engine_check(&review->cx, &reader.statement);
        if (run->request->live && !in_down_migration(&review->cx))
            live_note_statement(run->request->live, review->listed->path, &reader.statement);
        list_statement(run, review, &reader.statement, tables);
        if (reader.statement.span.end >= review->bytes_told + PROGRESS_STEP) {
            tell_progress(run, reader.statement.span.end - review->bytes_told);
            review->bytes_told = reader.statement.span.end;
        }
    }
}

static OpenReview *read_file(Run *run, const Migration *migration, Surroundings surroundings) {
    const SourceFile *file = migration->file;
    OpenReview *review = allocate(sizeof *review);
    review->listed = run->shared->listings[file - run->request->files];
    review->findings.limit = run->request->finding_limit ? run->request->finding_limit : DEFAULT_FINDING_LIMIT;
    engine_begin(&review->cx, migration, surroundings, &review->findings);
    if (run->shared->purpose != FOR_FINDINGS) {
        memset(review->cx.enabled, false, sizeof review->cx.enabled);
        review->cx.late.is_wanted = false;
    }
    for_each_step(step, migration) {
        engine_begin_step(&review->cx, step);
        if (file->role != ROLE_REMOVED)
            read_step(run, review, step);
        engine_end_step(&review->cx);
    }
    run->report.summary.includes += review->listed->includes.count;
    tell_progress(run, file->sql.length - review->bytes_told);
    return review;
}

static void finish_file(Run *run, OpenReview *review) {
    engine_end(&review->cx);
    findings_publish(&review->findings, &run->report, review->listed);
    free(review);
}

// ---- Sequences

static void end_change(Run *run, Schema *schema) {
    for_each_item(OpenReview **, review, run->change)
        finish_file(run, *review);
    run->change.count = 0;
    schema_begin_change(schema);
}

static bool leaves_trace(const Migration *migration) {
    FileKind kind = migration->place.kind;
    return migration->file->role != ROLE_REMOVED && kind != FILE_DOWN && kind != FILE_VERIFY && kind != FILE_QUERIES;
}

static void assume_history_tables(Schema *schema, const Migration *migration) {
    const char *names = migration->place.tool ? migration->place.tool->history_tables : "";
    for (Text name; next_word(&names, &name);)
        schema_assume_table(schema, name);
}

static void replay_unjudged(Run *run, Schema *schema, const Migration *migration) {
    if (!leaves_trace(migration))
        return;
    end_change(run, schema);
    assume_history_tables(schema, migration);
    replay_migration(schema, migration);
    schema_begin_session(schema);
    schema_begin_change(schema);
}

static void replay_all(Run *run, Schema *schema, const Sequence *sequence) {
    for_each_item(Migration **, migration, sequence->items)
        replay_unjudged(run, schema, *migration);
}

static void judge(Run *run, const Migration *migration, Surroundings surroundings) {
    Schema *schema = surroundings.schema;
    assume_history_tables(schema, migration);
    if (!leaves_trace(migration)) {
        schema_checkpoint(schema);
        finish_file(run, read_file(run, migration, surroundings));
        schema_roll_back(schema);
        return;
    }
    OpenReview *review = read_file(run, migration, surroundings);
    vector_push(&run->change, review);
    if (!run->request->has_base)
        end_change(run, schema);
    schema_begin_session(schema);
}

// How many of the sequence's files it takes to reach the last judged one that the given schema has, or lacks.
static size_t length_to_run(const Sequence *sequence, bool in_schema) {
    size_t length = sequence->items.count;
    while (length &&
           !(is_judged(sequence->items.items[length - 1]) && sequence->items.items[length - 1]->in_schema == in_schema))
        length--;
    return length;
}

// The context goes on in the next file, in the same session and change.
static void replay_contexts(Surroundings *surroundings) {
    for_each_item(Migration **, context, surroundings->database->contexts)
        surroundings->continues_in_transaction = replay_migration(surroundings->schema, *context);
}

static void run_sequence(Run *run, const Sequence *sequence, bool in_schema, Surroundings surroundings) {
    bool context_is_due = surroundings.database->judged_count == 1;
    for (size_t i = 0, length = length_to_run(sequence, in_schema); i < length; i++) {
        const Migration *migration = sequence->items.items[i];
        if (migration->in_schema != in_schema)
            continue;
        if (!is_judged(migration)) {
            replay_unjudged(run, surroundings.schema, migration);
            continue;
        }
        Surroundings own = surroundings;
        if (context_is_due)
            replay_contexts(&own);
        context_is_due = false;
        judge(run, migration, own);
    }
    end_change(run, surroundings.schema);
}

// ---- Databases

static Schema *empty_schema(const Database *database) {
    const Settings *settings = database->first->settings;
    return schema_create((SchemaOptions){
        .parse = &settings->parse,
        .search_path = settings->search_path.items,
        .search_path_count = settings->search_path.count,
        .case_sensitive_names = settings->case_sensitive_names,
    });
}

static Schema *given_schema(Run *run, const Database *database) {
    Schema *schema = empty_schema(database);
    if (database->given.count)
        schema_declare_complete(schema);
    for_each_item(Sequence **, sequence, database->given)
        replay_all(run, schema, *sequence);
    // What a client sends as history is meant for its files, whatever they are called.
    bool all_history_counts = !run->request->has_base && !run->request->whole_folders;
    for_each_item(Sequence **, sequence, database->sequences) {
        for (size_t i = 0; all_history_counts && !(*sequence)->is_judged && i < (*sequence)->items.count; i++) {
            if (!(*sequence)->items.items[i]->in_schema)
                replay_unjudged(run, schema, (*sequence)->items.items[i]);
        }
    }
    return schema;
}

static Surroundings open_database(Run *run, const Database *database) {
    Surroundings surroundings = {.request = run->request, .database = database, .schema = given_schema(run, database)};
    // With one sequence it comes after that one's history. Several share it, so that it is replayed once.
    if (database->judged_count > 1)
        replay_contexts(&surroundings);
    return surroundings;
}

static void run_analysed(Run *run, const Sequence *sequence, Surroundings surroundings, bool undoes) {
    // A file that the given schema has already would clash with it, so it is judged on what its history shows.
    if (length_to_run(sequence, true)) {
        const Database *database = surroundings.database;
        Surroundings apart = {.request = run->request, .database = database, .schema = empty_schema(database)};
        run_sequence(run, sequence, true, apart);
        schema_free(apart.schema);
    }
    if (undoes)
        schema_checkpoint(surroundings.schema);
    run_sequence(run, sequence, false, surroundings);
    if (undoes)
        schema_roll_back(surroundings.schema);
}

static void run_unanalysed(Run *run, const Sequence *sequence) {
    for_each_item(Migration **, migration, sequence->items) {
        if (is_judged(*migration))
            finish_file(run, read_file(run, *migration, (Surroundings){.request = run->request}));
    }
}

// Runs the sequences that fall to this thread, on a schema of its own. The database's first one has that turn.
static void run_database(Run *run, const Database *database, size_t first_turn) {
    Surroundings surroundings = {0};
    for (size_t i; (i = run->turn - first_turn) < database->sequences.count; run->turn = run->shared->next_turn++) {
        const Sequence *sequence = database->sequences.items[i];
        if (!run->shared->analyses) {
            run_unanalysed(run, sequence);
            continue;
        }
        if (!surroundings.schema)
            surroundings = open_database(run, database);
        // After the last there is nothing to undo, so no log is kept.
        run_analysed(run, sequence, surroundings, i + 1 < database->sequences.count);
    }
    if (surroundings.schema)
        schema_free(surroundings.schema);
}

// ---- The request

static void *take_turns(void *state) {
    Run *run = state;
    run->turn = run->shared->next_turn++;
    size_t first_turn = 0;
    for_each_item(Database **, database, run->shared->schedule.databases) {
        run_database(run, *database, first_turn);
        first_turn += (*database)->sequences.count;
    }
    vector_free(&run->change);
    return NULL;
}

static void list_files(Shared *shared, Report *report) {
    const ReviewRequest *request = shared->request;
    for (size_t i = 0; i < request->file_count; i++) {
        const SourceFile *file = &request->files[i];
        if (!is_judged(&shared->schedule.migrations[i]))
            continue;
        vector_push(&report->files,
                    (FileReport){.path = file->path, .dialect = file->settings->parse.dialect, .sql = file->sql});
        shared->bytes_in_all += file->sql.length;
        shared->analyses = shared->analyses || shared->purpose == FOR_COLUMNS ||
                           (shared->purpose == FOR_FINDINGS && needs_analysis(file->settings));
    }
    shared->listings = arena_allocate(&shared->schedule.sides.arena, request->file_count * sizeof(FileReport *));
    for (size_t i = 0; i < request->file_count; i++) {
        if (is_judged(&shared->schedule.migrations[i]))
            shared->listings[i] = &report->files.items[report->summary.files++];
    }
}

// A live database is asked in the order of the statements.
static size_t count_threads(const Shared *shared) {
    size_t count = 0;
    for_each_item(Database **, database, shared->schedule.databases)
        count += (*database)->judged_count;
    count = count < shared->request->threads ? count : shared->request->threads;
    count = count < shared->bytes_in_all / BYTES_PER_THREAD ? count : shared->bytes_in_all / BYTES_PER_THREAD;
    return count && !shared->request->live ? count : 1;
}

static size_t stack_size(const ReviewRequest *request) {
    size_t levels = DEFAULT_NESTING_LIMIT;
    for (size_t i = 0; i < request->file_count; i++) {
        size_t limit = request->files[i].settings->parse.nesting_limit;
        levels = limit > levels ? limit : levels;
    }
    return levels * STACK_BYTES_PER_LEVEL;
}

static Report run_request(const ReviewRequest *request, Purpose purpose) {
    Report report = {0};
    Shared shared = {.request = request, .purpose = purpose};
    schedule_open(&shared.schedule, request);
    list_files(&shared, &report);
    size_t count = count_threads(&shared);
    Run *runs = arena_allocate(&shared.schedule.sides.arena, count * sizeof(Run));
    for (size_t i = 0; i < count; i++)
        runs[i] = (Run){.shared = &shared, .request = request, .tells_progress = i == 0};
    run_in_parallel(take_turns, runs, count, sizeof(Run), stack_size(request));
    for (size_t i = 0; i < count; i++)
        report_absorb(&report, &runs[i].report);
    schedule_close(&shared.schedule);
    mask_report(&report);
    return report;
}

Report review(const ReviewRequest *request) {
    return run_request(request, FOR_FINDINGS);
}

Report split(const ReviewRequest *request) {
    return run_request(request, FOR_STATEMENTS);
}

Report columns(const ReviewRequest *request) {
    return run_request(request, FOR_COLUMNS);
}
