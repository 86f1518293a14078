#!/bin/bash
# Searches with no goal, from solving to marking.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

write_net() {
    printf '%s\n' 'start: A' 'goal: none' 'A -> B: 7' 'A -> C: 2' 'C -> B: 3' 'B -> D: 4' \
        'C -> D: 10' 'Z -> A: 1' >net.graph
}

# marks STATUS LINE...: an answer of these lines gets this exit status.
marks() {
    local status=$1
    shift
    printf '%s\n' "$@" >answer
    astar "$status" grade net.graph answer
}

test_random_graphs_match_bellman_ford_and_are_marked_truly() {
    python3 "$ROOT/tests/oracles/distances.py" "$ASTAR" 4 >out
}

test_every_node_gets_a_distance_or_null() {
    write_net
    astar 0 solve net.graph --format json
    has out '"algorithm": "dijkstra", "status": "done", "cost": null' \
        '"distances": {"A": 0, "B": 5, "C": 2, "D": 9, "Z": null}' \
        '"parents": {"A": null, "B": "C", "C": "A", "D": "B", "Z": null}'
    astar 1 solve net.graph --max-steps 2 --format json
    has out '"distances": null'
    printf 'S#.\n.3.\n' | astar 0 solve - --goal none
    has out '0 # 6' '1 4 5'
    printf '1 2\n3 _\n' >small.puzzle
    astar 0 solve small.puzzle --goal none
    has out 'Farthest: _3/21, at 6' 'Expanded: 12'
}

test_only_dijkstra_claims_the_cheapest() {
    write_net
    for flags in '--algorithm bfs' '--algorithm dfs' '--update no'; do
        # shellcheck disable=SC2086 # two words
        astar 0 solve net.graph $flags
        lacks out 'shortest'
        has out 'cheaper'
    done
    astar 0 compare net.graph
    has out 'Dijkstra   done    shortest paths' 'BFS        done    fewest moves'
}

test_what_needs_a_goal_says_so() {
    local line
    for line in 'solve romania --algorithm '{astar,ids,jps} 'solve romania --course mit' \
        'compare romania --algorithm greedy' 'check romania' 'compare --generate maze' \
        'worksheet --require greedy-wrong'; do
        # shellcheck disable=SC2086 # one word each
        astar 2 $line --goal none
        has err 'needs a goal'
    done
    astar 2 solve fifteen --goal none
    has err 'at most 9 cells'
    astar 2 solve romania --goal none --goal Arad
    has err 'none and also Arad'
}

test_a_node_called_none_keeps_its_meaning_through_saving() {
    printf 'A -- none: 1\nnone -- B: 1\n' >odd.graph
    astar 0 solve odd.graph --goal none --format json
    has out '"path": ["A", "none"]'
    astar 0 convert odd.graph --goal NONE --out saved.graph
    astar 0 solve saved.graph --format json
    has out '"status": "done"'
    astar 0 convert trap --goal none --out saved.grid
    astar 0 solve saved.grid --format json
    has out '"status": "done"'
}

test_a_chosen_goal_is_never_the_start() {
    printf 'A -> B: 1\nC -> A: 1\nC: h=0\n' | astar 0 solve - --start C
    has err 'the goal is B'
    printf 'S#.\n' | astar 1 solve -
    has err 'the goal is 2,0'
    printf 'S#\n' | astar 0 solve - --format json
    has out '"status": "done"'
}

test_the_table_comes_in_every_format() {
    write_net
    astar 0 trace net.graph --distances --format csv
    is out <<'END'
step,node,A,B,C,D,Z
0,,0,inf,inf,inf,inf
1,A,0,7 (A),2 (A),inf,inf
2,C,0,5 (C),2 (A),12 (C),inf
3,B,0,5 (C),2 (A),9 (B),inf
4,D,0,5 (C),2 (A),9 (B),inf
END
    astar 0 trace net.graph --distances --steps 2
    has out '2  C     0*  5 (C)  2 (A)*  12 (C)  inf'
    astar 0 trace net.graph --distances --format markdown
    has out '| 1 | A | 0\* | 7 (A) | 2 (A) | inf | inf |'
    astar 0 trace romania --goal none --distances --format latex
    has out '418 (Pitesti)' 'Neamt'
    astar 0 trace net.graph --distances --format json --steps 1
    has out '"distances": {"A": 0, "B": 7, "C": 2, "D": null, "Z": null}'
    astar 2 trace romania --distances --algorithm ids
}

