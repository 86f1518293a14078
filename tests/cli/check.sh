#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

# block NAME LINE...: prints a fenced block.
block() {
    printf '%s\n' '```'"$1" "${@:2}" '```'
}

# romania_lesson NAME LINE...: writes lesson.md, with that block's lines from line 7 on.
romania_lesson() {
    {
        echo '# Test'
        block stage 'map: romania' 'step: 2'
        block "$@"
    } >lesson.md
}

test_an_overestimate_is_named_with_its_arithmetic() {
    astar 1 check four-nodes
    has out 'B has h = 6, but its true remaining cost is only 3.' 'it pays 5 where 4 would do'
    astar 0 check four-nodes-fixed
    has out 'Admissible:' 'Consistent:'
}

test_a_miss_is_blamed_on_the_options_when_h_is_admissible() {
    astar 1 check reopen
    has out 'at cost 5, with 1 reopening'
    astar 1 check reopen --reopen no
    has out 'With these options A* pays 6 where 5 would do'
}

test_json_lists_every_finding_and_text_the_worst() {
    astar 1 check open-field --moves 8 --heuristic manhattan --format json
    [ "$(grep -o '"true_cost"' out | wc -l)" -eq 81 ] || fail "not all 81 overestimates are listed"
    has out '{"node": "8,8", "h": 2, "true_cost": 1.414214}' '{"from": "8,8", "to": "9,9",'
    astar 1 check open-field --moves 8 --heuristic manhattan
    has out 'overestimates at 81 nodes' 'the other 76'
}

test_with_no_path_nothing_overestimates() {
    printf 'S#G\n' | astar 0 check - --format json
    has out '"admissible": true' '"optimal_cost": null'
}

test_a_dearer_road_fails_the_lessons_that_depend_on_it() {
    cp "$ROOT"/lessons/en/0[246]-*.md .
    astar 0 check 04-romania.md
    sed 's/Bucharest -- Pitesti: 101/Bucharest -- Pitesti: 102/' "$ROOT/maps/romania.graph" >romania.graph
    astar 1 check 04-romania.md
    has out "04-romania.md:$(grep -n -m 1 '^cost: 418' 04-romania.md | cut -d : -f 1): false claim: cost is 419, not 418"
    astar 1 check 06-seeing-the-goal.md
    astar 0 check 02-dijkstra.md
    astar 0 check 04-romania
}

test_the_example_in_the_manual_checks() {
    # shellcheck disable=SC2016 # the backticks are Markdown's
    sed -n '/^````markdown/,/^````$/p' "$ROOT/lessons/README.md" | sed '1d;$d' >detour.md
    astar 0 check detour.md
    has out 'The detour: 2 pages, 2 questions and 3 claims, all in order.'
    is err </dev/null
    sed 's/g of Work: 9/g of Work: 8/' detour.md >changed && mv changed detour.md
    astar 1 check detour.md
    has "$ROOT/lessons/README.md" "$(head -n 1 out)"
}

test_every_kind_of_claim_can_be_false() {
    romania_lesson claim 'status: no-path' 'cost: none' 'path: Arad, Sibiu' 'moves: 3' \
        'expanded: 6' 'order: Arad' 'steps: 5' 'updated: 0' 'reopened: 1' 'seen: 9' \
        'largest-open: 5' 'next: Fagaras' 'open: none' 'closed: Arad' 'g of Fagaras: 240' \
        'h of Fagaras: 175' 'f of Iasi: 0' 'parent of Arad: Sibiu' 'edge Arad -> Sibiu: 141' \
        'best: 450' 'true-cost of Sibiu: 253' 'audit: inconsistent'
    astar 1 check lesson.md
    has out 'Claims that hold: 0 of 22.' 'lesson.md:7: false claim: status is found, not no-path' \
        'moves is 4,' 'steps is 6,' 'updated is 1,' 'seen is 10,' 'largest-open is 6,' \
        'next is Rimnicu Vilcea,' 'f of Iasi is none,' 'true-cost of Sibiu is 278,'
}

test_broken_references_are_faults_with_their_lines() {
    romania_lesson claim 'g of Sibui: 140' 'step: 9' 'open: none' 'run: astar ties=best' 'cost: 1'
    astar 1 check lesson.md --format json
    has out '"correct": false' '"line": 7, "message": "there is no node \"Sibui\"' \
        '"line": 9, "message": "there is no step 9' '"line": 10, "message": "ties cannot be'
    romania_lesson question 'f of Iasi'
    astar 1 check lesson.md
    has out 'lesson.md:6: Iasi has not been seen by step 2'
    romania_lesson claims 'cost: 1'
    astar 1 check lesson.md
    has out 'lesson.md:6: a "claims" block is only shown as code; did you mean "claim"?'
    { echo '# Test' && block stage 'map: gone.grid' && echo '# More' && block map 'S.' '?G'; } >lesson.md
    astar 1 check lesson.md
    has out 'lesson.md:3: there is no map "gone.grid"' 'lesson.md:8: '
}

test_a_number_with_no_claim_is_a_warning() {
    romania_lesson claim 'cost: 418'
    echo 'It costs 418, in 5 expansions.' >>lesson.md
    astar 0 check lesson.md
    has err 'lesson.md:9: no claim on this page backs the number 5;'
    lacks err 418
}

test_maps_are_found_from_the_lesson_and_names_may_be_quoted() {
    mkdir -p course/maps
    printf 'start: "a: b"\ngoal: c, d\n"a: b" -> c, d: 1.234\n' >course/maps/odd.graph
    {
        echo '# Test'
        block stage 'map: maps/odd.graph' 'step: end'
        block claim 'g of "a: b": 0' 'path: "a: b" -> c, d' 'cost：1.23'
    } >course/lesson.txt
    astar 0 check course/lesson.txt
    has out '3 claims'
}

test_a_lesson_is_known_by_name_or_by_content() {
    astar 0 check 9 --lang zh-TW
    has out '平手：6 頁'
    sed 's/$/\r/' "$ROOT/lessons/en/09-ties.md" | astar 0 check -
    has out 'Ties: 6 pages'
    astar 1 check ties --moves 8
    astar 2 check diagonls
    has err 'did you mean "diagonals"?'
    astar 2 check zzz
    has err 'no such file, built-in map or lesson'
}

run_tests
