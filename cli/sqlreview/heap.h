#pragma once

// Sets the allocator up for a short run. Call it once, before any work.
void tune_heap(void);
