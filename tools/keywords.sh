#!/bin/sh
# Makes the keyword tables. A word is a keyword if a grammar names it as KW_WORD or a .words file lists it.
#   list FILE...      KEYWORD(WORD) for each keyword
#   classes FILE...   for each NAME.words, the table NAME_words of the classes that it gives its words
#   spellings FILE... for each NAME.words, the keywords of the grammar in its folder, for dialect_keywords()
set -eu
export LC_ALL=C
mode=$1
shift

case $mode in
list)
    awk '
        FILENAME ~ /\.words$/ {
            if ($0 !~ /^(#|\[)/) for (i = 1; i <= NF; i++) print toupper($i)
            next
        }
        {
            while (match($0, /KW_[A-Z][A-Z0-9_]*/)) {
                print substr($0, RSTART + 3, RLENGTH - 3)
                $0 = substr($0, RSTART + RLENGTH)
            }
        }' "$@" </dev/null | sort -u | sed 's/.*/KEYWORD(&)/'
    ;;
spellings)
    echo 'const char *dialect_keywords(const DialectInfo *dialect) {'
    for list in "$@"; do
        folder=$(dirname "$list")
        echo "    if (((const Dialect *)dialect)->names.words == $(basename "$list" .words)_words)"
        {
            "$0" list "$list" $(find "$folder" -name '*.c') | sed 's/KEYWORD(\(.*\))/\1/'
            find "$folder" -name '*.syntax' -exec sed 's/#.*//' {} + | tr -cs 'A-Za-z0-9_' '\n' | grep '^[A-Z][A-Z0-9_]*$'
        } | sort -u | awk 'BEGIN { printf "        return \"" } { printf "%s%s", (NR > 1 ? " " : ""), $0 } END { print "\";" }'
    done
    printf '%s\n' '    return "";' '}'
    ;;
classes)
    echo '#include "parsers/core/dialect.h"'
    awk '
        function flush(word) {
            if (!name) return
            print "const uint8_t " name "_words[TOKEN_KIND_COUNT] = {"
            for (word in classes) print "    [KW_" word "] = 0" classes[word] ","
            print "};"
            split("", classes)
        }
        FNR == 1 { flush(); name = FILENAME; gsub(/.*\/|\.words$/, "", name) }
        /^#/ { next }
        /^\[/ {
            gsub(/[][]/, "")
            section = ""
            for (i = 1; i <= NF; i++) section = section " | WORD_" toupper($i)
            gsub(/-/, "_", section)
            next
        }
        { for (i = 1; i <= NF; i++) classes[toupper($i)] = classes[toupper($i)] section }
        END { flush() }' "$@" </dev/null
    ;;
esac
