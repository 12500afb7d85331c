// The handlers of all rules, by their event. Made once for the process, so that a review has nothing to set up.
#pragma once

#include "rules/engine/catalog.h"

typedef struct {
    HandlerFunction call;
    size_t rule;
} Listener;

// In the order of the catalog.
typedef struct {
    Listener *items;
    size_t count;
} Listeners;

extern Listeners listeners_on[EVENT_COUNT], listeners_after[EVENT_COUNT];

// Fills them in. Call it once.
void gather_listeners(void);
