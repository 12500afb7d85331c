// The search runs from cue to cue, and works out only then whether the cue stands in code, a string or a comment.
#include "base/bytes.h"
#include "base/encoding.h"
#include "rules/analysis/secrets/scan.h"

#include <endian.h>
#include <pthread.h>

// Each level reads its text once more. Below the last, quotes are not followed.
enum { DEPTH_LIMIT = 6 };
enum { FILTER_BITS = 12 };

// For the hash of a cue's first three bytes, one more than the index of the first form that has it.
typedef struct {
    uint8_t first_form[1U << FILTER_BITS];
} CueFilter;

typedef struct {
    const SecretForm *form; // NULL where there is no further cue
    Text word;
} Cue;

// Of the low three bytes, in any letter case.
static uint32_t cue_hash(Bytes bytes) {
    return ((uint32_t)bytes | 0x202020U) * (0x9e3779b1U << 8) >> (32 - FILTER_BITS);
}

static uint32_t cue_hash_at(const char *at) {
    return cue_hash((Bytes)(uint8_t)at[0] | (Bytes)(uint8_t)at[1] << 8 | (Bytes)(uint8_t)at[2] << 16);
}

// Passes six places at a step, as long as the filter knows none of them.
static const char *skip_cueless(const char *at, const char *end, const CueFilter *filter) {
    for (const uint8_t *known = filter->first_form; end - at >= (ptrdiff_t)sizeof(Bytes); at += 6) {
        const Bytes bytes = le64toh(load_bytes(at));
        if (known[cue_hash(bytes)] | known[cue_hash(bytes >> 8)] | known[cue_hash(bytes >> 16)] |
            known[cue_hash(bytes >> 24)] | known[cue_hash(bytes >> 32)] | known[cue_hash(bytes >> 40)])
            break;
    }
    return at;
}

static Cue cue_at(const Scan *scan, const char *at, const SecretForm *form) {
    bool starts_word = at == scan->text.start || !is_word_byte(at[-1]);
    for (; form->cue; form++) {
        if (form->cue[0] != ascii_lower(*at) || !is_written_in(&scan->text, form->dialects) ||
            ((form->kind == CUE_WORD || form->kind == CUE_WORD_START) && !starts_word) ||
            !text_starts_with(text_between(at, scan->text.end), form->cue))
            continue;
        const char *start = at, *end = at + strlen(form->cue);
        while (form->kind == CUE_WORD_START && is_word_byte(byte_at(&scan->text, end)))
            end++;
        if (form->kind != CUE_MARK && is_word_byte(byte_at(&scan->text, end)))
            continue;
        while (form->kind == CUE_WORD_END && start > scan->at && is_word_byte(start[-1]))
            start--;
        return (Cue){form, text_between(start, end)};
    }
    return (Cue){0};
}

static Cue next_cue(const Scan *scan, const CueFilter *filter) {
    for (const char *at = scan->at, *end = scan->text.end; end - (at = skip_cueless(at, end, filter)) >= 3; at++) {
        while (end - at > 3 && !filter->first_form[cue_hash_at(at)])
            at++;
        unsigned first = filter->first_form[cue_hash_at(at)];
        Cue cue = first ? cue_at(scan, at, &secret_forms[first - 1]) : (Cue){0};
        if (cue.form)
            return cue;
    }
    return (Cue){0};
}

// SQL*Plus takes the rest of such a line as prose, whatever quotes it holds.
static bool read_remark(const Scan *scan, const char *at, Quoted *remark) {
    if (!is_written_in(&scan->text, IN(ORACLE)) || (at > scan->text.start && at[-1] != '\n'))
        return false;
    const char *end = at;
    while (is_word_byte(byte_at(&scan->text, end)))
        end++;
    if (!is_one_of(ascii_lower(*at), "pr") || !text_is_one_of(text_between(at, end), "rem remark pro prompt"))
        return false;
    *remark = (Quoted){.end = end_of_line(&scan->text, end)};
    remark->content = text_between(end, remark->end);
    return true;
}

// Moves up to the place. If a string or a comment holds it, gives that and moves past it.
static bool find_enclosure(Scan *scan, const char *place, Quoted *quoted, bool *is_comment) {
    while (scan->at < place) {
        const char *at = scan->at++;
        bool is_in_word = is_word_byte(*at);
        if (is_in_word ? !read_remark(scan, at, quoted) : *at == ' ')
            continue;
        *is_comment = is_in_word || read_comment(&scan->text, at, quoted);
        if (!*is_comment && !read_quoted(&scan->text, at, scan->text.end, quoted))
            continue;
        scan->at = quoted->end;
        if (quoted->end > place)
            return true;
    }
    return false;
}

