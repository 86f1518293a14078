/* Sheets of every algorithm, filled in from a key and saved as the page saves them. */
#include "../support/unit.h"

#include "base/random.h"
#include "exercises/marking/exam.h"
#include "exercises/worksheets/invent.h"
#include "exercises/worksheets/sheet.h"

#include <math.h>
#include <string.h>

enum {
    SHEETS = 2 /* of each kind */
};

static const char *const runs[] = {"astar",
                                   "dijkstra",
                                   "greedy",
                                   "bfs",
                                   "dfs",
                                   "dfs depth-limit=3",
                                   "ids",
                                   "idastar",
                                   "hill-climbing",
                                   "beam",
                                   "beam beam-width=1",
                                   "astar repeats=skip-closed",
                                   "astar repeats=skip-path",
                                   "bfs goal-test=generate",
                                   "bfs repeats=skip-parent"};
static const char *const tie_rules[] = {"ties=low-h", "ties=high-h", "ties=fifo", "ties=lifo",
                                        "ties=name neighbors=name"};

/* The key's table, path and cost. With `typed`, that stands in the box-th box. */
static char *save(const struct document *key, const char *typed, size_t box) {
    struct buffer text = {0};
    buffer_add(&text, "Worksheet: 3f9a-1c22 (A to B?)\nSheet: 1\nName: A. Or\nStudent ID: S1\n");
    const struct part *table = key->items;
    while (table->kind != PART_TABLE) {
        table++;
    }
    size_t width = table->columns.count;
    box = width + box % (table->texts.count - width);
    box += box % width == 0;
    for (size_t i = 0; i < table->texts.count; i++) {
        bool is_note = strcmp(table->texts.items[i % width],
                              message_text(key->language, MSG_SHEET_NOTE_COLUMN)) == 0;
        if (!is_note) {
            buffer_format(&text, "\"%s\"%s",
                          typed != NULL && i == box ? typed : table->texts.items[i],
                          (i + 1) % width == 0 ? "\n" : ",");
        }
    }
    const char *label = message_text(key->language, MSG_SHEET_PATH_BLANK);
    if (strncmp(table[1].texts.items[0], label, strlen(label)) == 0) {
        buffer_format(&text, "%s\n%s\n", table[1].texts.items[0], table[2].texts.items[0]);
    }
    return buffer_release(&text);
}

static void check_saved(struct exam *exam, char *text, bool is_key) {
    struct paper paper;
    struct diagnostic error;
    struct buffer feedback = {0};
    assert_true(exam_mark(exam, &(struct source){"answer", text, 1}, &paper, &error));
    paper_write_feedback(LANGUAGE_EN, exam, &paper, &feedback);
    if (paper.verdict == VERDICT_NEEDS_A_LOOK || (is_key && paper.verdict != VERDICT_CORRECT)) {
        fail_msg("%s\n%s", text, buffer_text(&feedback));
    }
    ARRAY_FREE(&feedback);
    paper_free(&paper);
    free(text);
}

/* The sheet leaves ties free, and each key is made under one rule for them. */
static size_t check_sheet(struct problem problem, const char *run, struct random *random) {
    static const char *const junk[] = {"?",      "",     "-",       "idk",    "A or B", "3, 4",
                                       "-1",     "1e99", "Path: S", "不知道", "S, A",   "(",
                                       "Part 2", "A: ?", "5+5=9",   "none",   "goal"};
    size_t keys = 0;
    struct exam exam;
    struct diagnostic error;
    must_set(&problem, run);
    assert_true(exam_open(&exam, &problem, &error));
    for (size_t i = 0; i < COUNT_OF(tie_rules); i++) {
        struct problem ruled = problem;
        struct sheet_request request = {&ruled, i % LANGUAGE_COUNT, 1, .answer_file = "answer.txt"};
        struct document sheet;
        struct document key;
        must_set(&ruled, tie_rules[i]);
        if (sheet_measure(&ruled, request.longest_traces, &error)) {
            assert_true(sheet_build(&request, &sheet, &key, &error));
            check_saved(&exam, save(&key, NULL, 0), true);
            const char *typed = junk[random_between(random, 0, (int)COUNT_OF(junk) - 1)];
            check_saved(&exam, save(&key, typed, (size_t)random_between(random, 0, 1000)), false);
            document_free(&sheet);
            document_free(&key);
            keys++;
        }
    }
    exam_close(&exam);
    return keys;
}

TEST(every_key_is_correct_and_every_saved_answer_is_decided) {
    const struct draft_kind *kinds[] = {&graph_drafts, &grid_drafts};
    struct random random = {20};
    size_t keys = 0;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        struct settings none = {0};
        struct commission commission = {kinds[kind], kinds[kind]->usual_nodes, 1, SHEETS,
                                        .options = &none};
        struct problems problems;
        struct diagnostic error;
        assert_true(invent_problems(&commission, &problems, &error));
        for (size_t i = 0; i < problems.count * COUNT_OF(runs); i++) {
            struct problem *problem = &problems.items[i / COUNT_OF(runs)];
            assert_true(tasks_add_asks(&problem->tasks, "order,values,open,closed,path,cost",
                                       NOWHERE, &error));
            keys += check_sheet(*problem, runs[i % COUNT_OF(runs)], &random);
        }
        problems_free(&problems);
    }
    assert_true(keys > 100 * SHEETS);
}

/* In hundredths. */
static int score_of(const char *rows, const char *ending) {
    struct problem problem = must_load_builtin("reopen");
    struct exam exam;
    struct paper paper;
    struct diagnostic error;
    struct buffer text = {0};
    buffer_format(
        &text,
        "\"step\",\"node\",\"g\"\n%s\"3\",\"C\",\"3\"\n\"4\",\"A\",\"1\"\n\"5\",\"C\",\"2\"\n%s",
        rows, ending);
    assert_true(tasks_add_asks(&problem.tasks, "order,values,path,cost", NOWHERE, &error));
    assert_true(exam_open(&exam, &problem, &error));
    assert_true(exam_mark(&exam, &(struct source){"answer", text.items, 1}, &paper, &error));
    assert_int_not_equal(paper.verdict, VERDICT_NEEDS_A_LOOK);
    double score = paper.score;
    paper_free(&paper);
    exam_close(&exam);
    problem_free(&problem);
    ARRAY_FREE(&text);
    return (int)lround(100 * score);
}

TEST(a_box_with_no_number_in_it_is_one_wrong_value) {
    static const char right[] = "\"1\",\"S\",\"0\"\n\"2\",\"B\",\"1\"\n";
    static const char ending[] = "Path: S A C G\nCost: 5\n";
    assert_int_equal(score_of(right, ending), 100);
    assert_int_equal(score_of(right, "Path: S/A/C/G\nCost: 5 km\n"), 100);
    /* One of five rows of values, which weigh 2 of 7. */
    assert_int_equal(score_of("\"1\",\"S\",\"0\"\n\"2\",\"B\",\"?\"\n", ending), 94);
    assert_int_equal(score_of("\"1\",\"S\",\"0\"\n\"2\",\"B\",\"\"\n", ending), 94);
    assert_int_equal(score_of(right, "Path: S A C G\nCost: 5 or 6\n"), 85);
    assert_int_equal(score_of(right, "Path: no idea\nCost:\n"), 71);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_correct_and_every_saved_answer_is_decided),
        cmocka_unit_test(a_box_with_no_number_in_it_is_one_wrong_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
