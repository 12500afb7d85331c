#include "parsers/core/source_map.h"

void map_mark(SourceMap *map, const char *place) {
    vector_push(&map->points, (MapPoint){(uint32_t)map->text.length, (uint32_t)(place - map->original)});
}

void map_copy(SourceMap *map, const char *start, const char *end) {
    map_mark(map, start);
    buffer_add(&map->text, text_between(start, end));
}

static uint32_t map_to_original(const SourceMap *map, uint32_t offset) {
    const MapPoint *points = map->points.items;
    size_t low = 0, high = map->points.count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (points[middle].inner <= offset)
            low = middle;
        else
            high = middle;
    }
    uint32_t outer = points[low].outer + (offset - points[low].inner);
    // A placeholder's value may be longer than the placeholder.
    return high < map->points.count && outer > points[high].outer ? points[high].outer : outer;
}

uint32_t map_to_file(const SourceMap *map, uint32_t offset) {
    for (; map; map = map->original_map)
        offset = map_to_original(map, offset);
    return offset;
}

void map_span_to_file(const SourceMap *map, Span *span) {
    *span = (Span){map_to_file(map, span->start), map_to_file(map, span->end)};
}

void map_free(SourceMap *map) {
    buffer_free(&map->text);
    vector_free(&map->points);
}