// Gives the inner text the string's value, and returns the memory that holds it.
static uint32_t *resolve_escapes(Scan *inner, const Quoted *quoted) {
    Text raw = quoted->content;
    if (!quoted->quote || !memchr(raw.bytes, quoted->quote, raw.length))
        return NULL;
    uint32_t *moved = allocate((raw.length + 1) * (sizeof *moved + 1));
    char *value = (char *)(moved + raw.length + 1);
    size_t length = 0;
    for (size_t i = 0; i < raw.length; i++) {
        moved[length] = (uint32_t)i;
        bool escapes = raw.bytes[i] == '\\' && quoted->backslashes;
        if ((escapes || raw.bytes[i] == quoted->quote) && i + 1 < raw.length)
            i++;
        value[length++] = (char)(escapes && is_one_of(raw.bytes[i], "nrt") ? ' ' : raw.bytes[i]);
    }
    moved[length] = (uint32_t)raw.length;
    inner->at = inner->text.start = value;
    inner->text.end = value + length;
    inner->moved = moved;
    return moved;
}

static void search(Scan *scan, const CueFilter *filter);

static void search_inside(Scan *scan, const Quoted *quoted, bool is_comment, const CueFilter *filter) {
    const char *start = quoted->content.bytes;
    Scan inner = {
        .text = {start, start + quoted->content.length, scan->text.dialect},
        .at = start,
        .found = scan->found,
        .outer = scan,
        .origin = start,
        .depth = scan->depth + 1,
        .in_comment = scan->in_comment || is_comment,
    };
    uint32_t *memory = resolve_escapes(&inner, quoted);
    search(&inner, filter);
    free(memory);
    // After a stray quote, what seems to close a string opens the secret: nothing else puts a word right after it.
    char next = byte_at(&scan->text, quoted->end);
    if (inner.awaits_value && quoted->quote && quoted->closed && next && !is_one_of(next, " \t\r\n|+,;:)]}")) {
        scan->at = quoted->end - 1;
        take_secret_string(scan, SECRET_PLAIN);
    }
}

static void search(Scan *scan, const CueFilter *filter) {
    for (Cue cue; (cue = next_cue(scan, filter)).form;) {
        Quoted quoted;
        bool is_comment = false;
        if (scan->depth < DEPTH_LIMIT && find_enclosure(scan, cue.word.bytes, &quoted, &is_comment)) {
            search_inside(scan, &quoted, is_comment, filter);
        } else {
            scan->at = cue.word.bytes + cue.word.length;
            cue.form->read(scan, cue.word, cue.form);
        }
    }
}

static int compare_places(const void *left, const void *right) {
    uint32_t a = ((const Secret *)left)->span.start, b = ((const Secret *)right)->span.start;
    return (a > b) - (a < b);
}

static void order_and_merge(Secrets *secrets) {
    if (secrets->count < 2)
        return;
    qsort(secrets->items, secrets->count, sizeof(Secret), compare_places);
    Secret *last = secrets->items;
    for (size_t i = 1; i < secrets->count; i++) {
        const Secret *next = &secrets->items[i];
        if (next->span.start >= last->span.end)
            *++last = *next;
        else if (next->span.end > last->span.end)
            last->span.end = next->span.end;
    }
    secrets->count = (size_t)(last - secrets->items) + 1;
}

static CueFilter filters[DIALECT_COUNT];

static void build_filters(void) {
    for (DialectId dialect = 0; dialect < DIALECT_COUNT; dialect++) {
        Scan scan = {.text.dialect = dialect};
        for (const SecretForm *form = secret_forms; form->cue; form++) {
            uint8_t *first = &filters[dialect].first_form[cue_hash_at(form->cue)];
            if (!*first && is_written_in(&scan.text, form->dialects))
                *first = (uint8_t)(form - secret_forms + 1);
        }
    }
}

Secrets find_secrets(Text sql, DialectId dialect) {
    Secrets found = {0};
    if (!sql.length)
        return found;
    Scan scan = {.text = {sql.bytes, sql.bytes + sql.length, dialect}, .at = sql.bytes, .found = &found};
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, build_filters);
    search(&scan, &filters[dialect]);
    order_and_merge(&found);
    return found;
}

size_t first_secret_after(const Secrets *secrets, uint32_t offset) {
    size_t low = 0, high = secrets->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (secrets->items[middle].span.end <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void mask_bytes(char *bytes, size_t length) {
    static const char *const asterisks[] = {"*", "\u00D7", "\u2217", "\U0001F7B1"};
    for (size_t i = 0, size = 0; i < length; i += size) {
        uint32_t code_point = 0;
        size = utf8_decode((Text){bytes + i, length - i}, &code_point);
        size = size ? size : 1;
        if (bytes[i] != '\n' && bytes[i] != '\r')
            memcpy(bytes + i, asterisks[size - 1], size);
    }
}

bool mask_secrets(char *sql, size_t length, DialectId dialect) {
    Secrets secrets = find_secrets((Text){sql, length}, dialect);
    bool found = secrets.count > 0;
    for_each_item(const Secret *, secret, secrets)
        mask_bytes(sql + secret->span.start, secret->span.end - secret->span.start);
    vector_free(&secrets);
    return found;
}
