#include "base/encoding.h"
#include "base/words.h"
#include "rules/analysis/queries/constants.h"
#include "rules/engine/context.h"

#include <iconv.h>

typedef struct {
    const char *name;
    const char *markers; // a collation with one of these in its name uses the code page
} CodePage;

// The first match counts. A collation that names none of them uses 1252.
static const CodePage code_pages[] = {
    {"UTF-8", "_utf8 assamese bengali divehi indic_ khmer lao_ maltese maori nepali pashto syriac tibetan"},
    {"CP437", "_cp437"},
    {"CP850", "_cp850"},
    {"CP1250",
     "_cp1250 albanian bosnian_latin croatian czech hungarian polish romanian serbian_latin slovak slovenian turkmen"},
    {"CP1251", "_cp1251 cyrillic bashkir kazakh macedonian tatar ukrainian yakut"},
    {"CP1253", "_cp1253 greek"},
    {"CP1254", "_cp1254 turkish azeri_latin uzbek_latin"},
    {"CP1255", "_cp1255 hebrew"},
    {"CP1256", "_cp1256 arabic dari_ persian uighur urdu"},
    {"CP1257", "_cp1257 estonian latvian lithuanian"},
    {"CP1258", "vietnamese"},
    {"CP874", "thai"},
    {"CP932", "japanese"},
    {"CP936", "chinese_prc chinese_simplified"},
    {"CP949", "korean"},
    {"CP950", "chinese_taiwan chinese_traditional chinese_hong_kong"},
};

static const char *code_page_of(RuleContext *cx, Text collation) {
    const char *name = arena_copy(statement_arena(cx), collation).bytes;
    for (size_t i = 0; collation.length && i < sizeof code_pages / sizeof *code_pages; i++) {
        const char *markers = code_pages[i].markers;
        for (Text marker; next_word(&markers, &marker);) {
            if (strcasestr(name, arena_copy(statement_arena(cx), marker).bytes))
                return code_pages[i].name;
        }
    }
    return "CP1252";
}

// The first character that the code page lacks; empty if there is none, or if the text is not UTF-8.
static Text first_lost_character(RuleContext *cx, Text text, const char *code_page) {
    iconv_t converter = iconv_open(code_page, "UTF-8");
    if ((intptr_t)converter == -1)
        return TEXT("");
    size_t room = 2 * text.length;
    char *in = (char *)text.bytes, *out = arena_allocate(statement_arena(cx), room);
    iconv(converter, &in, &text.length, &out, &room);
    iconv_close(converter);
    return (Text){in, text.length ? utf8_character_length((Text){in, text.length}) : 0};
}

static void check_literal(RuleContext *cx, const Literal *literal) {
    if (!as_string((const Node *)literal) || literal->national || utf8_length(literal->text) == literal->text.length)
        return;
    const char *code_page = code_page_of(cx, database_collation(schema_of(cx)));
    Text lost = first_lost_character(cx, literal->text, code_page);
    if (!lost.length)
        return;
    Finding *finding = report(cx, literal->span,
                              "the literal has no N prefix and code page %s lacks %.*s, so that character is replaced",
                              code_page + strlen("CP"), TEXT_ARGS(lost));
    if (!literal->parenthesized) {
        // A word may touch the quote, as in LIKE'x'.
        bool touches = literal->span.start > 0 && !strchr(" \t\r\n(,=+", file_text(cx).bytes[literal->span.start - 1]);
        offer_fix(cx, finding, FIX_UNSAFE, "Add the N prefix");
        add_edit(cx, finding, start_of(literal->span), touches ? " N" : "N");
    }
}

const Rule query_unicode_literal = {
    .id = "query/unicode-literal",
    .severity = SEVERITY_WARNING,
    .dialects = IN(TSQL),
    .summary = "A string without the N prefix holds characters that the database's code page cannot store.",
    .help = "Write N'...', and keep the value in an nvarchar column or variable.",
    .exempt =
        "Databases with a UTF-8 collation. The code page is 1252 unless CREATE or ALTER DATABASE states a collation.",
    .peers = "tsqllint:unicode-string",
    .example = {DIALECT_TSQL, .bad = "INSERT INTO dbo.city (name) VALUES ('Łódź');",
                .good = "INSERT INTO dbo.city (name) VALUES (N'Łódź');"},
    .handlers = HANDLERS(ON(literal, check_literal)),
};
