// What each change costs in InnoDB, alone and beside others.
#include "rules/analysis/impact/mysql/mysql.h"

enum { REBUILDS = 1, BLOCKS = 2, SCANS = 4 };

typedef struct {
    EngineVersion instant_from; // 0 for never
    Algorithm otherwise;
    unsigned traits; // when it is not instant
} Cost;

#define ALWAYS ENGINE_VERSION(0, 0, 1)
#define V8_0(patch) ENGINE_VERSION(8, 0, patch)
#define INSTANT(from, traits)                                                                                          \
    { from, ALGORITHM_INPLACE, traits }
#define NOCOPY(from, traits)                                                                                           \
    { from, ALGORITHM_NOCOPY, traits }
#define INPLACE(traits)                                                                                                \
    { 0, ALGORITHM_INPLACE, traits }
#define COPY                                                                                                           \
    { 0, ALGORITHM_COPY, REBUILDS | BLOCKS }

static const struct {
    Work work;
    Cost mysql, mariadb;
} costs[CHANGE_COUNT] = {
    [CHANGE_METADATA] = {WORK_NONE, INSTANT(V8_0(12), 0), NOCOPY(ALWAYS, 0)},
    [CHANGE_RENAME_TABLE] = {WORK_NONE, INSTANT(V8_0(12), 0), NOCOPY(ALWAYS, 0)},
    [CHANGE_TABLE_OPTION] = {WORK_NONE, INPLACE(0), NOCOPY(ALWAYS, 0)},
    [CHANGE_ADD_COLUMN] = {WORK_FILL_COLUMN, INSTANT(V8_0(12), REBUILDS), INSTANT(ALWAYS, REBUILDS)},
    [CHANGE_INSERT_COLUMN] = {WORK_FILL_COLUMN, INSTANT(V8_0(29), REBUILDS), INSTANT(ALWAYS, REBUILDS)},
    [CHANGE_DROP_COLUMN] = {WORK_COPY_TABLE, INSTANT(V8_0(29), REBUILDS), INSTANT(ALWAYS, REBUILDS)},
    [CHANGE_MOVE_COLUMN] = {WORK_COPY_TABLE, INPLACE(REBUILDS), INSTANT(ALWAYS, REBUILDS)},
    [CHANGE_RENAME_COLUMN] = {WORK_NONE, INSTANT(V8_0(28), 0), NOCOPY(ALWAYS, 0)},
    [CHANGE_ADD_VIRTUAL] = {WORK_NONE, INSTANT(V8_0(12), 0), NOCOPY(ALWAYS, 0)},
    [CHANGE_DROP_VIRTUAL] = {WORK_NONE, INSTANT(V8_0(12), 0), NOCOPY(ALWAYS, 0)},
    [CHANGE_ADD_AUTO_INCREMENT] = {WORK_FILL_COLUMN, INPLACE(REBUILDS | BLOCKS), INPLACE(REBUILDS | BLOCKS)},
    [CHANGE_FILL_COLUMN] = {WORK_FILL_COLUMN, COPY, COPY},
    [CHANGE_NULLABILITY] = {WORK_COPY_TABLE, INPLACE(REBUILDS), INPLACE(REBUILDS)},
    [CHANGE_APPEND_LABELS] = {WORK_NONE, INSTANT(V8_0(12), 0), NOCOPY(ALWAYS, 0)},
    [CHANGE_WIDEN] = {WORK_NONE, INPLACE(0), NOCOPY(ALWAYS, 0)},
    [CHANGE_RETYPE] = {WORK_CONVERT_COLUMN, COPY, COPY},
    [CHANGE_ADD_INDEX] = {WORK_BUILD_INDEX, INPLACE(SCANS), NOCOPY(0, SCANS)},
    [CHANGE_ADD_LOCKING_INDEX] = {WORK_BUILD_INDEX, INPLACE(SCANS | BLOCKS), NOCOPY(0, SCANS | BLOCKS)},
    [CHANGE_ADD_FIRST_FULLTEXT] = {WORK_COPY_TABLE, INPLACE(REBUILDS | BLOCKS), INPLACE(REBUILDS | BLOCKS)},
    [CHANGE_DROP_INDEX] = {WORK_NONE, INPLACE(0), NOCOPY(0, 0)},
    [CHANGE_ALTER_INDEX] = {WORK_NONE, INPLACE(0), NOCOPY(ALWAYS, 0)},
    [CHANGE_ADD_PRIMARY_KEY] = {WORK_COPY_TABLE, INPLACE(REBUILDS), INPLACE(REBUILDS)},
    [CHANGE_ADD_CHECK] = {WORK_VERIFY_CHECK, COPY, COPY},
    [CHANGE_ADD_FOREIGN_KEY] = {WORK_VERIFY_FOREIGN_KEY, COPY, COPY},
    [CHANGE_UNCHECKED_FOREIGN_KEY] = {WORK_NONE, INPLACE(0), NOCOPY(ALWAYS, 0)},
    [CHANGE_REBUILD] = {WORK_COPY_TABLE, INPLACE(REBUILDS), INPLACE(REBUILDS)},
    [CHANGE_COPY] = {WORK_COPY_TABLE, COPY, COPY},
    [CHANGE_ADD_OR_DROP_PARTITION] = {WORK_NONE, INPLACE(0), INPLACE(0)},
    [CHANGE_REORGANIZE_PARTITIONS] = {WORK_COPY_TABLE, INPLACE(REBUILDS | BLOCKS), INPLACE(REBUILDS | BLOCKS)},
};

