#include "rules/engine/definitions.h"

#include <ctype.h>

// Engines allow far fewer indexes than this on one column; the limit keeps a hostile file linear.
enum { MOST_COMPARED = 200 };

// A dump puts a condition in parentheses.
static Text unwrapped(Text sql) {
    size_t depth = 0;
    for (size_t i = 0; i + 1 < sql.length; i++) {
        depth += (size_t)(sql.bytes[i] == '(') - (size_t)(sql.bytes[i] == ')');
        if (!depth)
            return sql;
    }
    return depth == 1 && text_ends_with(sql, ")") ? (Text){sql.bytes + 1, sql.length - 2} : sql;
}

static bool is_ignored(char byte) {
    return isspace((unsigned char)byte) || byte == '"' || byte == '`';
}

static bool same_sql(Text a, Text b) {
    a = unwrapped(a);
    b = unwrapped(b);
    const char *x = a.bytes, *y = b.bytes;
    for (size_t i = 0, j = 0, quotes = 0;; i++, j++) {
        while (i < a.length && quotes % 2 == 0 && is_ignored(x[i]))
            i++;
        while (j < b.length && quotes % 2 == 0 && is_ignored(y[j]))
            j++;
        if (i == a.length || j == b.length)
            return i == a.length && j == b.length;
        if (quotes % 2 ? x[i] != y[j] : ascii_lower(x[i]) != ascii_lower(y[j]))
            return false;
        quotes += x[i] == '\'';
    }
}

// Only PostgreSQL lets an index say.
static bool puts_nulls_first(const IndexPart *part) {
    return part->nulls == NULLS_DEFAULT ? part->descending : part->nulls == NULLS_FIRST;
}

static bool same_part(const IndexPart *a, const IndexPart *b) {
    return a->column == b->column && same_sql(a->expression, b->expression) && a->descending == b->descending &&
           puts_nulls_first(a) == puts_nulls_first(b) && a->prefix_length == b->prefix_length &&
           text_equals_folded(a->collation, b->collation) && text_equals_folded(a->operator_class, b->operator_class);
}

static bool holds_column(const Index *index, const Column *column) {
    for (size_t i = 0; i < index->part_count + index->included.count; i++) {
        if ((i < index->part_count ? index->parts[i].column : index->included.items[i - index->part_count]) == column)
            return true;
    }
    return false;
}

static bool is_constraint(const Index *index, ConstraintKind form) {
    return index->constraint && index->constraint->form == form;
}

static bool is_ordered(const Index *index) {
    return !index->method.length || text_is_one_of(index->method, "btree clustered nonclustered");
}

// Whether `other` answers every search that `index` does, and enforces what it enforces.
static bool covers(const Index *other, const Index *index) {
    const bool equal = index->part_count == other->part_count;
    if (index->part_count > other->part_count ||
        (index->unique && !(other->unique && equal && (other->nulls_equal || !index->nulls_equal))) ||
        !(is_ordered(index) ? is_ordered(other) : equal && text_equals(index->method, other->method)) ||
        !same_sql(index->predicate, other->predicate) || is_constraint(index, CONSTRAINT_PRIMARY_KEY) ||
        is_constraint(index, CONSTRAINT_EXCLUDE) || text_is(index->method, "clustered"))
        return false;
    for (size_t i = 0; i < index->part_count; i++) {
        if (!same_part(&index->parts[i], &other->parts[i]))
            return false;
    }
    for (size_t i = 0; i < index->included.count; i++) {
        if (!holds_column(other, index->included.items[i]))
            return false;
    }
    return true;
}

static const Index *find_cover(const RuleContext *cx, const Index *index) {
    const bool prefixes = option_flag(cx, "include_prefix");
    bool later = false;
    size_t compared = 0;
    for (const Index *other = index->table->indexes.first; other && compared++ < MOST_COMPARED; other = other->next) {
        later |= other == index;
        if (other == index || other->implicit || (!prefixes && other->part_count != index->part_count) ||
            !covers(other, index))
            continue;
        // Of two twins the later is the redundant one, unless it includes more. Oracle's constraint takes over an index
        // that is there.
        bool adopts =
            dialect_is(cx, ORACLE) && (later ? other->constraint != NULL : index->constraint && !other->constraint);
        if (!adopts && !(later && (covers(index, other) || other->included.count > index->included.count)))
            return other;
    }
    return NULL;
}

static void note_indexes(RuleContext *cx, const Node *statement, const Table *table) {
    for_each_made(const Index *, index, table->indexes, cx, statement) {
        if (!index->implicit && index->part_count && !in_down_migration(cx) && !table->partition_of &&
            !(table->derived && statement->kind == NODE_CreateTable))
            suspect(cx, index->origin.span, index, "the index is redundant");
    }
}

ON_TABLE_DDL(note_indexes)

static Text index_name(RuleContext *cx, const Index *index) {
    if (index->name.length)
        return index->name;
    const Column *first = index->parts[0].column;
    return text_of(arena_format(change_arena(cx), "the %s on (%.*s%s)", index->constraint ? "key" : "index",
                                TEXT_ARGS(first ? first->name : index->parts[0].expression),
                                index->part_count > 1 ? ", ..." : ""));
}

static void settle_indexes(RuleContext *cx) {
    for_each(Suspicion *, suspicion, suspicions(cx)) {
        const Index *index = suspicion->subject;
        const bool clouded = index->table->keys_listed && !knows_keys(schema_of(cx), index->table);
        const Index *other = index->dropped || index->table->dropped || clouded ? NULL : find_cover(cx, index);
        if (!other || other->origin.conditional) {
            withdraw(suspicion);
            continue;
        }
        Text name = index_name(cx, index), other_name = index_name(cx, other);
        suspicion->finding.message =
            arena_format(change_arena(cx), "%.*s %s %.*s of %.*s, so it slows writes and serves no search of its own",
                         TEXT_ARGS(name), other->part_count == index->part_count ? "repeats" : "is a leading part of",
                         TEXT_ARGS(other_name), TEXT_ARGS(index->table->name));
    }
}

static const RuleOption options[] = {
    {"include_prefix", OPTION_FLAG, "true", .summary = "An index that is a leading part of another counts too."},
    {0},
};

const Rule schema_redundant_index = {
    .id = "schema/redundant-index",
    .severity = SEVERITY_WARNING,
    .dialects = ALL_DIALECTS,
    .summary = "A new index repeats another index or key, or is a leading part of one.",
    .help = "Leave this index out, or drop the other in the same change.",
    .exempt = "An index that enforces a uniqueness which the other does not, or that differs in method, predicate, "
              "order, collation, operator class or included columns; and where the other is dropped by the change, or "
              "was made by MySQL for a foreign key. Down migrations, which restore what was there.",
    .peers = "bytebase:TABLE_NO_DUPLICATE_INDEX bytebase:INDEX_NOT_REDUNDANT pgls:duplicateIndex",
    .options = options,
    .example = {DIALECT_POSTGRES,
                .bad =
                    "CREATE TABLE tag (id bigint PRIMARY KEY, slug text UNIQUE);\nCREATE INDEX tag_slug ON tag (slug);",
                .good = "CREATE TABLE tag (id bigint PRIMARY KEY, slug text UNIQUE);"},
    .handlers = HANDLERS(TABLE_DDL_HANDLERS, ON(end_of_change, settle_indexes)),
};
