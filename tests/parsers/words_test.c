// Words are read many bytes at a time, but not near the end of a text. Both ways must agree with the list of keywords.
#include "base/buffer.h"
#include "parsers/core/dialect.h"
#include "parsers/dialects.h"
#include "tests/support/testing.h"

static TokenKind listed_kind(Text word) {
    for (unsigned kind = TOKEN_WORD + 1; kind < TOKEN_KIND_COUNT; kind++) {
        if (text_is(word, token_kind_name((TokenKind)kind)))
            return (TokenKind)kind;
    }
    return TOKEN_WORD;
}

// The text has no byte to spare, so that ASan sees any read past it.
static void expect_word(Text word, const char *after) {
    const size_t length = word.length + strlen(after);
    char *text = allocate(length + 1);
    memcpy(mempcpy(text, word.bytes, word.length), after, strlen(after) + 1);
    Lexer lexer = {text, text, text + length, .dialect = (const Dialect *)find_dialect(TEXT("postgres"))};
    Token token = {0};
    const TokenKind kind = listed_kind(word);
    assert_int_equal(scan_word(&lexer, &token), kind);
    assert_ptr_equal(lexer.at, text + word.length);
    assert_int_equal(find_keyword(text, word.length), kind);
    assert_false(token.detail == WORD_WITHOUT_CAPITALS && text_has_letters_from(word, 'A'));
    free(text);
}

static void expect_word_anywhere(Text word) {
    expect_word(word, "");
    expect_word(word, "(A, B)");
    expect_word(word, " AND THEN MORE THAN FITS IN TWO VECTORS");
}

static void keywords_are_told_from_words_that_are_nearly_the_same(void **state) {
    (void)state;
    for (unsigned kind = TOKEN_WORD + 1; kind < TOKEN_KIND_COUNT; kind++) {
        const Text keyword = text_of(token_kind_name((TokenKind)kind));
        char word[sizeof *token_kind_names + 1];
        for (size_t i = 0; i < keyword.length; i++)
            word[i] = ascii_lower(keyword.bytes[i]);
        word[keyword.length] = '_';
        expect_word_anywhere(keyword);
        for (size_t length = keyword.length - 1; length <= keyword.length + 1; length++)
            expect_word_anywhere((Text){word, length ? length : 1});
        word[keyword.length > 1 ? keyword.length - 2 : 0] = 'q';
        expect_word_anywhere((Text){word, keyword.length});
    }
}

static void a_word_of_any_length_may_hold_an_unusual_byte_anywhere(void **state) {
    (void)state;
    char word[40];
    for (size_t length = 2; length < sizeof word; length++) {
        for (size_t place = 1; place < length; place++) {
            for (const char *unusual = "AZ$9\xC3"; *unusual; unusual++) {
                memset(word, 'z', sizeof word);
                word[place] = *unusual;
                expect_word_anywhere((Text){word, length});
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keywords_are_told_from_words_that_are_nearly_the_same),
        cmocka_unit_test(a_word_of_any_length_may_hold_an_unusual_byte_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
