#!/bin/bash
# shellcheck source=tests/support/screen.sh
. "$(dirname "$0")/../support/screen.sh"

test_going_back_shows_the_same_screen_in_both_views_at_both_sizes() {
    local size map view
    for size in 80x24 160x48; do
        for map in trap romania; do
            launch $size $map
            for view in compare step; do
                press Home Right Right
                see 'step 2 of'
                screen >"first-$view"
                press n PageDown
                see 'step 4 of'
                press Left PageUp
                see 'step 2 of'
                screen | is "first-$view"
                press End Tab
                see_no 'step 2 of'
            done
        done
    done
}

test_a_finished_run_holds_still_while_the_others_go_on() {
    launch 80x24 trap
    press g
    enter 70
    see 'step 70 of 84' 'cost 18  ✓ cheapest' 'cost 34  ✗ best is 18'
    see_pattern ' 64 expanded.* 70 expanded.* 59 expanded'
    see_pattern '^ +10,1 +13 +5 +18 '
    see_pattern '▸11,1 +14 +14 '
    press End
    see 'Scoreboard' 'largest open' 'most held'
    see_pattern '^ +Greedy +34 +✗ best is 18 +59 (▪)+ +[0-9]+ ▪'
    press q
    ends_with 0
}

test_playing_runs_to_the_end_and_stops() {
    launch 80x24 four-nodes
    press '>' '>'
    see 'play at 15 a second'
    press Space
    see 'step 4 of 4'
    see_no playing
    press '<' '<' '<' '<' '<' Space
    see 'playing 0.5/s' 'step 0 of 4'
    press Space
    see_no playing
}

test_the_step_view_explains_at_80x24() {
    launch 80x24 romania --view step
    press Right Right Right Right Right
    see 'Pit f=417' 'Lug h=244' 'Open' 'Closed' 'Expanded Pitesti: f = 317 + 100 = 417' \
        'Bucharest       updated  317 + 101 = 418 beats its g = 450'
    press 3 End
    see 'Greedy' 'step 4 of 4' 'a path of 418 would save 32'
}

test_the_pseudocode_is_walked_line_by_line_and_back() {
    launch 80x24 four-nodes
    press f Right Right Right Right Right Right
    see '▸    offer = g(n) + cost(n, m)' 'The offer to B is 0 + 1 = 1.'
    press Right Right
    see 'B is open, with g = 1, parent A'
    see_pattern '▸ B new +1 +6 +7'
    press Left
    see 'Yes: B has not been seen before.'
    ! matches '▸ B ' || fail 'B is still in the open set'
    press f
    see 'Expanded A, the only open node'
}

test_the_tables_scroll() {
    launch 80x24 trap --view step
    press 2 g
    enter 12
    see_pattern 'Closed \(12\)'
    screen | cut -c55- >before
    press ']' ']' ']' ']' ']' ']' ']' ']' ']'
    see_pattern ' 0,2 +0 +0$'
    lacks before ' 0,2  '
}

test_d_goes_to_a_difference_and_x_marks_lone_expansions() {
    launch 80x24 romania --theme mono
    press d
    see 'step 2 of 13' 'A* took Sibiu (f = 393); Dijkstra took Zerind (f = 75); Greedy took'
    press x
    see '!*Zer' 'this run only'
    see_no '!*Sib'
}

test_capital_d_goes_to_where_runs_part() {
    launch 80x24 trap
    press D D
    see 'step 13 of 84' 'A* took 7,3' 'Greedy took'
}

test_x_in_the_step_view_compares_finished_runs_at_the_end() {
    launch 80x24 romania --view step --marks
    press End x
    see 'this run only' 'step 6 of 6'
    screen | head -n 14 >map
    lacks map '!'
}

test_the_header_holds_for_every_run_on_show() {
    launch 100x24 diagonals --run astar --run 'astar heuristic=manhattan ties=fifo'
    see '8 directions  ✗ manhattan: h overestimates'
    press 1
    see 'h octile  ties low-h  ✓ h consistent'
    launch 80x24 trap --weight 2
    see 'weight 2' '✓ h consistent unweighted'
}

