// Text that was made from other text, such as a string's value, and the way from its offsets back to the file's.
#pragma once

#include "base/buffer.h"
#include "base/vector.h"
#include "parsers/core/tree.h"

// From `inner` on, the made text runs in step with the original from `outer` on.
typedef struct {
    uint32_t inner, outer;
} MapPoint;

typedef struct SourceMap SourceMap;

struct SourceMap {
    Buffer text;
    VECTOR(MapPoint) points;
    const char *original;
    const SourceMap *original_map; // NULL where the original is the file
};

// Says that the next byte added to the text comes from that place in the original.
void map_mark(SourceMap *map, const char *place);
// Adds a piece of the original.
void map_copy(SourceMap *map, const char *start, const char *end);
// Adds the value of a string literal of the original.
void map_add_string(SourceMap *map, const Literal *literal);
uint32_t map_to_file(const SourceMap *map, uint32_t offset);
void map_span_to_file(const SourceMap *map, Span *span);
void map_free(SourceMap *map);
