#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_text_is_a_table_under_the_conventions() {
    astar 0 trace four-nodes --steps 2
    has out 'A*: f = g + h, with the table heuristic. Ties go to the lowest h'
    tail -n 4 out >table
    is table <<'END'
step  node  open  g  h  f  |  closed  g  h  f
---------------------------------------------
   2  C     D     5  1  6  |  A       0  7  7
            B     1  6  7  |  C       4  2  6
END
}

test_json_is_an_object_a_step() {
    astar 0 trace reopen --format json
    [ "$(wc -l <out)" -eq 7 ] || fail "$(cat out)"
    has out '{"step": 0, "node": null, "result": null, "bound": null, "neighbors": [], "open": [{"node": "S", "g": 0, "h": 2, "f": 2, "parent": null, "depth": 0, "id": 0, "parent_id": null}], "closed": []}' \
        '"neighbors": [{"node": "C", "g": 2, "action": "reopened"}]'
    astar 0 trace reopen --format json --brief --steps 6:
    is out <<<'{"step": 6, "node": "G", "result": "goal", "bound": null, "neighbors": []}'
}

test_explain_prints_the_screens_words() {
    astar 0 trace four-nodes --explain
    has out 'Expanded C: f = 4 + 2 = 6, the lowest in the open set.' 'h overestimates at B'
    astar 0 trace four-nodes --explain --lang zh-TW
    has out '展開 C：f = 4 + 2 = 6'
}

test_csv_and_json_are_never_translated() {
    local command format
    for command in 'trace --explain' compare; do
        for format in csv json; do
            # shellcheck disable=SC2086 # the command may have a flag
            astar 0 $command reopen --format $format --lang zh-TW
            ! LC_ALL=C grep -q '[^ -~]' out || fail "$(cat out)"
        done
    done
}

test_names_stay_text() {
    printf 'start: =1+1\ngoal: a|*b*\n=1+1 -> a|*b*\n' >odd.graph
    astar 0 trace odd.graph --format csv --brief
    has out "1,'=1+1,0,0,0,"
    astar 0 compare odd.graph --format csv
    has out ",'=1+1 -> a|*b*"
    astar 0 trace odd.graph --format markdown
    has out '| a\|\*b\* |'
}

test_a_large_map_gets_a_note_and_streams() {
    astar 0 generate blank --size 300x300 --out large.grid
    { "$ASTAR" trace large.grid --algorithm dijkstra --format json 2>err || true; } | head -n 2 >out
    has err --brief '--steps A:B'
    has out '"step": 1,'
}

test_a_bad_range_is_refused_and_no_path_exits_with_1() {
    astar 2 trace trap --steps 5:2
    has err '--steps cannot be "5:2"'
    astar 1 trace island --brief
    has out 'No path'
}

test_a_latex_trace_is_one_table() {
    astar 0 trace romania --format latex --explain
    has out 'rllrrr|lrrr@{}}' 'step & node & open & g & h & f & closed & g & h & f' \
        '1 & Arad & Sibiu & 140 & 253 & 393 & Arad & 0 & 366 & 366' '\multicolumn{10}' 'No path is cheaper.'
    [ "$(tail -n 1 out)" = '\end{longtable}\endgroup' ]
    astar 0 trace romania --format latex --brief --explain --steps 1
    has out '1 & Arad & 0 & 366 & 366 & Sibiu added (140);' '\multicolumn{6}' '\end{longtable}'
}

test_compare_puts_runs_in_one_table() {
    astar 0 compare romania
    has out 'The cheapest path costs 418.' 'Greedy     found    450      32         3'
    astar 0 compare romania --run 'astar weight=1.5' --run bfs --format json
    has out '"name": "A* weight=1.5"' '"algorithm": "bfs"' '"optimal_cost": 418'
    astar 2 compare romania --run 'astar wieght=2'
    has err 'did you mean "weight"?'
}

test_a_run_with_other_moves_is_judged_by_its_own_best() {
    astar 0 compare open-field --run astar --run 'astar moves=8' --format csv
    has out 'A*,found,18,0,' 'A* moves=8,found,12.727926,0,'
}

test_an_update_gets_a_new_id() {
    astar 0 trace reopen --format json --steps 5
    has out '{"node": "G", "g": 5, "h": 0, "f": 5, "parent": "C", "depth": 3, "id": 6, "parent_id": 5}'
}

test_a_step_has_the_bound_of_its_own_iteration() {
    astar 0 trace romania --algorithm idastar --format json --steps 4:5
    has out '"node": "Zerind", "result": "cutoff", "bound": 366' '"result": "expanded", "bound": 393'
    astar 0 trace romania --algorithm ids --steps 2
    has out 'Iteration 2, with the bound 1' depth
}

test_paths_are_written_as_a_queue() {
    astar 0 trace four-nodes --course mit --paths
    has out '(6 A C D) (7 A B) (12 A C B)'
    astar 0 trace romania --algorithm dfs --paths --steps 2
    has out '(Arad, Sibiu, Rimnicu Vilcea) (Arad Timisoara)'
}

test_all_algorithms_go_in_one_table() {
    astar 0 compare romania --run all --format csv
    has out 'most held' 'IDA*,found,418,0,20,5,' 'Beam,found,450,32,'
    astar 1 compare romania --run 'all repeats=allow' --max-steps 50
    has out 'going round forever'
    astar 2 export romania --run all
    has err 'astar compare MAP --run all'
}

test_an_option_that_does_nothing_is_noted() {
    astar 0 solve romania --algorithm bfs --ties name
    has err '--neighbors name'
    astar 0 solve romania --algorithm ids --repeats merge --ties high-h --beam-width 3
    has err '--repeats has no effect' '--ties has no effect' '--beam-width has no effect'
}

test_a_set_has_the_name_and_the_columns_that_its_search_goes_by() {
    astar 0 trace romania --algorithm bfs --explain
    has out 'queue             g  f  |  closed'
    has out 'Expanded Sibiu, the front of the queue'
    astar 0 trace romania --algorithm dfs
    has out 'stack             g  depth  |  closed'
    astar 0 trace romania --algorithm dfs --format csv
    has out 'step,node,g,h,f,neighbors,open,closed,result,bound'
}

run_tests
