#!/bin/bash
# What a command says of itself is so: of its numbers, its guarantees and its flags.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_a_brief_trace_tells_small_costs_apart() {
    printf 'start: S\ngoal: G\nS -> A: 0.001\nA -> B: 0.003\nB -> G: 1\n' >small.graph
    astar 0 trace small.graph --brief
    has out 'A added (0.001)' 'B added (0.004)' 'A     0.001  0  0.001' 'B     0.004  0  0.004'
    printf 'start: S\ngoal: G\nS -> A: 1.001\nS -> B: 1.004\nB -> G: 1\n' >close.graph
    astar 0 trace close.graph --brief
    has out 'A added (1.001); B added (1.004)' 'A     1.001' 'B     1.004'
}

# What was printed, as one line.
unwrap() {
    tr -s '\n ' ' ' <out >said
}

test_a_low_weight_restores_the_guarantee() {
    printf 'start: S\ngoal: G\nS -> G: 2\nS: h=4\nG: h=0\n' >high.graph
    for weight in 0 0.5; do
        astar 1 check high.graph --weight "$weight" --reopen no
        unwrap
        has said 'with it plain A* returns a cheapest path' 'h is consistent' \
            'A* finds the cheapest path, at cost 2.'
        lacks said 'nothing guarantees' 'may finish by a worse one' 'must then reopen'
    done
    astar 1 check high.graph --weight 0.51
    unwrap
    has said 'may finish by a worse one' 'must then reopen' 'nothing guarantees'
}

test_the_early_goal_test_is_no_mistake_for_bfs() {
    astar 0 solve --help
    unwrap
    has said 'right for BFS'
    printf 'start: S\ngoal: G\nS -> A\nS -> B\nA -> G\nB -> C\n' >map.graph
    echo 'S A G' >answer
    astar 0 grade map.graph answer --algorithm bfs
    astar 1 grade map.graph answer --algorithm bfs --goal-test expand
    unwrap
    has said 'That is sound for BFS'
    lacks said 'a cheaper route'
}

test_compare_runs_the_algorithm_asked_for() {
    astar 0 compare romania --algorithm bfs --format csv
    has out 'A*,found,418' 'BFS,found,450'
}

test_a_flag_that_does_nothing_gets_a_note() {
    astar 0 compare romania --algorithm bfs --run astar --run greedy
    has err '--algorithm has no effect'
    astar 0 solve romania --algorithm dijkstra --weight 2
    has err '--weight has no effect'
    astar 0 check romania --algorithm bfs
    has err '--algorithm has no effect'
    astar 0 check 1 --directed
    has err '--directed has no effect'
    astar 0 compare romania --weight 2
    is err </dev/null
}

test_lang_works_however_it_is_written() {
    astar 0 solve romania --lang zh-TW
    mv out chinese
    has chinese 路徑
    astar 0 solve romania -lang zh-TW
    is out <chinese
    astar 0 -lang=zh-TW solve romania
    is out <chinese
    astar 0 -lang zh-TW solve romania
    is out <chinese
}

test_the_c_locale_overrides_language() {
    LANGUAGE=zh_TW astar 0 solve romania
    has out 路徑
    LANGUAGE=zh_TW LC_ALL=C astar 0 solve romania
    has out Path:
    LANGUAGE=zh_TW LC_ALL=POSIX astar 0 solve romania
    has out Path:
}

test_a_long_worksheet_is_refused_without_a_length() {
    astar 0 generate blank --size 16x16 --out wide.grid
    astar 2 worksheet wide.grid --algorithm dijkstra
    has err 'takes more than the 200 steps'
    astar 2 worksheet wide.grid --algorithm dijkstra --max-steps 201
    astar 0 worksheet wide.grid --algorithm dijkstra --max-steps 200
}

test_the_hint_for_grading_can_be_pasted() {
    local hint
    astar 0 worksheet romania --out "Ann's \$class"
    echo 'Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti, Bucharest' >answer
    hint=$(sed -n 's/.*run: astar \(.*\) ANSWER\.\.\.$/\1/p' err)
    eval "astar 0 $hint answer --ask order"
}

test_front_matter_is_not_a_lesson_s_title() {
    printf -- '---\ntitle: Notes\nweek: 3\n---\n' >lesson.md
    cat "$ROOT/tests/fuzz/seeds/lesson/detour.md" >>lesson.md
    astar 0 check lesson.md
    has out 'The detour'
    lacks out week
    sed 's/^cost: 7/cost: 8/' lesson.md >wrong.md
    astar 1 check wrong.md
    cat out err >said
    has said "wrong.md:$(grep -n '^cost: 8' wrong.md | cut -d: -f1):"
}

# macOS has make 3.81.
test_the_makefiles_use_nothing_newer_than_make_3_81() {
    cat "$ROOT/Makefile" "$ROOT"/src/*.mk "$ROOT"/tests/*.mk | grep -v "^[#$(printf '\t')]" >rules
    # shellcheck disable=SC2016 # it is make's dollar sign
    lacks rules ' private ' 'undefine ' .ONESHELL .SHELLFLAGS ' != ' ::= '$(file '
}

run_tests
