#include "rules/engine/safe_steps.h"
#include "rules/engine/tables.h"

enum { LONGEST_QUOTED_ACTION = 60 };

// MySQL's LOCK clause may ask for more than the change needs.
static LockMode lock_of(const RuleContext *cx, const Effect *effect) {
    LockMode stated = current_impact(cx)->stated.lock;
    return stated > effect->lock ? stated : effect->lock;
}

static bool is_reported(const RuleContext *cx, const Effect *effect) {
    bool changes_tablespace = effect->work == WORK_REBUILD && locate_word(cx, effect->action->span, "tablespace").end;
    bool alters =
        effect->work == WORK_CONVERT_COLUMN || effect->work == WORK_FILL_COLUMN || effect->work == WORK_COPY_TABLE;
    if (!effect->rewrite || !(alters || changes_tablespace) || !concerns_live_table(effect))
        return false;
    if (effect->assumed && effect->work != WORK_FILL_COLUMN &&
        strcmp(option_word(cx, "unknown_old_type"), "report") != 0)
        return false;
    return blocks_writes(lock_of(cx, effect)) || option_flag(cx, "include_online_rebuilds");
}

static const char *describe_action(RuleContext *cx, const Effect *effect) {
    Arena *arena = statement_arena(cx);
    const AddColumn *added = as(AddColumn, effect->action);
    const AlterColumn *changed = as(AlterColumn, effect->action);
    const DropColumn *dropped = as(DropColumn, effect->action);
    if (added && effect->subject.length)
        return arena_format(arena, "adding %s with a default that calls %.*s()", name_text(cx, added->column->name),
                            TEXT_ARGS(effect->subject));
    if (added)
        return arena_format(arena, "adding %s", name_text(cx, added->column->name));
    if (changed)
        return arena_format(arena, "changing %s%s", effect->work == WORK_CONVERT_COLUMN ? "the type of " : "",
                            name_text(cx, changed->name));
    if (dropped)
        return arena_format(arena, "dropping %s", name_text(cx, dropped->name));
    Text written = source_text(cx, effect->action->span);
    bool is_short = written.length <= LONGEST_QUOTED_ACTION && !memchr(written.bytes, '\n', written.length);
    return is_short ? arena_copy(arena, written).bytes : "this change";
}

static const char *assumption(const Effect *effect) {
    if (!effect->assumed)
        return "";
    return effect->work == WORK_FILL_COLUMN      ? ", unless that function is STABLE or IMMUTABLE"
           : effect->work == WORK_CONVERT_COLUMN ? ", unless its old type, which is not known, has the same storage"
                                                 : ", unless the table, which is not known, is stored that way already";
}

static const char *safe_way(const RuleContext *cx, const Effect *effect) {
    const Constraint *cause = as(Constraint, effect->cause);
    if (effect->work == WORK_FILL_COLUMN && cause && cause->form == CONSTRAINT_DEFAULT)
        return "Add the column with no default, set the default in a second step, and fill the old rows in batches.";
    if (effect->work == WORK_FILL_COLUMN)
        return "Add a plain column, have new rows filled by a default or a trigger, and fill the old ones in batches.";
    if (dialect_in(cx, IN(MYSQL) | IN(MARIADB)))
        return "Copy the table beside its traffic with gh-ost or pt-online-schema-change, or use a maintenance window.";
    if (dialect_is(cx, ORACLE))
        return as(DropColumn, effect->action)
                   ? "Use SET UNUSED now, and DROP UNUSED COLUMNS in a maintenance window."
                   : "Redefine the table online with DBMS_REDEFINITION, or use a maintenance window.";
    if (effect->work != WORK_CONVERT_COLUMN)
        return "Copy the rows to a new table in batches and swap the two, or use a maintenance window.";
    return dialect_is(cx, TSQL) && version_at_least(cx, ENGINE_VERSION(2016, 0, 0))
               ? "Add WITH (ONLINE = ON) if the edition allows it; or add a column of the new type, fill it in "
                 "batches, and swap the two."
               : "Add a column of the new type, write to both, fill it in batches, and then swap the two.";
}

// The table is rewritten once, however many actions ask for it. A certain one is blamed before an assumed one.
static void check_impact(RuleContext *cx, const Impact *impact) {
    const Effect *blamed = NULL;
    for (const Effect *effect = as(AlterTable, impact->statement) ? impact->effects.first : NULL; effect;
         effect = effect->next) {
        if ((!blamed || (blamed->assumed && !effect->assumed)) && is_reported(cx, effect))
            blamed = effect;
    }
    if (!blamed || !claim_wait(cx, impact->statement))
        return;
    const char *meanwhile = blocks_writes(lock_of(cx, blamed)) ? arena_format(statement_arena(cx), " while %s wait",
                                                                              blocked_traffic(lock_of(cx, blamed)))
                                                               : "";
    report(cx, blamed->action->span, "%s rewrites every row of %s%s%s", describe_action(cx, blamed),
           table_text(cx, blamed), meanwhile, assumption(blamed))
        ->help = safe_way(cx, blamed);
}

static const RuleOption options[] = {
    {"unknown_old_type", OPTION_WORD, "report",
     .summary = "What to do with a change of type, character set or engine when the old one is not known.",
     .choices = "report ignore"},
    {"include_online_rebuilds", OPTION_FLAG, "false", .summary = "Also report a rebuild that lets writes through."},
    {0},
};

const Rule migration_table_rewrite = {
    .id = "migration/table-rewrite",
    .severity = SEVERITY_WARNING,
    .dialects = IN(POSTGRES) | IN(MYSQL) | IN(MARIADB) | IN(TSQL) | IN(ORACLE),
    .summary = "An ALTER rewrites every row while writes wait.",
    .help = "Add a new column or table beside the old one, fill it in batches, and swap the two.",
    .exempt = "Tables created in the same change, defaults that are the same for all rows, rebuilds that let writes "
              "through, and changes of type that leave the stored bytes as they are.",
    .peers = "bytebase:STATEMENT_DISALLOW_ADD_COLUMN_WITH_DEFAULT bytebase:COLUMN_DEFAULT_DISALLOW_VOLATILE "
             "bytebase:STATEMENT_DISALLOW_OFFLINE_DDL squawk:adding-field-with-default squawk:changing-column-type "
             "atlas:PG301 atlas:PG302 atlas:MY110 atlas:MY111 atlas:MY112 atlas:MY113 atlas:MY120 atlas:MY121 "
             "atlas:MY122 atlas:MY123 eugene:E5 eugene:E10 eugene:E11 strong_migrations:change_column "
             "strong_migrations:add_column_default strong_migrations:add_column_generated_stored "
             "strong_migrations:add_column_auto_incrementing pgls:addingFieldWithDefault pgls:addSerialColumn",
    .options = options,
    .example = {DIALECT_POSTGRES, .bad = "ALTER TABLE invoice ADD COLUMN token uuid DEFAULT gen_random_uuid();",
                .good = "ALTER TABLE invoice ADD COLUMN token uuid;\nALTER TABLE invoice ALTER COLUMN token SET "
                        "DEFAULT gen_random_uuid();"},
    .handlers = HANDLERS(ON(impact, check_impact)),
};
