#!/bin/bash
# A class: its roster, its sheets, whose answer each file is, and the table of marks.
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

# answer SHEET FILE [LINE...]: the right order for a sheet in homework/, under those lines.
answer() {
    mkdir -p "$(dirname "$2")"
    {
        printf '%s\n' "${@:3}"
        "$ASTAR" trace homework/*sheet-"$1".graph --format csv | cut -d, -f2
    } >"$2"
}

# rows COLUMN...: those columns of the CSV in `out`, split by |, go to the file `rows`.
rows() {
    python3 -c 'import csv, sys
for row in csv.DictReader(open("out", encoding="utf-8-sig")):
    print(*(row[name] for name in sys.argv[1:]), sep="|")' "$@" >rows
}

set_homework() {
    printf '%s\n' 'Name,Student ID' '學生甲,0412001' '"Lee, Ann",0412002' 'José Ruiz,0412003' \
        'Bo Chen,0412004' 'Bo Chen,0412005' >class.csv
    astar 0 worksheet --roster class.csv --ask order --out homework
}

test_a_roster_gives_each_student_a_page_and_nothing_else() {
    set_homework
    printf '%s\n' homework/students/* >pages
    is pages <<'END'
homework/students/sheet-1-學生甲.html
homework/students/sheet-2-Lee-Ann.html
homework/students/sheet-3-José-Ruiz.html
homework/students/sheet-4-Bo-Chen-0412004.html
homework/students/sheet-5-Bo-Chen-0412005.html
END
    has homework/students/sheet-2-*.html 'Sheet 2, for Lee, Ann' 'data-file="sheet-2-answer.txt"'
    lacks homework/students/sheet-2-*.html 0412002 '學生甲' Reasons
    has homework/roster.csv '1,學生甲,0412001'
    sed '$d' class.csv >fewer.csv
    astar 2 worksheet --roster fewer.csv --out homework --force
    has err 'sheet-4-Bo-Chen-0412004.html, which is no page of this roster'
    astar 2 worksheet --roster homework/roster.csv --out homework --force
    has err 'roster.csv: this file is being read'
    astar 2 worksheet --roster class.csv
    has err '--out homework'
    astar 2 worksheet --roster class.csv --count 3 --out other
    has err 'leave out --count'
}

test_a_name_stays_text() {
    printf 'Name\n../<b>x</b>\n=1+1\n' >class.csv
    astar 0 worksheet romania --roster class.csv --out homework
    has homework/students/romania-sheet-1-b-x-b.html '&lt;b&gt;x'
    echo 'Sheet: 2' >empty.txt
    astar 1 grade homework empty.txt
    has out ",2,'=1+1,"
}

test_a_roster_has_a_row_a_student_in_its_order() {
    set_homework
    answer 1 answers/學生甲_480114_assignsubmission_file/hw3.txt
    answer 2 answers/a/b/c/d/e/leeann_LATE_77_9001_hw1.txt
    answer 3 answers/week4.txt 'Name: jose RUIZ'
    answer 5 'answers/Bo Chen_4_assignsubmission_file/hw.txt' '學號：０４１２００５'
    ln -s .. answers/a/loop
    astar 1 grade homework answers --out marks.csv
    has err '1 student has no answer: Bo Chen'
    is out </dev/null
    [ "$(head -c 3 marks.csv | od -An -tx1 | tr -d ' ')" = efbbbf ] || fail 'no byte-order mark'
    cp marks.csv out
    rows student_id name sheet verdict score
    is rows <<'END'
0412001|學生甲|1|correct|1
0412002|Lee, Ann|2|correct|1
0412003|José Ruiz|3|correct|1
0412004|Bo Chen|4|missing|
0412005|Bo Chen|5|correct|1
END
    astar 2 grade homework answers --out marks.csv
    has err 'give --force'
    astar 2 grade homework answers --out answers/week4.txt --force
    has err 'being read'
    astar 2 grade homework answers --out homework/roster.csv --force
    has err 'being read'
}

test_evidence_that_conflicts_needs_a_look() {
    set_homework
    answer 2 answers/學生甲/hw.txt 'Sheet: 2'
    answer 3 answers/0412003.txt
    answer 3 answers/sheet-3-answer.txt
    answer 4 answers/hw4.txt 'Name: Bo Chen'
    answer 2 answers/hw2.txt
    astar 2 grade homework answers
    has err '學生甲, who was given sheet 1, but it answers sheet 2' 'more than one student is called Bo Chen' \
        'also handed in answers/sheet-3-answer.txt' 'hw2.txt: nothing says whose'
    rows student_id file verdict score
    is rows <<'END'
0412001|answers/學生甲/hw.txt|needs-a-look|
0412002||missing|
0412003|answers/0412003.txt|needs-a-look|
0412004|answers/hw4.txt|needs-a-look|
0412005|answers/hw4.txt|needs-a-look|
|answers/hw2.txt|needs-a-look|
END
    answer 2 hw.txt 'Name: Ann Lee' 'Student ID: 0412003'
    astar 2 grade homework hw.txt
    has err 'both José Ruiz and Lee, Ann'
    answer 2 hw.txt 'Sheet: 2' 'Name: Zed'
    astar 2 grade homework hw.txt
    has err 'signed "Zed"'
    answer 2 hw.txt 'Sheet: 2' 'Name: Ann'
    astar 1 grade homework hw.txt
    has err '1 correct'
}

test_one_map_can_be_marked_by_a_roster() {
    printf 'Name,Student ID\nAnn,3\nBo,4\n' >class.csv
    mkdir answers
    echo 'S B C A C G' | tee answers/4.txt >answers/week-3.txt
    astar 2 grade reopen answers --roster class.csv
    rows name file verdict
    is rows <<<$'Ann||missing\nBo|answers/4.txt|correct\n|answers/week-3.txt|needs-a-look'
}

test_with_no_roster_only_a_sheets_own_number_pairs() {
    astar 0 worksheet --count 5 --ask order --out homework
    answer 2 answers/a3.txt 'Sheet: 2 of 5' 'Name: =Ann' 'Student ID: B1'
    answer 2 answers/b4.txt 'Sheet no. 2'
    answer 3 answers/hw1.txt 'Worksheet 1.3'
    answer 1 answers/bo/sheet-1-answer-2.csv
    answer 3 answers/hw3.txt
    answer 3 answers/worksheet-3.txt
    answer 4 answers/sheet-5.txt 'Sheet: 4'
    answer 4 answers/z.txt 'Sheet: 44'
    echo hidden >answers/.DS_Store
    astar 2 grade homework answers
    has out ",2,'=Ann,B1"
    has err 'hw3.txt: nothing says which sheet' 'answer sheet 44' 'named as sheet 5' '1 sheet has no answer: 5'
    rows sheet file verdict
    is rows <<'END'
1|answers/bo/sheet-1-answer-2.csv|correct
2|answers/a3.txt|correct
2|answers/b4.txt|correct
3|answers/hw1.txt|correct
4|answers/sheet-5.txt|needs-a-look
5||missing
|answers/hw3.txt|needs-a-look
|answers/worksheet-3.txt|needs-a-look
|answers/z.txt|needs-a-look
END
    astar 1 grade homework answers/a3.txt --format text
    has out 'missing' '4 sheets have no answer: 1, 3, 4, 5'
    cp answers/a3.txt again.txt
    astar 2 grade homework answers/a3.txt again.txt
    has err 'also handed in again.txt'
    astar 2 grade answers homework
    has err 'holds no map'
}

test_last_weeks_answer_is_not_marked() {
    astar 0 worksheet --seed 2 --count 2 --ask order --out homework
    # Saved answers hold this code, so it must never change.
    has homework/sheet-1.html 'Worksheet: 3d96-c563 (Worksheet 2.1)'
    answer 1 now.txt 'Worksheet: 3d96-c563 (Worksheet 2.1)' 'Sheet: 1'
    astar 0 grade homework/sheet-1.graph now.txt
    astar 2 grade homework/sheet-2.graph now.txt
    has err 'answers the worksheet "3d96-c563'
    astar 0 worksheet --seed 3 --count 2 --out next
    astar 2 grade next now.txt
    has out needs-a-look
    answer 1 typed.txt 'Worksheet 2.1'
    astar 2 grade next typed.txt
    has err 'answers the worksheet "2.1"'
}

test_a_sheet_has_boxes_for_what_its_map_asks() {
    astar 0 worksheet
    grep '^ask' sheet.graph | xargs >asks
    is asks <<<'ask: order ask: values ask: open ask: path ask: cost'
    astar 0 worksheet --ask closed,cost --force
    grep '^ask' sheet.graph | xargs >asks
    is asks <<<'ask: order ask: closed ask: cost'
    has sheet.html '>closed set after the step<' 'Cost:'
    lacks sheet.html '>open set after' '>g<' 'Path:'
    astar 0 worksheet --ask path --force
    lacks sheet.html '<table' 'Give a row'
}

run_tests
