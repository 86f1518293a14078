#!/bin/bash
# A student's own Python, with no glue.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/programs.sh
. "$ROOT/tests/support/programs.sh"

PATH=$(dirname "$PYTHON"):$PATH
HOMEWORK=$ROOT/tests/programs/homework

mutants() {
    python3 "$ROOT/tests/programs/mutants.py" all
}

test_each_style_gets_its_verdict_and_each_bug_its_name() {
    mutants
    # A release tries them all.
    [ -n "${THOROUGH-}" ] || find all -type f | sort | awk 'NR % 4' | xargs rm
    astar 1 test all --count 20 --timeout 20 --format json
    python3 - <<'END'
import json, os
rows = [json.loads(line) for line in open("out")]
assert len(rows) == len(os.listdir("all")) >= 10
for row in rows:
    word = row["file"].split(".")[-2]
    verdict = {"right": "correct", "declined": "needs-a-look"}.get(word, "wrong")
    assert row["verdict"] == verdict and (verdict != "wrong" or word in row["diagnoses"]), row
END
}

test_a_bug_is_shown_on_the_files_own_map_first() {
    mutants
    astar 1 test all/lab_sets.greedy.py --count 0 --out kept
    said 'Testing lab_search(first, last), line 1.' 'The likely mistake is greedy'
    has kept/failure.graph 'start: S'
    astar 1 test all/if_chain.crash.py --count 0
    said 'only on maps that have no path' 'IndexError' 'line 20, in solve'
    astar 1 test all/node_objects.overwrites-g.py --count 0 --lang zh-TW
    has out overwrites-g '較貴的路線'
    astar 1 test all/visited_as_path.illegal-path.py --count 0
    said 'Your own map shows it.'
}

test_an_h_that_is_wrong_only_in_the_example_is_not_held_against_the_search() {
    sed "s/'E': 7, 'G'/'E': 70, 'G'/" "$HOMEWORK/lab_sets.py" >hw.py
    astar 0 test hw.py --count 0
    said 'right on all' 'its path costs 11, and the cheapest costs 10'
}

test_several_searches_need_a_choice() {
    sed 's/a_star/informed/' "$HOMEWORK/several.py" >hw.py
    astar 2 test hw.py
    has err 'several searches: bfs, informed' --function
    astar 0 test hw.py --function informed --count 0 --format json
    has out '"call": "informed(graph, start, goal)"'
    astar 2 test hw.py --function absent
    has err 'function called absent'
}

test_the_search_may_be_in_a_file_beside_the_example() {
    mkdir work
    sed '$d' "$HOMEWORK/several.py" | sed '$d' >work/searches.py
    printf 'from searches import *\nprint(a_star(graph, "S", "G"))\n' >work/main.py
    astar 0 test work/main.py --count 0
    said 'Testing searches.a_star(graph, start, goal)'
    [ ! -e work/__pycache__ ] || fail 'it left files behind'
}

test_the_glue_that_a_refusal_prints_works() {
    cat >hw.py <<'END'
def a_star(graph, h, start, goal):
    paths = [(0, [start])]
    while paths:
        paths.sort(key=lambda p: p[0] + h[p[1][-1]])
        g, path = paths.pop(0)
        if path[-1] == goal:
            return path
        paths += [(g + c, path + [n]) for n, c in graph[path[-1]].items() if n not in path]
END
    astar 2 test hw.py
    has err 'runs no search' '--function glue'
    sed -n 's/^    //p' err >>hw.py
    astar 0 test hw.py --function glue --count 5
}

test_a_file_that_cannot_run_gets_a_plain_message_with_its_line() {
    local code message
    while IFS='|' read -r code message; do
        printf 'x = 1\n%b\n' "$code" >hw.py
        astar 2 test hw.py
        has err "$message"
        lacks err Traceback glue
    done <<'END'
try: n = input("How many? ")\nexcept: pass|hw.py:2: the file waits for input
import tkinter|hw.py:2: the file loads tkinter
import no_such_module|hw.py:2: the file needs the module no_such_module
print(x / 0)|hw.py:2: the file stops with an error: ZeroDivisionError
print "hello"|hw.py:2: the file stops with an error: SyntaxError
import queue; queue.PriorityQueue().get()|hw.py:2: the file had not ended
while True: print("again" * 999)|hw.py:2: the file prints without end
import os; os._exit(3)|hw.py: Python ended
END
    astar 2 test absent.py
    has err 'absent.py: there is no such file'
    PATH=/nowhere astar 2 test hw.py
    has err 'cannot start python3'
}

test_a_class_gets_a_row_a_student_whatever_one_file_does() {
    mutants
    mkdir in
    printf 'id,name\nb01,Ann Lee\nb02,Bo Chen\nb03,Cy Wu\nb04,Di Ho\n' >class.csv
    cp all/matrix.right.py in/b01.py
    cp all/matrix.old-priority.py in/b02.py
    echo 'import os; os.kill(os.getpid(), 9)' >in/b03.py
    astar 1 test in --count 0 --roster class.csv --out marks.csv
    grep -q 'b01.*,correct,' marks.csv
    grep -q 'b02.*,wrong,.*old-priority' marks.csv
    grep -q 'b03.*,needs-a-look,' marks.csv
    grep -q 'b04.*,missing,' marks.csv
}

run_tests
