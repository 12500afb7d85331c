#!/bin/sh
# train.sh PROGRAM: has an instrumented sqlreview do typical work, so that the compiler learns which paths are taken.
# The tests' SQL gives breadth. Queries and plain changes are repeated, as they are most of what users send.
set -eu
program=$1
here=$(dirname "$0")

review() {
    # Status 1 only means that there are findings.
    "$program" check --threads 1 --config /dev/null "$@" >/dev/null || [ $? = 1 ]
}

repeat() {
    yes "$here/$2" | head -n "$1" | xargs cat
}

for folder in tests/parsers/*/; do
    dialect=$(basename "$folder")
    [ "$dialect" != support ] || continue
    review --dialect "$dialect" "$folder"
    repeat 50 queries.sql | review --dialect "$dialect" -
    repeat 10 queries.sql | review --dialect "$dialect" --format json --schema "$here/schema.sql" -
    for _ in 1 2 3 4 5; do
        review --dialect "$dialect" "$here/schema.sql"
    done
done
for dialect in mysql oracle sqlite tsql; do
    review --dialect "$dialect" --format json tests/rules/*/*."$dialect".sql
done
review --dialect postgres tests/rules
repeat 300 queries.sql | review --dialect postgres -
