#include "parsers/core/byte_class.h"

// clang-format off
const uint8_t byte_classes[256] = {
    [' '] = BYTE_SPACE, ['\t' ... '\r'] = BYTE_SPACE, ['0' ... '9'] = BYTE_DIGIT,
    ['a' ... 'z'] = BYTE_LETTER, ['A' ... 'Z'] = BYTE_LETTER, ['_'] = BYTE_LETTER, [128 ... 255] = BYTE_LETTER,
    ['$'] = BYTE_DOLLAR, ['#'] = BYTE_HASH | BYTE_OPERATOR, ['@'] = BYTE_AT | BYTE_OPERATOR,
    ['+'] = BYTE_OPERATOR, ['-'] = BYTE_OPERATOR, ['*'] = BYTE_OPERATOR, ['/'] = BYTE_OPERATOR, ['%'] = BYTE_OPERATOR,
    ['<'] = BYTE_OPERATOR, ['>'] = BYTE_OPERATOR, ['='] = BYTE_OPERATOR, ['~'] = BYTE_OPERATOR, ['!'] = BYTE_OPERATOR,
    ['^'] = BYTE_OPERATOR, ['|'] = BYTE_OPERATOR, ['`'] = BYTE_OPERATOR, ['?'] = BYTE_OPERATOR,
    ['&'] = BYTE_AMPERSAND | BYTE_OPERATOR,
};
// clang-format on
