#include "base/word_list.h"

// The start of the first word from `at` on whose first letter is of that class; or the list's end.
static const char *next_of_class(const char *at, unsigned wanted) {
    while (*at && letter_class(*at) != wanted) {
        at = strchrnul(at, ' ');
        at += *at == ' ';
    }
    return at;
}

// Threads that do this at once store the same.
static void index_class(WordList *list, unsigned class) {
    const char *at = next_of_class(list->words, class);
    atomic_store_explicit(&list->first[class], (uint16_t)(at - list->words), memory_order_relaxed);
    uint32_t present = 0;
    for (; *at; at = next_of_class(at + (*at == ' '), class)) {
        const size_t length = strcspn(at, " *");
        present |= at[length] == '*' ? -length_bit(length) : length_bit(length);
        at = strchrnul(at, ' ');
    }
    atomic_store_explicit(&list->absent[class], ~present, memory_order_relaxed);
}

bool search_word_list(WordList *list, Text word) {
    const unsigned class = letter_class(word.bytes[0]);
    if (!atomic_load_explicit(&list->absent[class], memory_order_relaxed))
        index_class(list, class);
    const char *at = list->words + atomic_load_explicit(&list->first[class], memory_order_relaxed);
    for (; *(at = next_of_class(at, class)); at += *at == ' ') {
        size_t same = 0;
        while (same < word.length && at[same] > ' ' && at[same] == ascii_lower(word.bytes[same]))
            same++;
        if (at[same] == '*' || (same == word.length && at[same] <= ' '))
            return true;
        at = strchrnul(at, ' ');
    }
    return false;
}
