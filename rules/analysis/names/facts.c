#include "rules/analysis/names/facts.h"

#include "rules/analysis/schema/model.h"

#define MYSQL_FAMILY                                                                                                   \
    .keyword_functions = WORDS("timestampadd timestampdiff get_format"),                                               \
    .system_schemas = WORDS("information_schema performance_schema mysql sys"), .trigger_rows = "new old",             \
    .alias_clauses = IN_SELECT_LIST | IN_GROUP_BY | IN_HAVING | IN_ORDER_BY, .groups_by_position = true,               \
    .having_sees_groups = true, .strict_set_order = true, .qualifiers_search_outward = true, .variables_win = true,    \
    .targets_name_sources = true, .aliases_may_keep_case = true, .upsert_sees_source = true, .values_see_target = true

static const BindingFacts facts[DIALECT_COUNT] = {
    [DIALECT_POSTGRES] =
        {
            .row_columns = WORDS("ctid xmin xmax cmin cmax tableoid oid"),
            .routine_words = WORDS("found sqlstate sqlerrm new old tg_*"),
            .row_functions = WORDS("row_to_json to_json to_jsonb count hstore"),
            .scalar_sources = WORDS("generate_series generate_subscripts regexp_split_to_table string_to_table"),
            .set_functions =
                WORDS("unnest generate_series generate_subscripts regexp_matches regexp_split_to_table "
                      "string_to_table json_each* jsonb_each* json_array_elements* jsonb_array_elements* "
                      "json_object_keys jsonb_object_keys json_populate_recordset jsonb_populate_recordset "
                      "jsonb_path_query each skeys svals aclexplode st_dump* st_subdivide"),
            .system_schemas = WORDS("information_schema pg_*"),
            .system_tables = WORDS("pg_*"),
            .trigger_rows = "new old",
            .returned_rows = "new old",
            .values_prefix = "column",
            .values_base = 1,
            .groups_by_bare_alias = true,
            .groups_by_position = true,
            .names_by_content = true,
            .strict_set_order = true,
            .allows_repeated_derived_columns = true,
            .allows_short_lists = true,
            .whole_rows = true,
            .excluded_is_in_scope = true,
            .unquoted_bodies_bind_early = true,
            .carries_renames = true,
            .guards_dependents = true,
            .guards_column_types = true,
            .compares_types_strictly = true,
        },
    [DIALECT_MYSQL] = {MYSQL_FAMILY, .row_columns = WORDS("_rowid my_row_id"), .system_tables = WORDS("dual"),
                       .values_prefix = "column_"},
    [DIALECT_MARIADB] = {MYSQL_FAMILY, .row_columns = WORDS("_rowid row_start row_end"),
                         .bare_words = WORDS("rownum sysdate nextval currval"),
                         .routine_words = WORDS("sqlcode sqlerrm"), .system_tables = WORDS("dual seq_*")},
    [DIALECT_TSQL] =
        {
            .row_columns = WORDS("identitycol rowguidcol $* %*"),
            .bare_words = WORDS("$* %*"),
            .keyword_functions = WORDS("dateadd datediff datediff_big datename datepart datetrunc date_bucket"),
            .loose_functions = WORDS("isjson predict"),
            .system_schemas = WORDS("sys information_schema cdc"),
            .system_tables = WORDS("sys* spt_*"),
            .trigger_tables = WORDS("inserted deleted"),
            .returned_rows = "inserted deleted",
            .ctes_always_recursive = true,
            .dotted_fields = true,
            .names_clash_across_schemas = true,
            .targets_name_sources = true,
            .insert_skips_identity = true,
            .binds_views_to_schema = true,
            .insert_skips_generated = true,
        },
    [DIALECT_ORACLE] =
        {
            .row_columns = WORDS("rowid ora_rowscn ora_archive_state object_value object_id column_value xmldata "
                                 "nested_table_id versions_* sys_nc*"),
            .bare_words =
                WORDS("rownum rowid level sysdate systimestamp user uid current_date current_timestamp "
                      "localtimestamp sessiontimezone dbtimezone connect_by_isleaf connect_by_iscycle true false "
                      "session_user nextval currval row sys_guid binary_float_* binary_double_* ora_*"),
            .routine_words = WORDS("sqlcode sqlerrm sql inserting updating deleting self $*"),
            .system_schemas = WORDS("sys system public xdb mdsys ctxsys audsys apex_*"),
            .system_tables =
                WORDS("dual user_* all_* dba_* cdb_* v$* gv$* v_$* x$* nls_* session_* role_* apex_* dict "
                      "dictionary dict_columns tab tabs cat col cols ind obj seq syn recyclebin global_name "
                      "plan_table product_component_version database_properties table_privileges "
                      "column_privileges system_privilege_map unified_audit_trail index_stats mlog$_* rupd$_* "
                      "err$_* aq$* dr$*"),
            .system_packages = WORDS("dbms_* utl_* apex_* owa* htf htp ctx_* sdo_* sys standard"),
            .trigger_rows = "new old",
            .alias_clauses = IN_GROUP_BY | IN_HAVING | IN_ORDER_BY,
            .grouping_alias_since = ENGINE_VERSION(23, 0, 0),
            .ctes_always_recursive = true,
            .qualifiers_search_outward = true,
            .allows_repeated_sources = true,
            .allows_repeated_derived_columns = true,
            .whole_rows = true,
            .dotted_fields = true,
            .bare_functions = true,
            .views_bind_late = true,
        },
    [DIALECT_SQLITE] =
        {
            .row_columns = WORDS("rowid oid _rowid_"),
            .bare_words = WORDS("true false"),
            .system_tables = WORDS("sqlite_* pragma_* dbstat json_each json_tree jsonb_each jsonb_tree generate_series "
                                   "bytecode tables_used"),
            .trigger_rows = "new old",
            .values_prefix = "column",
            .values_base = 1,
            .alias_clauses = IN_WHERE | IN_GROUP_BY | IN_HAVING | IN_ORDER_BY,
            .groups_by_position = true,
            .only_explicit_aliases = true,
            .ctes_always_recursive = true,
            .ctes_see_later_ones = true,
            .conditions_see_all_sources = true,
            .qualifiers_search_outward = true,
            .allows_repeated_sources = true,
            .allows_repeated_view_columns = true,
            .allows_repeated_derived_columns = true,
            .quoted_names_as_text = true,
            .virtual_tables = true,
            .attaches_databases = true,
            .returns_by_table_name = true,
            .insert_skips_generated = true,
            .views_bind_late = true,
            .views_expand_stars_late = true,
            .carries_renames = true,
            .guards_dependents = true,
        },
};

const ParseOptions *schema_parse_options(const Schema *schema) {
    return schema->options.parse;
}

const BindingFacts *binding_facts(const Schema *schema) {
    return &facts[schema_parse_options(schema)->dialect->id];
}

bool is_system_table(const Schema *schema, const Name *name) {
    const BindingFacts *own = binding_facts(schema);
    return lists_word(own->system_tables, name->text) ||
           (name->qualifier && lists_word(own->system_schemas, name->qualifier->text));
}
