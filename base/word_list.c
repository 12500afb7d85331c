#include "base/word_list.h"

// The start of the first word from `at` on whose first letter is of that class; or the list's end.
static const char *next_of_class(const char *at, unsigned wanted) {
    while (*at && letter_class(*at) != wanted) {
        at = strchrnul(at, ' ');
        at += *at == ' ';
    }
    return at;
}

bool search_word_list(WordList *list, Text word) {
    const unsigned class = letter_class(word.bytes[0]);
    uint32_t present = 0;
    for (const char *at = list->words; *(at = next_of_class(at, class)); at += *at == ' ') {
        Text listed = text_between(at, strchrnul(at, ' '));
        at += listed.length;
        const bool is_prefix = listed.length && at[-1] == '*';
        listed.length -= is_prefix;
        if (text_equals_folded(listed,
                               is_prefix && word.length > listed.length ? (Text){word.bytes, listed.length} : word))
            return true;
        present |= is_prefix ? -length_bit(listed.length) : length_bit(listed.length);
    }
    // It is written only once, as threads that share the list would else take its memory from each other.
    if (!atomic_load_explicit(&list->absent[class], memory_order_relaxed))
        atomic_store_explicit(&list->absent[class], ~present, memory_order_relaxed);
    return false;
}
