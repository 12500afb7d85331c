// Words are most of any SQL, so they are read sixteen bytes at a time.
#include "parsers/core/dialect.h"
#include "parsers/core/keyword_table.h"

// `lanes` start with the word, and may go on with anything. Of a word that fills them, only the start is compared.
static inline TokenKind look_up(Lanes lanes, Text word) {
    const Lanes head = (lanes ^ (mark_range(lanes, 'a', 'z') & ('a' ^ 'A'))) & mark_first(word.length);
    const uint64_t hash = hash_keyword(head, word);
    const TokenKind candidate = keyword_slots[keyword_slot(hash, keyword_shifts[keyword_bucket(hash)])];
    return mark_bits(head == load_lanes(token_kind_names[candidate])) == ALL_LANES ? candidate : TOKEN_WORD;
}

TokenKind find_keyword(const char *word, size_t length) {
    if (!length)
        return TOKEN_WORD;
    char head[LANE_COUNT] = {0};
    memcpy(head, word, length < sizeof head ? length : sizeof head);
    const Text text = {word, length};
    const TokenKind kind = look_up(load_lanes(head), text);
    return kind != TOKEN_WORD && text_is(text, token_kind_names[kind]) ? kind : TOKEN_WORD;
}

static bool has_room_for_lanes(const Lexer *lexer, const char *at) {
    return lexer->end - at >= LANE_COUNT;
}

TokenKind finish_word(Lexer *lexer, const char *end) {
    const Text word = text_between(lexer->at, end);
    lexer->at = end;
    if (!has_room_for_lanes(lexer, word.bytes))
        return find_keyword(word.bytes, word.length);
    const TokenKind kind = look_up(load_lanes(word.bytes), word);
    return word.length < LANE_COUNT || kind == TOKEN_WORD ? kind : find_keyword(word.bytes, word.length);
}

static inline Lanes mark_word_bytes(Lanes lanes) {
    return mark_range(lanes | ('a' ^ 'A'), 'a', 'z') | mark_range(lanes, '0', '9') | (lanes == '_');
}

const char *skip_plain_word(const Lexer *lexer, const char *at) {
    for (unsigned length = LANE_COUNT; length == LANE_COUNT && has_room_for_lanes(lexer, at); at += length)
        length = leading_marks(mark_word_bytes(load_lanes(at)));
    return at;
}

static unsigned name_bytes(const Lexer *lexer) {
    return BYTE_LETTER | BYTE_DIGIT | BYTE_DOLLAR | lexer->dialect->lexicon.more_name_bytes;
}

bool scan_placeholder(Lexer *lexer, const char *at) {
    Text name;
    const char *end = placeholder_end(lexer->dialect, at, &name);
    if (!end)
        return false;
    for (;;) {
        const char *next = *end == '$' || *end == '&' ? placeholder_end(lexer->dialect, end, &name) : NULL;
        if (!next && !byte_is(*end, name_bytes(lexer)))
            break;
        end = next ? next : end + 1;
    }
    lexer->at = end;
    return true;
}

// Kept out of line, so that scan_word() saves no registers.
__attribute__((noinline)) static TokenKind scan_any_word(Lexer *lexer) {
    const char *end = skip_bytes(lexer->at + 1, name_bytes(lexer));
    if ((end[-1] == '$' && scan_placeholder(lexer, end - 1)) || (*end == '&' && scan_placeholder(lexer, end)))
        return TOKEN_PLACEHOLDER;
    return finish_word(lexer, end);
}

static inline bool has_capitals(Lanes lanes, size_t length) {
    return mark_bits(mark_range(lanes, 'A', 'Z') & mark_first(length));
}

// Goes on where scan_word() stopped, at the end of its lanes or at an unusual byte.
__attribute__((noinline)) static TokenKind continue_word(Lexer *lexer, Token *token, const char *rest) {
    if (has_room_for_lanes(lexer, rest)) {
        const Lanes lanes = load_lanes(rest);
        const size_t length = leading_marks(mark_word_bytes(lanes));
        if (!byte_is(rest[length], BYTE_IN_SOME_WORD) && !has_capitals(lanes, length))
            return finish_word(lexer, rest + length);
    }
    token->detail = 0;
    return scan_any_word(lexer);
}

TokenKind scan_word(Lexer *lexer, Token *token) {
    const char *start = lexer->at;
    if (!has_room_for_lanes(lexer, start))
        return scan_any_word(lexer);
    const Lanes lanes = load_lanes(start);
    const size_t length = leading_marks(mark_word_bytes(lanes));
    token->detail = has_capitals(lanes, length) ? 0 : WORD_WITHOUT_CAPITALS;
    if (length == LANE_COUNT || byte_is(start[length], BYTE_IN_SOME_WORD))
        return continue_word(lexer, token, start + length);
    lexer->at = start + length;
    return look_up(lanes, (Text){start, length});
}