test_runs_have_their_own_options() {
    launch 120x36 romania --run 'astar heuristic=zero' --run 'astar weight=2'
    press End
    see 'A* heuristic=zero' 'A* weight=2' 'f=g+2*h' '418  ✓ cheapest' '450  ✗ best is 418'
}

test_a_node_is_found_by_the_start_of_its_name() {
    launch 80x24 romania --view step
    press i /
    enter rim
    see 'Rimnicu Vilcea in A*'
}

test_a_start_that_two_names_share_finds_neither() {
    printf 'start: Home\ngoal: Park\nHome -- Park: 1\nHome -- Parade: 2\n' >town.graph
    launch 80x24 town.graph --view step
    press i /
    enter Pa
    see 'there is no node "Pa"'
    see 'Home in A*'
}

test_inspecting_tells_a_nodes_story_and_jumps_through_it() {
    launch 80x24 reopen --view step
    press End i /
    enter C
    see 'C in A*' 'Closed, with g = 2, h = 1 and f = 2 + 1 = 3.' 'true remaining cost is 3' \
        'added at step 2 (g = 3); closed at step 3; reopened at step 4' 'Parent chain: S -> A -> C'
    press Enter
    see 'step 2 of 6' 'Open, with g = 3'
    press u
    see 'B in A*'
    press Escape
    see 'What happened'
}

test_clicks_inspect_a_node_move_in_time_and_press_keys() {
    launch 80x24 trap
    mouse 0 31 3
    see '1,0 in Dijkstra'
    click_on 'Esc back'
    see_no 'in Dijkstra'
    mouse 0 64 22
    see_pattern 'step 8[0-4] of 84'
    click_on Greedy
    see 'What happened' 'step 60 of 60'
}

test_v_cycles_the_values_on_the_map() {
    printf 'S.G\n' >row.grid
    launch 80x24 row.grid --view step
    press End
    see 'showing g+h, f and parent' '1+1'
    press v
    see 'showing g'
    see_pattern ' 0[ ●]{6,}1[ ●]{6,}2( |$)'
    press v
    see_pattern ' 2[ ●]{6,}1[ ●]{6,}0( |$)'
    press v v
    see 'showing order of expansion'
    press v
    see 'showing f contours' 'low f' 'high f'
}

test_a_large_grid_shows_whole_and_zooms_down_to_numbers() {
    astar 0 generate blank --size 512x512 --out large.grid
    launch 80x24 large.grid --view step
    press Right
    see 'scale 1:24' 'step 1 of'
    local key
    for key in 'scale 1:12' 'scale 1:6' 'scale 1:3' 'scale 1:2' 'zooms in to the values'; do
        press +
        see "$key"
    done
    press + + +
    see 'showing f'
    see_pattern '1022 +1022'
    press L L L
    see 'c to follow'
    see_no ' 0  1022'
    press c
    see ' 0  1022'
}

test_the_audit_is_in_the_header_and_on_the_map() {
    launch 80x24 four-nodes --view step --theme mono
    see '✗ h overestimates'
    press a
    see '! B' '! » A'
}

test_a_large_graph_shows_a_part_and_says_so() {
    seq 1 3000 | awk '{ print "n" $1 " -- n" $1 + 1 }' >chain.graph
    launch 80x24 chain.graph --view step
    see 'Note: no start or goal is given'
    press g
    enter 1500
    see 'of 3001 nodes shown' 'Expanded n1500'
}

test_help_lists_the_keys_of_the_screen_under_it() {
    launch 80x24 trap
    press '?'
    see 'Step through a search' 'Step back, step forward' 'Compare the runs'
    press PageDown PageDown
    see 'Predict each step'
    press Escape e '?'
    see 'Build or clear a wall'
    press PageDown PageDown PageDown PageDown
    see_no '▾ more'
    see_no 'Predict each step'
}

run_tests
