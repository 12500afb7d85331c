// A fixed list of words that is asked often, mostly in vain, as for every call's or column's name.
#pragma once

#include "base/text.h"

#include <stdatomic.h>
#include <stdint.h>

enum { LETTER_CLASSES = 32, LENGTH_CLASSES = 32 };

// It is not const, as it builds its index in use. Threads may share it.
typedef struct {
    const char *words; // in lower case, separated by spaces. One that ends in * is a prefix
    // By the low bits of a first letter, a bit for each length that no match has. The last bit is for all longer ones.
    _Atomic uint32_t absent[LETTER_CLASSES];
    _Atomic uint16_t first[LETTER_CLASSES]; // where in `words` the search may start
} WordList;

// Within a function, its index lasts only for that call.
#define WORDS(literal) (&(WordList){.words = (literal)})

static inline unsigned letter_class(char first) {
    return (unsigned char)first % LETTER_CLASSES;
}

static inline uint32_t length_bit(size_t length) {
    return (uint32_t)1 << (length < LENGTH_CLASSES ? length : LENGTH_CLASSES - 1);
}

bool search_word_list(WordList *list, Text word);

// Whether the list, which may be NULL, has the word or a prefix of it, in any letter case.
static inline bool lists_word(WordList *list, Text word) {
    if (!list || !word.length)
        return false;
    uint32_t absent = atomic_load_explicit(&list->absent[letter_class(word.bytes[0])], memory_order_relaxed);
    return !(absent & length_bit(word.length)) && search_word_list(list, word);
}