test_a_figure_shows_the_whole_tree() {
    astar 0 export one-way --goal none
    has out 'a tree of shortest paths'
    astar 0 export swamp --goal none
    [ "$(grep -c 'z" fill="#e07b00"' out)" = 62 ] || fail 'a cell has no arrow from its parent'
}

test_right_answers_in_several_forms() {
    write_net
    marks 0 'A=0, B=5, C=2, D=9'
    marks 0 'd(B) = 5' 'd(C) = 2' 'd(D) = 9' 'd(Z) = ∞'
    marks 0 'A to B: 5' 'A to C: 2' 'A to D: 9' 'Z: unreachable'
    marks 0 'Node | Cost | Path' 'B | 5 | A-C-B' 'C | 2 | A-C' 'D | 9 | ACBD'
    marks 0 'Node | Prev | Dist' 'A | - | 0' 'B | C | 5' 'C | A | 2' 'D | B | 9'
    marks 0 'B: A -> C -> B = 5' 'C: A -> C = 2' 'D: A -> C -> B -> D = 9'
    marks 0 'A B C D' '0 5 2 9'
    marks 0 'Order: A, C, B, D' '1. A 0 -' '2. C 2 A' '3. B 5 C' '4. D 9 B'
    marks 0 'Iteration;S;B;C;D' '0;{};inf;inf;inf' '1;{A};7;2;inf' '2;{A,C};5;2;12' '3;{A,C,B};5;2;9'
    marks 0 'node,g,open' 'A,0,"C:2, B:7"' 'C,2,"B:5, D:12"' 'B,5,D:9' 'D,9,-'
}

test_wrong_answers_are_told_why() {
    write_net
    marks 1 'node,B,C,D' 'A,7 (A),2 (A),inf' 'C,7 (A),,12 (C)' 'B,,,12 (C)' 'D,,,'
    has out 'wrong at step 2 (no-update)' 'you gave B g = 7, but its g is 5'
    marks 1 'node,B,C,D' 'A,7 (A),2 (A),inf' 'B,,,11 (B)' 'C,5 (C),,'
    has out 'At step 2 you took B' 'The next node is C'
    marks 1 'B: 5 via C' 'C: 2 via A' 'D: 9 via C'
    has out 'the parent of D is B'
    marks 1 'A=0, B=5, C=2, D=-inf'
    marks 1 'Order: A B C D' 'B=5, C=2, D=9'
    marks 1 'A: 0' 'B: 5' 'C: 2'
    has out 'the distance to D is 9'
}

test_what_may_be_misread_needs_a_look() {
    write_net
    marks 2 'Destination  Cost  Next hop' 'B  5  C' 'C  2  C' 'D  9  C'
    marks 2 'to  cost  via' 'B  5  C' 'C  2  C' 'D  9  C'
    marks 2 'B 5 none' 'C 2 A' 'D 9 B'
    marks 2 'In alphabetical order: A, B, C, D' 'A=0, B=5, C=2, D=9'
    marks 2 'B 7 A' 'C 2 A' 'B 5 C' 'D 12 C' 'D 9 B'
    marks 2 'A=0, B=5, C=2, D=9' 'or maybe D=12'
    marks 2 'A=0, B=5, C=2, D=12' 'Sorry, that is wrong'
    marks 2 'A C B D'
    marks 2 'No.|Node|Dist|Prev' '1|A|0|-' '2|B|5|C' '3|C|2|A' '4|D|9|B'
    marks 2 'B C 5' 'C A 2' 'D B 9'
    marks 2 'B=5, C=2, D=9' 'A B D'
    marks 2 'I could not do it'
}

test_a_sheet_sets_the_table_and_its_saved_answer_is_marked() {
    write_net
    astar 0 worksheet net.graph --out set
    has set/net-sheet-key.html '>12 (C)<'
    lacks set/net-sheet.html '>12 (C)<'
    local code
    code=$(grep -o 'data-saved="Worksheet[^"]*' set/net-sheet.html | cut -d'"' -f2)
    printf '%s\n' "$code" 'Sheet: 1' 'Name: A B' 'Student ID: 7' '"step","node","A","B","C","D","Z"' \
        '"1","A","0","7 (A)","2 (A)","inf","inf"' '"2","C","","5 (C)","","12 (C)",""' \
        '"3","B","","","","9 (B)",""' '"4","D","","","","",""' >answer
    astar 0 grade set/net-sheet.graph answer
    sed -i.old 's/9 (B)/9 or 10/' answer
    astar 1 grade set/net-sheet.graph answer
    sed -i.old 's/9 or 10/9/' answer
    astar 1 grade set/net-sheet.graph answer
    printf '%s\n' "$code" '"node","distance","parent"' '"A","0",""' '"B","5","C"' '"C","2","A"' \
        '"D","9","B"' '"Z","inf",""' >answer
    astar 1 grade set/net-sheet.graph answer
    astar 0 grade net.graph answer
    sed -i.old 's/"9"/"?"/' answer
    astar 1 grade net.graph answer
    astar 0 worksheet --goal none --require update --count 2 --out made
    has made/*2.graph 'goal: none'
}

run_tests
