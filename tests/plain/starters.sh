#!/bin/bash
# The starters, filled in, and the code of the lesson "Write your own".
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/programs.sh
. "$ROOT/tests/support/programs.sh"

# write_homework LANGUAGE: the lesson's code, and a starter that calls it as its comment says to.
write_homework() {
    # shellcheck disable=SC2016 # these backticks are Markdown's
    sed -n '/^```python/,/^```$/{/^```/d;p;}' "$ROOT/lessons/$1/18-write-your-own.md" |
        sed 's/^def search/def a_star/; /^graph = /,$d' >homework.py
    "$ASTAR" starter python | sed 's/^    #     \(from\|return\) /    \1 /' >search.py
}

test_the_lessons_code_passes_in_the_python_starter() {
    write_homework en
    astar 0 test --count 5 --require reopen -- "$PYTHON" -S search.py
    write_homework zh-TW
    astar 0 test --count 2 --moves 8 -- "$PYTHON" -S search.py
}

# bug NAME SED-SCRIPT
bug() {
    write_homework en
    sed "$2" homework.py >edited
    mv edited homework.py
    astar 1 test --count 0 --format json -- "$PYTHON" -S search.py
    diagnosed "$1"
}

test_each_bug_that_the_lesson_shows_is_named() {
    bug early-goal-test 's/^\( *\)heapq.heappush.*/&\n\1if m == goal: open_set = [(0, m)]; break/'
    bug no-update 's/ or offer < g\[m\]//'
    bug last-edge-g 's/offer = g\[n\] + cost/offer = cost/'
    bug g-from-f 's/offer = g\[n\] + cost/offer = f + cost/'
    bug old-priority '/if f > /,/continue/d; s/heapq.heappush/any(m == e[1] for e in open_set) or &/'
}

test_the_mistakes_that_only_a_program_can_make_are_named() {
    bug no-priority '/if f > /,/continue/d; s/(h(start), start)/(0, start)/; s/(offer + h(m), m)/(0, m)/'
    bug overwrites-g '/if f > /,/continue/c\        if n in done: continue\n        done.add(n)
s/if m not in g or offer < g\[m\]/if m not in done/; s/^    g, parent = .*/&; done = set()/'
    write_homework zh-TW
    sed 's/= long + short .*/= long + short/' search.py >manhattan.py
    astar 1 test --count 0 --moves 8 --format json -- "$PYTHON" -S manhattan.py
    diagnosed overestimates
}

test_the_c_starter_passes_once_filled_in() {
    astar 0 starter c --out starter.c
    sed -e "/Write your search here/r $ROOT/tests/programs/search_body.inc" \
        -e '/is not written/,/exit/d' starter.c >search.c
    ${CC:-cc} -Wall -Wextra -Werror -o search search.c
    astar 0 test --require reopen -- ./search
    astar 0 test --kind grid -- ./search
    astar 0 test --moves 8 -- ./search
}

test_a_starter_that_is_not_filled_in_says_so() {
    astar 0 starter python --out search.py
    astar 1 test --count 0 -- "$PYTHON" -S search.py
    has out 'NotImplementedError: write your search here' crash
    astar 0 starter java
    has out 'class Search' 'write your search here'
}

run_tests
