#include "parsers/core/pattern.h"

typedef struct {
    Parser *p;
    const Patterns *patterns;
    NodeList parts;
} Match;

typedef struct {
    size_t position;
    NodeList parts;
} Checkpoint;

static bool match_item(Match *m, uint16_t index);

static Checkpoint checkpoint(const Match *m) {
    return (Checkpoint){position(m->p), m->parts};
}

static void go_back(Match *m, Checkpoint point) {
    move_to(m->p, point.position);
    m->parts = point.parts;
    if (m->parts.last)
        m->parts.last->next = NULL;
}

static Text item_text(const Match *m, const PatternItem *item) {
    return (Text){m->patterns->strings + item->text, item->length};
}

static inline bool at_word(const Match *m, const PatternItem *item) {
    const Token *token = m->p->token;
    return token->length == item->length && is_word(token->kind) &&
           text_equals_folded(token_text(token), item_text(m, item));
}

static bool match_token(Match *m, const PatternItem *item) {
    const Token *token = m->p->token;
    Text text = item_text(m, item);
    bool matches = item->op == PATTERN_WORD
                       ? at_word(m, item)
                       : token->kind != TOKEN_TERMINATOR &&
                             text_equals(token_text(token), (Text){text.bytes + 1, text.length - 2});
    if (matches)
        advance(m->p);
    else
        note_expected(m->p, text.bytes);
    return matches;
}

static bool match_function(Match *m, const PatternItem *item, Node **node) {
    *node = try_parse(m->p, m->patterns->functions[item->child]);
    return *node != NULL;
}

// What is optional is taken if the rest then matches, and is otherwise left. A repeat gives back its last turn.
static bool match_sequence(Match *m, uint16_t index) {
    for (; index; index = m->patterns->items[index].next) {
        const PatternItem *item = &m->patterns->items[index];
        if (item->op != PATTERN_OPTIONAL && item->op != PATTERN_REPEAT) {
            if (!match_item(m, index))
                return false;
            continue;
        }
        Checkpoint before_last = checkpoint(m);
        bool taken = false;
        do {
            Checkpoint before = checkpoint(m);
            if (!match_item(m, item->child) || position(m->p) == before.position) {
                go_back(m, before);
                break;
            }
            before_last = before;
            taken = true;
        } while (item->op == PATTERN_REPEAT);
        if (taken) {
            if (match_sequence(m, item->next))
                return true;
            go_back(m, before_last);
        }
    }
    return true;
}

// Most alternatives start with another word than the one at hand. This fails them as match_item() would, but sooner.
static bool starts_with_other_word(const Match *m, const PatternItem *item) {
    while (item->op == PATTERN_SEQUENCE || item->op == PATTERN_CAPTURE || item->op == PATTERN_STATEMENT)
        item = &m->patterns->items[item->child];
    if (item->op != PATTERN_WORD || at_word(m, item))
        return false;
    if (takes_note_here(m->p))
        note_expected(m->p, item_text(m, item).bytes);
    return true;
}

// The longest alternative wins, and the first of equal ones.
static bool match_choice(Match *m, uint16_t index) {
    const Checkpoint start = checkpoint(m);
    Checkpoint best = {0};
    for (; index; index = m->patterns->items[index].next) {
        if (starts_with_other_word(m, &m->patterns->items[index]))
            continue;
        m->parts = (NodeList){0};
        if (match_item(m, index) && position(m->p) > best.position)
            best = checkpoint(m);
        if (m->patterns->items[index].next)
            move_to(m->p, start.position);
    }
    m->parts = start.parts;
    if (!best.position)
        return false;
    move_to(m->p, best.position);
    append_all(&m->parts, best.parts);
    return true;
}

static bool match_apart(Match *m, uint16_t index, NodeList *parts) {
    Match inner = {m->p, m->patterns, {0}};
    bool matches = match_item(&inner, index);
    *parts = inner.parts;
    return matches;
}

static bool match_capture(Match *m, const PatternItem *item) {
    const size_t start = position(m->p);
    const PatternItem *child = &m->patterns->items[item->child];
    Node *value = NULL;
    NodeList parts = {0};
    if (!(child->op == PATTERN_FUNCTION ? match_function(m, child, &value) : match_apart(m, item->child, &parts)))
        return false;
    Option *option = make_option(m->p, item_text(m, item).bytes, start, value);
    option->parts = parts;
    append(&m->parts, option);
    return true;
}

static bool match_statement(Match *m, const PatternItem *item) {
    const size_t start = position(m->p);
    NodeList parts;
    if (!match_apart(m, item->child, &parts))
        return false;
    Command *command = start_node_from(m->p, Command, start);
    command->label = item_text(m, item);
    command->parts = parts;
    append(&m->parts, finish_node(m->p, command));
    return true;
}

static bool match_not(Match *m, const PatternItem *item) {
    const size_t start = position(m->p);
    const Failure failure = m->p->failure;
    NodeList unused;
    bool matches = match_apart(m, item->child, &unused);
    m->p->failure = failure;
    move_to(m->p, start);
    return !matches;
}

// On failure the position and the parts are left for the caller to restore.
static bool match_item(Match *m, uint16_t index) {
    const PatternItem *item = &m->patterns->items[index];
    switch (item->op) {
    case PATTERN_WORD:
    case PATTERN_PUNCTUATION: return match_token(m, item);
    case PATTERN_FUNCTION: {
        Node *node;
        if (!match_function(m, item, &node))
            return false;
        // Names and literals are kept only under a label. Other subtrees always are, so that rules see them.
        if (node->kind != NODE_Name && node->kind != NODE_Literal)
            append(&m->parts, node);
        return true;
    }
    case PATTERN_REFERENCE: {
        nest(m->p);
        bool matches = match_item(m, item->child);
        unnest(m->p);
        return matches;
    }
    case PATTERN_SEQUENCE: return match_sequence(m, item->child);
    case PATTERN_CHOICE: return match_choice(m, item->child);
    case PATTERN_NOT: return match_not(m, item);
    case PATTERN_CAPTURE: return match_capture(m, item);
    case PATTERN_STATEMENT: return match_statement(m, item);
    default: return false; // the compiler puts what is optional or repeated into a sequence
    }
}

bool match_pattern(Parser *p, const Patterns *patterns, uint16_t root, NodeList *parts) {
    Match match = {p, patterns, {0}};
    const size_t start = position(p);
    if (!match_item(&match, root)) {
        move_to(p, start);
        return false;
    }
    append_all(parts, match.parts);
    return true;
}

Node *parse_command(Parser *p, Clause statements) {
    NodeList matched = {0};
    if (statements(p, &matched))
        return matched.first;
    // A list of every statement or kind of object would help nobody.
    size_t read = p->failure.token_index - position(p);
    if (read == 0 || (read == 1 && at_any(p, KW_CREATE, KW_ALTER, KW_DROP))) {
        p->failure.expected[0] = read ? "a kind of object, such as TABLE" : "a statement";
        p->failure.expected_count = 1;
        p->failure.expects_more = false;
    }
    fail_as_noted(p);
}