// What about the table narrows the choice.
typedef struct {
    bool other_engine, compressed, fulltext, spatial, functional_index, indexed_virtual, cascading_key;
} Traits;

bool is_mariadb(const Plan *plan) {
    return is_dialect(plan->a, DIALECT_MARIADB);
}

Effect *add_step(Plan *plan, TableChange change) {
    Step *step = arena_new(plan->a->arena, Step);
    *step = (Step){.change = change, .effect = take_lock(plan->a, plan->table, LOCK_SHARE_UPDATE_EXCLUSIVE)};
    *(plan->last ? &plan->last->next : &plan->first) = step;
    plan->last = step;
    return step->effect;
}

static Traits traits_of(const Table *table) {
    if (!table)
        return (Traits){0};
    Traits traits = {.other_engine = table->engine.length && !text_is(table->engine, "innodb"),
                     .compressed = text_is(table->row_format, "compressed")};
    Relatives indexes = listed_in(table->indexes), keys = listed_in(table->constraints);
    for (const Index *index; (index = next_relative(&indexes, OBJECT_INDEX));) {
        traits.fulltext |= text_is(index->method, "fulltext");
        traits.spatial |= text_is(index->method, "spatial");
        for (size_t i = 0; i < index->part_count && i < MOST_RELATIVES; i++) {
            traits.functional_index |= !index->parts[i].column;
            traits.indexed_virtual |= is_virtual_column(index->parts[i].column);
        }
    }
    for (const TableConstraint *key; (key = next_relative(&keys, OBJECT_CONSTRAINT));)
        traits.cascading_key |= key->on_delete >= ACTION_CASCADE || key->on_update >= ACTION_CASCADE;
    return traits;
}

static Cost cost_of(const Plan *plan, TableChange change) {
    return is_mariadb(plan) ? costs[change].mariadb : costs[change].mysql;
}

static bool can_be_instant(const Plan *plan, const Traits *traits, TableChange change) {
    // A column that moves rides along with those that are added at once.
    if (change == CHANGE_MOVE_COLUMN && (plan->has[CHANGE_ADD_COLUMN] || plan->has[CHANGE_INSERT_COLUMN]))
        change = CHANGE_INSERT_COLUMN;
    Cost cost = cost_of(plan, change);
    EngineVersion version = plan->a->parse->version;
    if (!cost.instant_from || (version && version < cost.instant_from))
        return false;
    return !(cost.traits & REBUILDS) ||
           !(traits->compressed || traits->fulltext || (is_mariadb(plan) && traits->indexed_virtual));
}

// A statement has one algorithm, so one step can keep the others from being instant.
static bool runs_instantly(const Plan *plan, const Traits *traits) {
    if (!is_mariadb(plan) && plan->a->impact.stated.algorithm > ALGORITHM_INSTANT)
        return false;
    for (TableChange change = 0; change < CHANGE_COUNT; change++) {
        bool mixes = is_mariadb(plan) && change == CHANGE_DROP_INDEX;
        if (plan->has[change] && !mixes && !can_be_instant(plan, traits, change))
            return false;
    }
    return true;
}

// Other engines change their metadata at once, and copy for all else.
static Cost cost_in_other_engine(const Plan *plan, TableChange change) {
    bool only_metadata = change == CHANGE_METADATA || change == CHANGE_RENAME_TABLE || change == CHANGE_TABLE_OPTION ||
                         change == CHANGE_RENAME_COLUMN || change == CHANGE_ALTER_INDEX ||
                         change == CHANGE_APPEND_LABELS;
    if (!only_metadata)
        return (Cost)COPY;
    return (Cost){0, is_mariadb(plan) || since(plan->a, 8, 0, 12) ? ALGORITHM_INSTANT : ALGORITHM_INPLACE, 0};
}

