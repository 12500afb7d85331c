// What reads many bytes at a time must agree with a loop that reads one.
#include "base/lanes.h"
#include "base/map.h"
#include "base/memory.h"
#include "base/scan.h"
#include "tests/support/testing.h"

#include <stdlib.h>

enum { ROUNDS = 20000, LONGEST = 70 };

static uint64_t seed = 1;

static size_t random_below(size_t bound) {
    seed = hash_number(seed, 1);
    return seed % bound;
}

// It has no byte to spare, so that ASan sees any read past it.
static Text random_text(const char *alphabet) {
    size_t length = random_below(LONGEST);
    char *bytes = allocate(length);
    for (size_t i = 0; i < length; i++)
        bytes[i] = alphabet[random_below(8) ? 0 : random_below(strlen(alphabet))];
    return (Text){bytes, length};
}

static void pairs_are_found_where_memmem_finds_them(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        Text text = random_text(round % 2 ? "\\.x\xDC" : "x\\.");
        assert_ptr_equal(find_pair(text, '\\', '.'), memmem(text.bytes, text.length, "\\.", 2));
        free((void *)text.bytes);
    }
}

static bool is_plain(Text text, size_t at) {
    bool lone_return = text.bytes[at] == '\r' && (at + 1 == text.length || text.bytes[at + 1] != '\n');
    return !lone_return && (unsigned char)text.bytes[at] < 0x80;
}

static void a_plain_run_counts_lines_up_to_the_first_other_byte(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        Text text = random_text(round % 2 ? "x\n\n\n\n\n\r\xC3" : "\n\r\t");
        PlainRun run = plain_run(text);
        size_t plain = 0, line_feeds = 0;
        for (; plain < text.length && is_plain(text, plain); plain++)
            line_feeds += plain < run.length && text.bytes[plain] == '\n';
        assert_in_range(plain, run.length, run.length + 16);
        assert_int_equal(run.line_feeds, line_feeds);
        free((void *)text.bytes);
    }
}

static void a_long_run_of_line_feeds_overflows_no_count(void **state) {
    (void)state;
    char bytes[5000];
    PlainRun run = plain_run((Text){memset(bytes, '\n', sizeof bytes), sizeof bytes});
    assert_in_range(run.length, sizeof bytes - LANE_COUNT, sizeof bytes);
    assert_int_equal(run.line_feeds, run.length);
}

// gather_marks() is what processors without SSE2 use.
static void both_ways_to_gather_marks_agree(void **state) {
    (void)state;
    for (unsigned bits = 0; bits <= ALL_LANES; bits++) {
        Lanes marks = {0};
        for (int lane = 0; lane < LANE_COUNT; lane++)
            marks[lane] = (signed char)(bits >> lane & 1 ? -1 : 0);
        assert_int_equal(mark_bits(marks), bits);
        assert_int_equal(gather_marks(marks), bits);
    }
}

static void a_range_marks_its_bytes_and_no_others(void **state) {
    (void)state;
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        char bytes[LANE_COUNT];
        const Lanes lanes = load_lanes(memset(bytes, byte, sizeof bytes));
        assert_int_equal(leading_marks(mark_range(lanes, 'a', 'z')), byte >= 'a' && byte <= 'z' ? LANE_COUNT : 0);
        assert_int_equal(leading_marks(mark_first((size_t)byte)), byte < LANE_COUNT ? byte : LANE_COUNT);
    }
}

static void letters_are_told_from_their_neighbours(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        Text text = random_text("_@AZ[`az{\xC1\xE1");
        char *other = allocate(text.length);
        bool upper = false, lower = false, same = true;
        size_t changed = random_below(2 * LONGEST + 1);
        for (size_t i = 0; i < text.length; i++) {
            other[i] = (char)(i == changed ? text.bytes[i] ^ 0x20 : ascii_upper(text.bytes[i]));
            upper |= ascii_lower(text.bytes[i]) != text.bytes[i];
            lower |= ascii_upper(text.bytes[i]) != text.bytes[i];
            same &= ascii_lower(text.bytes[i]) == ascii_lower(other[i]);
        }
        assert_int_equal(text_has_letters_from(text, 'A'), upper);
        assert_int_equal(text_has_letters_from(text, 'a'), lower);
        assert_int_equal(text_equals_folded(text, (Text){other, text.length}), same);
        free(other);
        free((void *)text.bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_are_found_where_memmem_finds_them),
        cmocka_unit_test(a_plain_run_counts_lines_up_to_the_first_other_byte),
        cmocka_unit_test(a_long_run_of_line_feeds_overflows_no_count),
        cmocka_unit_test(both_ways_to_gather_marks_agree),
        cmocka_unit_test(a_range_marks_its_bytes_and_no_others),
        cmocka_unit_test(letters_are_told_from_their_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
