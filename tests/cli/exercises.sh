#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

write_odd_map() {
    printf 'title: <b>50%%</b>\nstart: A&B_1 <x>\ngoal: 台北\nA&B_1 <x> -> =1+1: 2\n=1+1 -> 台北\n' >odd.graph
}

test_a_class_gets_a_row_each_and_a_count() {
    echo 'S B C A C G' >ann
    echo 'S B C A G' >bo
    cp bo ./=cy
    astar 0 grade reopen ann
    astar 1 grade reopen ann bo
    astar 2 grade reopen ann missing bo =cy
    is out <<'END'
file     result        score  first wrong step  diagnosis
ann      correct           1
missing  needs a look
bo       wrong           0.8                 5  no-reopen
=cy      wrong           0.8                 5  no-reopen

4 answers: 1 correct, 2 wrong, 1 to look at.

answers  diagnosis  meaning
      2  no-reopen  did not reopen a closed node
END
    astar 2 grade reopen missing bo --format json --lang zh-TW
    has out '{"file": "missing", "correct": false, "verdict": "needs-a-look", "first_wrong_step": null,' \
        '"error": "missing: cannot read' '"first_wrong_step": 5, "diagnosis": "no-reopen", "expected": ["C"]'
    has err '共 2 份答案'
    astar 1 grade reopen ann =cy --format csv
    has out 'ann,true,,,' "'=cy,false,5,no-reopen,"
    astar 1 grade reopen ann bo --feedback --lang zh-TW
    has out '你在第 5 步取出 G'
}

test_answers_follow_the_encoding_flag() {
    printf 'start: 台北\ngoal: 台中\n台北 -- 台中\n' | iconv -f utf-8 -t big5 >map.graph
    printf '節點,g\r\n台北,0\r\n台中,1\r\n' | iconv -f utf-8 -t big5 >answer.csv
    astar 0 grade map.graph answer.csv --encoding big5
}

test_a_trace_in_csv_grades_as_correct() {
    write_odd_map
    astar 0 trace odd.graph --format csv
    has out "'=1+1"
    mv out trace.csv
    astar 0 grade odd.graph trace.csv
}

test_a_figure_shows_the_step_asked_for() {
    astar 0 export romania --step 2
    has out '>step 2 of 6<' '>220+193=413<' '>h=100<'
    astar 0 export romania --view compare
    has out 'cost 418, the cheapest' 'cost 450, but 418 is possible'
    astar 0 export trap --run astar --run 'astar weight=2' --out figure.tex
    has figure.tex '\begin{tikzpicture}' 'weight=2'
    astar 2 export romania --step 7
    has err 'from 0 to 6'
}

test_frames_are_numbered_and_all_checked_first() {
    mkdir frames
    echo mine >frames/step-12.svg
    astar 2 export romania --view compare --all-steps --out frames
    [ "$(echo frames/*)" = frames/step-12.svg ]
    has frames/step-12.svg mine
    astar 0 export romania --view compare --all-steps --out frames --force
    has frames/step-00.svg 'step 0 of 13'
    has frames/step-13.svg 'step 13 of 13'
    astar 2 export romania --all-steps
    has err '--out'
}

test_frames_can_be_some_steps_and_list_the_open_set() {
    astar 0 export romania --all-steps --steps 3:4 --open-set --out frames
    [ "$(echo frames/*)" = 'frames/step-3.svg frames/step-4.svg' ]
    sed -n '/next first/,/<path.* d=.*C/s/.*>\(.*\)<\/text>/\1/p' frames/step-4.svg | head -n 13 | xargs >listed
    is listed <<<'Open (6), next first node g h f Pitesti 317 100 417 Timisoara 118 329 447'
    astar 0 export trap --step 30 --open-set --format tikz
    has out 'Open (13), next first' 'and 1 more'
    astar 2 export romania --steps 3:4
    has err '--step N'
}

# The words of one frame of the web page in `out`.
frame() {
    sed -n "/<input[^>]* id=\"f$1\"/,/<\/section>/p" out >frame
}

test_a_web_page_holds_every_step_and_needs_nothing_else() {
    astar 0 export romania --format html
    lacks out ' src=' ' href=' 'url(' 'id="f7"' 'one step in every'
    has out 'id="f0" value="0" checked' '#f6:checked ~ main { --frame: 6; }'
    frame 4
    has frame '<label for="f3">Back</label><b>step 4 of 6</b><label for="f5">Next' \
        'Expanded Fagaras' 'Open (6), next first' '<th>f<tr><td>Pitesti<td>317<td>100<td>417' \
        'Closed (4), latest first' '<th>f<tr><td>Fagaras<td>239<td>176<td>415'
    frame 6
    has frame '<label>Next' 'No path is cheaper.'
    astar 0 export romania --view compare --lang zh-TW --format html
    frame 8
    has out '<html lang="zh-TW">'
    has frame '已在第 6 步結束' '已在第 4 步結束' '<td>Mehadia<td>299<td>299'
    astar 2 export romania --out page.html --step 2
    has err 'leave out --step;'
    astar 2 export romania --out page.html --steps 7:
    has err 'ends at step 6'
}

test_a_web_page_knows_where_on_a_grid_each_step_is() {
    printf 'S.......G\n' >row.grid
    astar 0 export row.grid --format html
    grep -o 'data-focus="[^"]*' out | cut -d'"' -f2 | tr ' ' '\n' | cut -d, -f1 | tail -n +2 >across
    [ "$(wc -l <across)" -eq 9 ]
    sort -cnu across
}

