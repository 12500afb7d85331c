#include "rules/analysis/names/functions.h"

#include "rules/analysis/names/facts.h"

static WordList aggregates = {
    .words = "count count_big sum avg min max total every any_value median mode stddev* stdev stdevp std var "
             "varp var_pop var_samp variance corr covar_* regr_* bool_and bool_or bit_and bit_or bit_xor "
             "array_agg string_agg group_concat listagg collect xmlagg json_agg* jsonb_agg* json_object_agg* "
             "jsonb_object_agg* json_arrayagg json_objectagg json_group_* jsonb_group_* range_agg "
             "range_intersect_agg checksum_agg approx_count_distinct percentile_*"};

bool is_aggregate(const Call *call) {
    if (call->over || !call->name || call->receiver)
        return false;
    if (call->star || call->distinct || call->filter || call->order_by.first)
        return true;
    // With several arguments, SQLite's min and max compare those.
    if (call->arguments.first != call->arguments.last && text_is_one_of(call->name->text, "min max"))
        return false;
    const Name *qualifier = call->name->qualifier;
    return (!qualifier || text_is(qualifier->text, "pg_catalog")) && lists_word(&aggregates, call->name->text);
}

bool returns_rows(const Schema *schema, const Call *call) {
    WordList *built_in = binding_facts(schema)->set_functions;
    if (!built_in || !call->name)
        return false;
    const Overloads *overloads = find_routines(schema, call->name);
    const Routine *routine = overloads ? overloads->routines.first : NULL;
    return routine ? routine->returns_set : lists_word(built_in, call->name->text);
}
