#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_each_example_in_the_manual_has_its_cost_and_converts_to_the_same_trace() {
    awk '/^```/ { file = sub(/.*cost=/, "") ? "example-" NR "-" $0 : ""; next }
        file { print >file }' "$ROOT/maps/README.md"
    local examples=(example-*) file
    [ "$((2 * ${#examples[@]}))" = "$(grep -c '^```' "$ROOT/maps/README.md")" ]
    for file in "${examples[@]}"; do
        astar 0 solve "$file" --format json
        has out "\"cost\": ${file##*-},"
        astar 0 trace "$file" --format json
        mv out before
        astar 0 convert "$file" --out converted --force
        astar 0 trace converted --format json
        is out <before
    done
}

test_tables_add_h_and_positions_and_warn_of_misspellings() {
    printf 'Home,Old Mill,3\nOld Mill,School,4\n' >roads
    printf 'Home 6\nOld Mil 4\nSchool 0\n' >h
    printf '{"Home": [0, 1], "Old Mill": [2, 3], "School": [4, -5]}' >places
    astar 0 convert roads --h-table h --positions places --directed
    has out 'Home -> Old Mill: 3' 'Home: h=6 at=0,1' 'School: h=0 at=4,-5'
    has err 'h:2: "Old Mil" is in the table' 'did you mean "Old Mill"?' '"Old Mill" is not in the h'
    printf 'name,h\nHome,n/a\nOld Mill,4\n' >h
    astar 2 convert roads --h-table h
    has err 'h:2: "n/a" is not a number'
}

test_flags_settle_what_is_ambiguous() {
    printf '0,1\n1,0\n' >square
    astar 2 convert square
    astar 0 convert square --input-format adjacency
    has out '0 -- 1: 1'
    astar 0 convert square --wall 0
    has out '#S' 'G#'
    printf 'a = {"x": ["y"]}\nb = {"p": ["q"]}\n' >two
    astar 2 convert two
    has err 'both a (line 1) and b'
    astar 0 convert two --variable b
    has out 'p -> q: 1'
}

test_a_cost_column_is_chosen_by_name() {
    printf 'from,to,km,minutes\nA,B,3,40\n' >roads
    astar 0 convert roads --cost-column minutes
    has out 'A -- B: 40'
    astar 2 convert roads --cost-column miles
    has err '"km"' '"minutes"'
}

test_networkx_positions_have_y_upward() {
    echo '{"nodes": [{"id": "a", "pos": [0, 0]}, {"id": "b", "pos": [0, 5]}], "links": []}' >net
    astar 0 convert net
    has out 'b: at=0,-5'
}

test_two_lone_numbers_that_mark_the_ends_cost_nothing_extra() {
    printf '0,2,1,3\n0,0,0,0\n' >maze
    astar 0 convert maze
    has out '.S#G'
    astar 0 solve maze --wall 1 --start 1,0 --goal 3,0 --format json
    has out '"cost": 4,'
    astar 0 convert maze --wall 1 --start 0,0 --goal 0,1
    has out 'S2#3'
    printf '5,0,1,0\n0,0,0,9\n' >maze
    astar 0 convert maze --wall 1
    has err '--start 0,0 --goal 3,1'
    astar 0 solve maze --wall 1 --start 0,0 --goal 3,1 --format json
    has out '"cost": 4,'
}

test_the_goal_chooses_among_several_h_tables() {
    printf 'g = {"S": {"A": 1, "B": 2}}\nh = {"A": {"S": 1, "A": 0, "B": 9}, "B": {"S": 2, "A": 8, "B": 0}}\n' >two
    astar 0 convert two --goal B
    has out 'S: h=2' 'A: h=8'
}

test_goals_in_an_h_table_may_be_numbers() {
    printf 'from,to,cost\n1,2,5\n2,3,5\n' >roads
    printf 'node,2,3\n1,5,10\n2,0,5\n3,5,0\n' >h
    astar 0 convert roads --h-table h --goal 3
    has out '1: h=10' '2: h=5'
}

test_the_last_character_of_a_stateful_encoding_is_kept() {
    printf 'A -- Ba' | iconv -t cp1258 >held
    astar 0 convert held --encoding cp1258
    has out 'A -- Ba: 1'
}

test_a_scenario_finds_its_map_above_it_and_goes_on_past_a_wall() {
    mkdir -p maps/small scenarios/small
    printf 'type octile\nheight 1\nwidth 4\nmap\n...@\n' >maps/small/row.map
    printf 'version 1\n0\tmaps/small/row.map\t4\t1\t3\t0\t0\t0\t3\n' >scenarios/small/row.scen
    printf '0\tmaps/small/row.map\t4\t1\t0\t0\t2\t0\t2\n' >>scenarios/small/row.scen
    astar 1 bench scenarios/small/row.scen --format json
    has out '"queries": 2' '"matched": 1'
    has err 'row.scen:2:' wall
}

test_water_is_not_converted_and_a_workbook_is_named() {
    printf 'type octile\nheight 1\nwidth 3\nmap\n..W\n' >lake
    astar 2 convert lake
    has err water
    printf 'PK\3\4\0\377' >book
    astar 2 solve book
    has err workbook CSV
}

run_tests