test_a_restart_shows_one_moment() {
    astar 0 export romania --algorithm idastar --format html
    frame 4
    has frame '0 open; bound 366' 'Stack (0)' 'with the bound 393'
    lacks frame '<td>Arad'
    astar 0 export romania --algorithm idastar --open-set --step 4
    has out '0 open; bound 366' 'Stack (0)'
}

test_a_web_page_of_a_long_search_skips_steps_and_says_so() {
    printf 'S%01500dG\n' 0 | tr 0 . >line.grid
    astar 0 export line.grid --format html
    has err 'one step in every 2;' '--steps 0:100'
    has out 'one step in every 2.' '>step 1500 of 1502<' '>step 1502 of 1502<'
    lacks out '>step 1501 of'
    astar 0 export line.grid --format html --steps 1499:
    has out '>step 1499 of' '>step 1501 of'
    lacks out 'one step in every' '>step 1498 of'
}

test_names_stay_text() {
    write_odd_map
    astar 0 worksheet odd.graph
    astar 0 worksheet odd.graph --format latex --force
    astar 0 export odd.graph --out odd.svg
    astar 0 export odd.graph --out odd.tex --open-set --step 0
    astar 0 export odd.graph --out odd.html
    local file
    for file in odd.svg odd.html odd-sheet.html odd-sheet-key.html; do
        has "$file" 'A&amp;B_1 &lt;x&gt;' '&lt;b&gt;50%' '台北'
        lacks "$file" '<x>' '<b>50'
    done
    for file in odd.tex odd-sheet.tex odd-sheet-key.tex; do
        has "$file" 'A\&B\_1 \textless{}x\textgreater{}' '50\%' '台北'
        lacks "$file" 'A&B' '50%'
    done
    has odd-sheet.tex '{xeCJK}'
    astar 0 trace odd.graph --format latex --explain
    has out 'A\&B\_1 \textless{}x\textgreater{}'
    lacks out 'A&B'
}

test_a_sheet_gives_nothing_away_and_states_how_ties_are_marked() {
    astar 0 worksheet romania
    has err romania-sheet.html romania-sheet-key.html romania-sheet.graph
    has romania-sheet.html '>366<' 'any order of tied nodes is marked right'
    lacks romania-sheet.html '>418<' '=418' 'http://www.w3.org/1999' ' src=' ' href='
    has romania-sheet-key.html 'Path: Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest' 'Cost: 418'
    lacks romania-sheet.graph 'ties:'
    astar 0 worksheet romania --ties fifo --force --lang zh-TW
    has romania-sheet.html '平手時先取最早加入者' 'Arad: Sibiu, Timisoara, Zerind.'
    lacks romania-sheet.html '僅供參考'
    has romania-sheet.graph 'ties: fifo'
}

test_a_seed_gives_the_same_sheets_everywhere() {
    astar 0 worksheet --seed 5 --nodes 5 --require update --count 12 --out set/a
    [ "$(for map in set/a/*.graph; do grep -v ^title "$map" | cksum; done | sort -u | wc -l)" -eq 12 ]
    astar 0 worksheet --seed 5 --nodes 5 --require update
    cmp sheet.graph set/a/sheet-01.graph
    is sheet.graph <<'END'
title: Worksheet 5.1
title.zh-TW: 練習卷 5.1
start: S
goal: G
ask: order
ask: values
ask: open
ask: path
ask: cost

S -- A: 1
S -- B: 9
A -- B: 2
A -- C: 6
A -- G: 9
B -- C: 4
C -- G: 4

S: h=7 at=0,10
A: h=7 at=10,4
B: h=6 at=11,15
C: h=4 at=19,11
G: h=0 at=30,10
END
}

test_no_sheet_is_written_unless_all_can_be() {
    echo mine >sheet-3-key.html
    astar 2 worksheet --count 3 --out .
    [ "$(echo sheet*)" = sheet-3-key.html ]
    astar 0 worksheet
    astar 2 worksheet sheet.graph --out sheet.html
    has err 'names a folder'
}

test_an_impossible_request_says_why() {
    astar 2 worksheet --require reopen --reopen no
    has err 'only astar reopens'
    astar 2 worksheet --kind grid --require inadmissible
    has err 'always consistent'
    astar 2 worksheet --kind grid --require early-goal-wrong
    has err 'always on a cheapest path' '--moves 8 --heuristic chebyshev'
    astar 2 worksheet romania --require update,reopen
    has err 'lacks reopen'
    astar 2 worksheet --require reopn
    has err 'did you mean "reopen"'
    [ "$(echo ./*)" = './err ./out' ]
}

test_the_flags_that_a_refusal_suggests_work() {
    astar 0 worksheet --kind grid --require early-goal-wrong --moves 8 --heuristic chebyshev
}

test_a_puzzle_too_large_to_list_is_set_and_marked() {
    astar 0 worksheet fifteen
    has fifteen-sheet.html 'with / between them'
    "$ASTAR" trace fifteen --format csv >answer.csv
    astar 0 grade fifteen-sheet.puzzle answer.csv --ask values,open,closed
    printf '283/164/7_5\n283/1_4/765\n283/_14/765\n' >wrong
    astar 1 grade nilsson wrong
    has out 'wrong at step 3' '2_3/184/765'
}

run_tests
