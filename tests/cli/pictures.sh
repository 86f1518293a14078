#!/bin/bash
# The search tree in figures, and the names of runs in what is printed.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

test_a_figure_of_the_tree_has_a_box_for_each_entry() {
    astar 0 export romania --show tree --repeats allow --step 2
    [ "$(grep -o '>Arad<' out | wc -l)" = 2 ] || fail 'Arad is not drawn twice'
    has out '>140+253=393<' '>280+366=646<'
    lacks out Pitesti Giurgiu
}

test_the_tree_comes_in_every_format_and_its_frames_keep_their_size() {
    astar 0 export romania --show tree --format tikz
    has out tikzpicture '418+0=418'
    astar 0 export romania --show tree --out page.html
    has page.html '418+0=418'
    lacks page.html Neamt
    astar 0 export romania --show tree --algorithm ids --all-steps --out frames
    [ "$(grep -ho 'viewBox="[^"]*"' frames/*.svg | sort -u | wc -l)" = 1 ] || fail 'the frames differ in size'
}

test_an_f_that_a_mistake_has_left_behind_is_not_written_as_a_sum() {
    astar 0 export romania --mistake old-priority --step 5
    has out '>f=450<' '>140+253=393<'
    lacks out '418+0='
}

test_ucs_is_uniform_cost_in_text_and_dijkstra_in_data() {
    local format
    astar 0 compare romania --run ucs --run astar
    has out Uniform-cost
    lacks out Dijkstra
    for format in json csv; do
        astar 0 compare romania --run dijkstra --run astar --format $format
        mv out wanted
        astar 0 compare romania --run ucs --run astar --format $format
        is out <wanted
        lacks out Uniform-cost
    done
}

run_tests
