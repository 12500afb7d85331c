// Searches of long texts, sixteen bytes at a time.
#pragma once

#include "base/text.h"

// Where the two bytes first stand side by side, or NULL.
const char *find_pair(Text text, char first, char second);

// A start of a text that is ASCII and has no lone CR, so that its lines and columns can be told by counting.
typedef struct {
    size_t length, line_feeds;
} PlainRun;

// It is made of whole vectors, and so may end up to sixteen bytes before the text stops being plain.
PlainRun plain_run(Text text);
