#include "rules/engine/listeners.h"

Listeners listeners_on[EVENT_COUNT], listeners_after[EVENT_COUNT];

static Listeners *listeners_with(const RuleHandler *handler) {
    return &(handler->after ? listeners_after : listeners_on)[handler->event];
}

#define for_each_handler(handler, rule)                                                                                \
    for (const RuleHandler *handler = rule_at(rule)->handlers; handler && handler->event != EVENT_COUNT; handler++)

static void make_room(Arena *arena, Listeners *listeners) {
    listeners->items = arena_allocate(arena, listeners->count * sizeof(Listener));
    listeners->count = 0;
}

void gather_listeners(void) {
    static Arena arena;
    for (size_t rule = 0; rule < RULE_COUNT; rule++) {
        for_each_handler(handler, rule)
            listeners_with(handler)->count++;
    }
    for (size_t event = 0; event < EVENT_COUNT; event++) {
        make_room(&arena, &listeners_on[event]);
        make_room(&arena, &listeners_after[event]);
    }
    for (size_t rule = 0; rule < RULE_COUNT; rule++) {
        for_each_handler(handler, rule) {
            Listeners *listeners = listeners_with(handler);
            listeners->items[listeners->count++] = (Listener){handler->call, rule};
        }
    }
}
