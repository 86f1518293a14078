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
    [ -n "${THOROUGH-}" ] || find all -type f | sort | awk 'NR % 5 && !/declined/' | xargs rm
    astar 2 test all --count 20 --timeout 20 --format json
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
    said 'Your program is wrong only on maps that have no path' 'IndexError' 'line 21, in solve'
    astar 1 test all/node_objects.overwrites-g.py --count 0 --lang zh-TW
    has out overwrites-g '較貴的路線'
    astar 1 test all/visited_as_path.illegal-path.py --count 0
    said 'Your own map shows it.'
}

test_the_answer_that_is_quoted_is_the_programs_own() {
    mutants
    astar 0 test all/closed_list.right.py --count 5
    astar 0 test all/cost_and_trace.right.py --count 5
    astar 1 test all/closed_list.overwrites-g.py --count 0
    said 'Your search gives a cost of' 'The likely mistake is overwrites-g'
    astar 1 test all/traced_back.illegal-path.py --count 0
    said 'path: C D'
}

test_a_cost_of_the_programs_own_gets_no_verdict() {
    mutants
    local name
    for name in turns traced_back; do
        astar 2 test "all/$name.declined.py"
        has err 'a cost of its own'
    done
}

test_an_h_that_is_wrong_only_in_the_example_is_not_held_against_the_search() {
    sed "s/'E': 7, 'G'/'E': 70, 'G'/" "$HOMEWORK/lab_sets.py" >hw.py
    astar 0 test hw.py --count 0
    said 'right on all' 'its path costs 11, and the cheapest costs 10'
}

test_an_h_that_was_seen_to_overestimate_is_never_called_right() {
    sed 's/h = 10 \* (/h = 10.9 * (/' "$HOMEWORK/marks.py" >hw.py
    astar 2 test hw.py --count 0
    has err 'seen to overestimate'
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
    astar 2 test in --count 0 --roster class.csv --out marks.csv
    has marks.csv 'Ann Lee,b01,correct' ',old-priority,,Bo Chen,b02,wrong' 'Cy Wu,b03,needs-a-look' \
        'Di Ho,b04,missing'
}

test_the_lessons_program_passes() {
    local language
    for language in en zh-TW; do
        # shellcheck disable=SC2016 # these are Markdown's backquotes
        sed -n '/^```python/,/^```$/{/^```/!p}' "$ROOT/lessons/$language/18-write-your-own.md" >hw.py
        astar 0 test hw.py --require reopen --count 5
    done
}

test_a_border_of_walls_is_kept_for_a_search_that_never_checks_the_edge() {
    sed -e 's/if 0 <= b < len(self.rows) and 0 <= a < len(self.rows\[0\]) and /if /' \
        -e 's/"S\.\.#.*#\.\.\."/"####### #S.#..# #.#...# #...#E# #######"/' "$HOMEWORK/marks.py" >hw.py
    lacks hw.py '0 <='
    astar 0 test hw.py --count 0
}

test_a_search_that_goes_round_is_named() {
    sed 's/if path\[-1\] not in closed/if True/' "$HOMEWORK/if_chain.py" >hw.py
    astar 1 test hw.py --count 0 --timeout 0.3 --format json
    diagnosed timeout always-reopens
}

# ---- --exec ----

test_exec_takes_the_map_the_rules_and_h_from_the_search() {
    astar 0 solve "$HOMEWORK/class_with_ones.py" --exec
    has out 'Old Town' 'Zoo'
    astar 0 convert "$HOMEWORK/positions.py" --exec
    has out '3: h=4.472135'
    astar 0 convert "$HOMEWORK/points.py" --exec
    has out 'moves: 8' 'step-costs: 1,1.4' 'S.#.#.'
    astar 0 convert "$HOMEWORK/maze_nodes.py" --exec
    has out 'heuristic: chebyshev' 'cut-corners: always'
}

test_exec_gives_a_grid_the_programs_own_h_or_none() {
    mutants
    astar 1 check all/maze_nodes.overestimates.py --exec
    has out 'dx * dx + dy * dy'
    astar 2 solve all/marks.greedy.py --exec
    has err 'h could not be read'
    astar 0 solve all/marks.greedy.py --exec --heuristic manhattan
}

test_exec_reads_data_that_loops_build() {
    printf '%s\n' 'graph = {n: {n + 1: 2, n + 2: 5} for n in range(1, 6)}' 'start, goal = 1, 7' \
        'def h(n): return 7 - n' >hw.py
    astar 2 solve hw.py
    has err --exec
    astar 0 convert hw.py --exec
    has out '5 -> 7: 5' '2: h=5'
}

test_exec_lists_a_problem_in_each_style_of_rules() {
    # shellcheck disable=SC2016 # these are Markdown's backquotes
    sed -n '/^```python/,/^```$/{/^```/!p}' "$ROOT/lessons/programs.md" >hanoi.py
    astar 0 solve hanoi.py --exec --format json
    has out '"cost": 7' '"(2,2,2)"'
    local name
    for name in jugs:6 coins:7 stairs:6; do
        astar 0 solve "$ROOT/tests/programs/homework/rules/${name%:*}.py" --exec --format json
        has out "\"cost\": ${name#*:},"
    done
    astar 0 worksheet hanoi.py --exec --out sheets
}

test_exec_refuses_what_it_cannot_list_or_choose() {
    printf '%s\n' 'start = 1' 'def successors(n): return [n + 1, n * 2]' 'def is_goal(n): return n == 9' >hw.py
    astar 2 solve hw.py --exec
    has err 'more than 200000 states'
    sed -i.old 's/return \[.*/return [n + 1] if n < 5 else []/' hw.py
    astar 2 solve hw.py --exec
    has err 'none of the 5 states'
    printf '%s\n' 'def is_goal(n): return n == 5' 'def h1(n): return 5 - n' 'def h2(n): return 9 / (n - 3)' >>hw.py
    astar 2 solve hw.py --exec
    has err 'h1, h2' --variable
    astar 0 check hw.py --exec --variable h1
    astar 2 check hw.py --exec --variable h2
    has err 'not a number from 0 up'
}

test_only_the_file_that_is_named_is_ever_run() {
    printf '%s\n' 'open("ran", "w")' 'graph = {"S": {"G": 1}}' >hw.py
    # shellcheck disable=SC2016 # these are Markdown's backquotes
    printf '# A lesson\n\n## A page\n\n```stage\nmap: hw.py\n```\n\nText.\n' >lesson.md
    astar 0 solve hw.py
    astar 0 check lesson.md
    astar 2 check lesson.md --exec
    [ ! -e ran ] || fail 'the file was run'
    astar 0 solve hw.py --exec
    [ -e ran ] || fail 'the file was not run'
}

run_tests