static Cost cost_of_rebuild(const Plan *plan, const Traits *traits, TableChange change, Cost cost) {
    bool keeps_fulltext = traits->fulltext && !plan->drops_fulltext;
    bool moves_virtual =
        plan->has[CHANGE_ADD_VIRTUAL] || plan->has[CHANGE_DROP_VIRTUAL] ||
        (change == CHANGE_DROP_COLUMN && (traits->functional_index || plan->shifts_virtual)) ||
        ((change == CHANGE_ADD_COLUMN || change == CHANGE_INSERT_COLUMN) && traits->functional_index) ||
        (is_mariadb(plan) && traits->indexed_virtual && change != CHANGE_ADD_COLUMN);
    if (moves_virtual || (keeps_fulltext && !is_mariadb(plan)))
        return (Cost)COPY;
    if (keeps_fulltext || traits->spatial || (is_mariadb(plan) && traits->indexed_virtual))
        cost.traits |= BLOCKS;
    return cost;
}

static Cost cost_in_plan(const Plan *plan, const Traits *traits, TableChange change, bool instantly) {
    if (traits->other_engine)
        return cost_in_other_engine(plan, change);
    bool spoils_virtual = change == CHANGE_RENAME_COLUMN || (change == CHANGE_ADD_COLUMN && is_mariadb(plan));
    if (spoils_virtual && (plan->has[CHANGE_ADD_VIRTUAL] || plan->has[CHANGE_DROP_VIRTUAL]))
        return (Cost)COPY;
    Cost cost = cost_of(plan, change);
    if (can_be_instant(plan, traits, change) && (instantly || !(cost.traits & REBUILDS)))
        return (Cost){0, ALGORITHM_INSTANT, 0};
    return cost.traits & REBUILDS ? cost_of_rebuild(plan, traits, change, cost) : cost;
}

// Since 11.2, MariaDB logs the writes that arrive during a copy, and applies them afterwards.
static bool copies_online(const Plan *plan, const Traits *traits) {
    return is_mariadb(plan) && since(plan->a, 11, 2, 0) && !traits->cascading_key &&
           !plan->has[CHANGE_ADD_FOREIGN_KEY] && !plan->has[CHANGE_ADD_AUTO_INCREMENT] &&
           !plan->has[CHANGE_REORGANIZE_PARTITIONS];
}

static void apply_cost(Effect *effect, Work work, Cost cost) {
    effect->algorithm = cost.otherwise;
    effect->lock = cost.traits & BLOCKS ? LOCK_SHARE : LOCK_SHARE_UPDATE_EXCLUSIVE;
    effect->rewrite = cost.traits & REBUILDS;
    effect->scan = cost.traits & (REBUILDS | SCANS);
    bool names_its_rewrite = work != WORK_NONE && work != WORK_BUILD_INDEX;
    effect->work = effect->rewrite && !names_its_rewrite ? WORK_COPY_TABLE : effect->scan ? work : WORK_NONE;
}

// The server refuses a statement that cannot keep to its clauses, so one that runs was no worse than they say.
static void trust_clauses(Effect *effect, Method stated) {
    if (stated.algorithm && stated.algorithm < effect->algorithm)
        apply_cost(effect, WORK_NONE, (Cost){0, stated.algorithm, 0});
    else if (stated.lock && stated.lock < effect->lock)
        apply_cost(effect, WORK_NONE, (Cost)INPLACE(0));
}

void settle_plan(Plan *plan) {
    Impact *impact = &plan->a->impact;
    for_each(const Step *, step, *plan)
        plan->has[step->change] = true;
    Traits traits = traits_of(plan->table.known);
    bool instantly = runs_instantly(plan, &traits), online = copies_online(plan, &traits);
    for_each(Step *, step, *plan) {
        Cost cost = cost_in_plan(plan, &traits, step->change, instantly);
        if (online && cost.otherwise == ALGORITHM_COPY)
            cost.traits &= ~(unsigned)BLOCKS;
        Effect *effect = step->effect;
        apply_cost(effect, costs[step->change].work, cost);
        if (effect->assumed)
            trust_clauses(effect, impact->stated);
        impact->best.algorithm =
            effect->algorithm > impact->best.algorithm ? effect->algorithm : impact->best.algorithm;
        impact->best.lock = effect->lock > impact->best.lock ? effect->lock : impact->best.lock;
    }
    // What the clauses add is no action's doing.
    begin_action(plan->a, impact->statement);
    Effect *forced = take_lock(plan->a, plan->table, impact->stated.lock);
    if (impact->stated.algorithm == ALGORITHM_COPY) {
        forced->rewrite = forced->scan = true;
        forced->lock = online || forced->lock > LOCK_SHARE ? forced->lock : LOCK_SHARE;
    }
    // For MariaDB the clause names the worst that is allowed.
    if (impact->stated.algorithm == ALGORITHM_COPY || !is_mariadb(plan))
        forced->algorithm = impact->stated.algorithm;
}
