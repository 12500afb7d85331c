#include "base/scan.h"

#include "base/lanes.h"

const char *find_pair(Text text, char first, char second) {
    const char *bytes = text.bytes;
    size_t at = 0;
    while (at + LANE_COUNT < text.length && !mark_bits((load_lanes(bytes + at) == (signed char)first) &
                                                       (load_lanes(bytes + at + 1) == (signed char)second)))
        at += LANE_COUNT;
    for (; at + 1 < text.length; at++) {
        if (bytes[at] == first && bytes[at + 1] == second)
            return bytes + at;
    }
    return NULL;
}

PlainRun plain_run(Text text) {
    // Each lane counts for itself, for as long as the sum of eight fits in a byte.
    enum { LONGEST_TALLY = UINT8_MAX / sizeof(Bytes) * LANE_COUNT };
    const size_t whole = text.length ? (text.length - 1) / LANE_COUNT * LANE_COUNT : 0;
    PlainRun run = {0};
    for (size_t end = 0; run.length == end && end < whole;) {
        end = whole - end > LONGEST_TALLY ? end + LONGEST_TALLY : whole;
        Lanes tally = {0};
        for (; run.length < end; run.length += LANE_COUNT) {
            Lanes lanes = load_lanes(text.bytes + run.length), next = load_lanes(text.bytes + run.length + 1);
            if (mark_bits((lanes < 0) | ((lanes == '\r') & ~(next == '\n'))))
                break;
            tally -= lanes == '\n';
        }
        run.line_feeds += (((Halves)tally)[0] * EACH_BYTE(1) >> 56) + (((Halves)tally)[1] * EACH_BYTE(1) >> 56);
    }
    return run;
}
