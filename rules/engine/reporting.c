// Turns what rules say into findings, and keeps what they remember.
#include "rules/engine/engine.h"
#include "rules/engine/fingerprint.h"

#include <stdio.h>

// Longer messages are cut. Only an absurdly long name makes one.
enum { MESSAGE_LIMIT = 1000 };

static Finding new_finding(RuleContext *cx, Span span, const char *message) {
    const Rule *rule = rule_at(cx->rule);
    return (Finding){
        .rule = rule->id,
        .severity = cx->file->settings->rules[cx->rule].severity,
        .span = span,
        .message = message,
        .help = rule->help,
        .fingerprint = cx->surroundings.request->omits_fingerprints ? 0 : fingerprint_of(cx, span),
    };
}

void commit_newest_finding(RuleContext *cx) {
    if (cx->newest.rule)
        findings_add(cx->findings, &cx->newest);
    cx->newest.rule = NULL;
}

Finding *report(RuleContext *cx, Span span, const char *format, ...) {
    commit_newest_finding(cx);
    // One that is only counted needs no words. A handler may still make it a warning.
    Severity severity = cx->file->settings->rules[cx->rule].severity;
    if (findings_are_full(cx->findings, severity) && findings_are_full(cx->findings, SEVERITY_WARNING)) {
        cx->newest =
            (Finding){.rule = rule_at(cx->rule)->id, .severity = severity, .span = span, .message = "", .help = ""};
        return &cx->newest;
    }
    char *message = buffer_reserve(&cx->newest_message, MESSAGE_LIMIT);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, MESSAGE_LIMIT, format, arguments);
    va_end(arguments);
    cx->newest = new_finding(cx, span, message);
    return &cx->newest;
}

// A suspicion's fix must last as long as the suspicion.
static Arena *arena_of(RuleContext *cx, const Finding *finding) {
    return finding == &cx->newest && cx->statement ? statement_arena(cx) : change_arena(cx);
}

void offer_fix(RuleContext *cx, Finding *finding, FixSafety safety, const char *title) {
    finding->fix = arena_new(arena_of(cx, finding), Fix);
    *finding->fix = (Fix){.title = title, .safe = safety == FIX_SAFE};
}

void add_edit(RuleContext *cx, Finding *finding, Span span, const char *format, ...) {
    Arena *arena = arena_of(cx, finding);
    Fix *fix = finding->fix;
    if ((fix->edit_count & (fix->edit_count - 1)) == 0) {
        Edit *doubled = arena_allocate(arena, (2 * fix->edit_count + 1) * sizeof(Edit));
        for (size_t i = 0; i < fix->edit_count; i++)
            doubled[i] = fix->edits[i];
        fix->edits = doubled;
    }
    size_t place = fix->edit_count++;
    for (; place > 0 && fix->edits[place - 1].span.start > span.start; place--)
        fix->edits[place] = fix->edits[place - 1];
    va_list arguments;
    va_start(arguments, format);
    fix->edits[place] = (Edit){span, arena_vformat(arena, format, arguments)};
    va_end(arguments);
}

static RuleMemory *find_memory(const RuleContext *cx) {
    RuleMemory *memory = cx->change->memories;
    while (memory && memory->rule != cx->rule)
        memory = memory->next;
    return memory;
}

static RuleMemory *own_memory(RuleContext *cx) {
    RuleMemory *memory = find_memory(cx);
    if (!memory) {
        memory = arena_new(change_arena(cx), RuleMemory);
        *memory = (RuleMemory){.next = cx->change->memories, .rule = cx->rule};
        cx->change->memories = memory;
    }
    return memory;
}

void *rule_state_of_size(RuleContext *cx, size_t size) {
    RuleMemory *memory = own_memory(cx);
    if (!memory->state)
        memory->state = arena_allocate(change_arena(cx), size);
    return memory->state;
}

Suspicion *suspect(RuleContext *cx, Span span, const void *subject, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(change_arena(cx), format, arguments);
    va_end(arguments);

    Suspicion *suspicion = arena_new(change_arena(cx), Suspicion);
    suspicion->finding = new_finding(cx, span, message);
    suspicion->subject = subject;
    suspicion->moment = schema_moment(cx->schema);

    SuspicionList *list = &own_memory(cx)->suspicions;
    *(list->last ? &list->last->next : &list->first) = suspicion;
    list->last = suspicion;
    return suspicion;
}

SuspicionList suspicions(RuleContext *cx) {
    const RuleMemory *memory = find_memory(cx);
    return memory ? memory->suspicions : (SuspicionList){0};
}

void commit_suspicions(RuleContext *cx) {
    for (const RuleMemory *memory = cx->change->memories; memory; memory = memory->next) {
        for_each(const Suspicion *, suspicion, memory->suspicions) {
            if (!suspicion->withdrawn)
                findings_add_late(cx->findings, &suspicion->finding);
        }
    }
}
