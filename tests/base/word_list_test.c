#include "base/word_list.h"
#include "tests/support/testing.h"

// The second round is answered with the index that the first has built.
static void expect_answers(WordList *list, const char *const *words, bool listed) {
    for (int round = 0; round < 2; round++) {
        for (const char *const *word = words; *word; word++) {
            if (lists_word(list, text_of(*word)) != listed)
                fail_msg("`%s` is %s", *word, listed ? "not found" : "found");
        }
    }
}

static void the_index_hides_no_word_and_no_prefix(void **state) {
    (void)state;
    WordList *list = WORDS("sum stddev* sys_nc* $* date dateadd a_name_that_is_longer_than_any_class");
    const char *const others[] = {"",    "s",   "su",    "sums", "stdde",      "sys_n",
                                  "3um", "dat", "dates", "d",    "sum stddev", "a_name_that_is_longer_than_any_clas",
                                  NULL};
    const char *const listed[] = {"sum",
                                  "SUM",
                                  "stddev",
                                  "StdDev_pop",
                                  "$",
                                  "$action",
                                  "date",
                                  "DATEADD",
                                  "sys_nc_with_a_tail_that_is_longer_than_any_class",
                                  "a_name_that_is_longer_than_any_class",
                                  NULL};
    expect_answers(list, others, false);
    expect_answers(list, listed, true);
    expect_answers(list, others, false);
}

static void an_absent_or_empty_list_has_no_word(void **state) {
    (void)state;
    const char *const words[] = {"", "a", NULL};
    expect_answers(NULL, words, false);
    expect_answers(WORDS(""), words, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_index_hides_no_word_and_no_prefix),
        cmocka_unit_test(an_absent_or_empty_list_has_no_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
