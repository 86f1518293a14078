#!/bin/bash
# Files of nearly the largest size allowed, each far past some other limit.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/limits.sh
. "$ROOT/tests/support/limits.sh"

# fill MIB HEAD TEXT: writes `big`, with the head and then the text over and over.
fill() {
    { printf '%b' "$2" && repeat 1 "$3" >piece && double_until $(($1 << 20)); } >big
}

double_until() {
    while [ "$(wc -c <piece)" -lt "$1" ]; do
        cat piece piece >twice
        mv twice piece
    done
    head -c "$1" piece
}

# map_refused TEXT HEAD PIECE [FLAG...]
map_refused() {
    fill 63 "$2" "$3"
    refuses "$1" solve big "${@:4}"
}

test_grids() {
    map_refused '2048 cells a side' S .
    map_refused '2048 cells a side' 'S\n' '.\n'
    map_refused '2048 cells a side' '' '0,1\n'
    map_refused 'more cells than the limit' '' '0,'
}

test_graphs() {
    map_refused 'more edges than the limit' '' 'a--b\n'
    map_refused 'more edges than the limit' '' 'a,b\n'
    map_refused 'more goals than the limit' 'a -- b\n' 'goal:a\n'
    map_refused 'limit of 256 bytes' 'a -- ' b
    map_refused 'past the limit of' 'a -- b: ' 9
    repeat 1100000 '%024d -- x%024d\n' >big
    refuses 'more nodes than the limit' solve big
}

test_literals() {
    map_refused 'limit of 64 levels' '' '['
    map_refused 'more values than the limit' '[' '[],'
    map_refused 'more values than the limit' '{' '"a":{},'
    map_refused 'more literals than the limit' '' 'a=[1]\n'
    { echo '{' && repeat 2000000 '"a%d":{"b%d":1},' && echo '}'; } >big
    refuses 'more nodes than the limit' solve big
}

test_lessons_and_answers() {
    fill 63 '# Title\n' '- a\n'
    refuses 'limit of 2 MiB' lesson big
    refuses 'limit of 2 MiB' grade romania big
}

# Markdown's costliest shapes, at just under the limit.
test_the_largest_lesson_fits_in_memory() {
    for text in '>' '- ' '*a' '[' '- a\n'; do
        fill 2 '' "$text"
        { echo '# Title' && tail -c +100 big; } >big.md
        SECONDS_ALLOWED=10 refuses 'has no map' check big.md
    done
}

run_tests
