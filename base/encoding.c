#include "base/encoding.h"

#include "base/lanes.h"
#include "base/memory.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>

static const struct {
    const char *bytes;
    size_t length;
    const char *encoding; // NULL needs no conversion
} byte_order_marks[] = {
    {"\xEF\xBB\xBF", 3, NULL},
    {"\xFF\xFE", 2, "UTF-16LE"},
    {"\xFE\xFF", 2, "UTF-16BE"},
};

typedef enum { DECODING, ENCODING } Direction;

static bool open_converter(const char *encoding, Direction direction, iconv_t *converter) {
    // To iconv an empty name is the locale's encoding, which would be a guess.
    if (!*encoding)
        return false;
    *converter = direction == DECODING ? iconv_open("UTF-8", encoding) : iconv_open(encoding, "UTF-8");
    return (intptr_t)*converter != -1;
}

bool encoding_is_known(const char *name) {
    iconv_t converter;
    return open_converter(name, DECODING, &converter) && iconv_close(converter) == 0;
}

static bool convert(Text bytes, const char *encoding, Direction direction, Buffer *out) {
    iconv_t converter;
    if (!open_converter(encoding, direction, &converter)) {
        buffer_format(out, "unknown encoding `%.60s`", encoding);
        return false;
    }
    char *input = (char *)bytes.bytes;
    size_t left = bytes.length;
    bool valid = true;
    // Some converters hold a character back; the last call, with no input, gives it up.
    for (bool finished = false; valid && !finished;) {
        finished = left == 0;
        size_t room = left + 16;
        char *output = buffer_reserve(out, room);
        valid = iconv(converter, finished ? NULL : &input, &left, &output, &room) != (size_t)-1 || errno == E2BIG;
        out->length = (size_t)(output - out->bytes);
    }
    iconv_close(converter);
    if (!valid) {
        size_t line = 1;
        for (size_t i = 0; i < out->length; i++)
            line += out->bytes[i] == '\n';
        out->length = 0;
        buffer_format(out, "line %zu is not valid %.60s", line, encoding);
    }
    return valid;
}

// The length of the byte order mark, which overrules the stated encoding.
static size_t read_mark(Text bytes, const char **encoding) {
    for (size_t i = 0; i < COUNT_OF(byte_order_marks); i++) {
        size_t length = byte_order_marks[i].length;
        if (bytes.length >= length && memcmp(bytes.bytes, byte_order_marks[i].bytes, length) == 0) {
            *encoding = byte_order_marks[i].encoding;
            return length;
        }
    }
    return 0;
}

bool encode_text_like(Text original, const char *encoding, Text text, Buffer *out) {
    buffer_add(out, (Text){original.bytes, read_mark(original, &encoding)});
    if (encoding)
        return convert(text, encoding, ENCODING, out);
    buffer_add(out, text);
    return true;
}

bool decode_text(Text bytes, const char *encoding, Buffer *storage, Text *result) {
    bytes = text_between(bytes.bytes + read_mark(bytes, &encoding), bytes.bytes + bytes.length);
    if (!encoding) {
        *result = bytes;
        return true;
    }
    bool converted = convert(bytes, encoding, DECODING, storage);
    *result = buffer_text(storage);
    return converted;
}

size_t utf8_decode(Text text, uint32_t *code_point) {
    static const uint32_t smallest_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    if (!text.length)
        return 0;
    uint32_t code = (unsigned char)text.bytes[0];
    if (code < 0x80) {
        *code_point = code;
        return 1;
    }
    size_t length = code >= 0xF0 ? 4 : code >= 0xE0 ? 3 : 2;
    if (code < 0xC0 || code > 0xF4 || length > text.length)
        return 0;
    code &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!is_utf8_continuation(text.bytes[i]))
            return 0;
        code = code << 6 | ((unsigned char)text.bytes[i] & 0x3FU);
    }
    if (code < smallest_of_length[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return 0;
    *code_point = code;
    return length;
}

size_t utf8_character_length(Text text) {
    uint32_t code_point;
    return utf8_decode(text, &code_point);
}

static bool is_printable(uint32_t code) {
    bool is_control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    bool breaks_or_reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !is_control && !breaks_or_reorders;
}

void add_printable(Buffer *out, Text text) {
    char *next = buffer_reserve(out, text.length);
    for (size_t i = 0; i < text.length;) {
        if (text.length - i >= LANE_COUNT && mark_bits(mark_range(load_lanes(text.bytes + i), ' ', '~')) == ALL_LANES) {
            next = mempcpy(next, text.bytes + i, LANE_COUNT);
            i += LANE_COUNT;
            continue;
        }
        if (text.bytes[i] >= ' ' && text.bytes[i] <= '~') {
            *next++ = text.bytes[i++];
            continue;
        }
        uint32_t code = 0;
        size_t length = utf8_decode((Text){text.bytes + i, text.length - i}, &code);
        if (is_printable(code))
            next = mempcpy(next, text.bytes + i, length);
        else
            *next++ = code == '\t' || code == '\n' || code == '\r' ? ' ' : '?';
        i += length ? length : 1;
    }
    out->length = (size_t)(next - out->bytes);
}
