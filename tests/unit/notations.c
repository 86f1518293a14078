/* Simulated students, who write a search of the library's in many notations, with or without a
 * mistake. */
#include "../support/unit.h"

#include "exercises/marking/exam.h"
#include "exercises/worksheets/invent.h"
#include "text/number.h"

#include <string.h>

/*
 * A dollar sign and a letter stand for what a step has: n its node, i its number, g, h and f, r its
 * route, and o and c the open and closed sets, in capitals if each node has its f. p and t are the
 * path and its total.
 */
struct notation {
    const char *head;
    const char *step;
    const char *between;
    const char *tail;
    bool has_sets_before; /* the step, and not after it */
};

static const struct notation notations[] = {
    {"", "$n", " ", "", false},
    {"Order of expansion: ", "$n", " -> ", "\nPath: $p\nCost: $t\n", false},
    {"", "$n($f)", ", ", "", false},
    {"", "$n ($g)", ", ", "\npath = $p (cost $t)", false},
    {"", "$n:$f", "; ", "", false},
    {"", "$i. $n, f = $f", "\n", "\nThe path is $p, with a total cost of $t.", false},
    {"", "Step $i: expand $n (g=$g, h=$h, f=$f)", "\n", "\nGoal reached!\nPath: $p\n", false},
    {"Running the search...\n", "Current node: $n\nOpen list: [$o]\nClosed list: [$c]", "\n\n",
     "\nPath found: [$p]\nTotal cost: $t\n", true},
    {"", "pop $n g=$g\n  frontier: $O", "\n", "\nsolution: $p\ncost: $t", false},
    {"[", "($f, $n)", ", ", "]", false},
    {"", "Visiting $n with cost $g", "\n", "\nShortest path: $p\nPath cost: $t", false},
    {"", "Expanding $n, g=$g, h=$h, f=$f", "\n", "", false},
    {"", "($f, $n)", "\n", "\n[$p] $t", false},
    {"Name: Ann B. Lee\n", "[$i] $n", "\n", "\nPath: $p = $t", false},
    {"", "2025-03-01 10:00:01,123 DEBUG pop $n", "\n", "", false},
    {"", "\033[1;32mVisiting $n\033[0m", "\n", "", false},
    {"", "Node(name=$n, g=$g, h=$h, f=$f)", "\n", "", false},
    {"", "{'node': $n, 'g': $g, 'f': $f}", "\n", "", false},
    {"", "$r($f)", ", ", "", false},
    {"", "$r", "\n", "", false},
    {"展開順序：", "$n", "、", "\n路徑：$p\n成本：$t", false},
    {"step,node,g,h,f,open\n", "$i,\"$n\",$g,$h,$f,\"$O\"", "\n", "\nPath: $p\nCost: $t", false},
    {"| Step | Expanded | Frontier | Explored |\n|---|---|---|---|\n", "| $i | $n | $O | $c |",
     "\n", "\n\nPath: $p", false},
    {"Open\tNode\tClosed\n", "$o\t$n\t$c", "\n", "", true},
};

enum {
    SET_OPEN,
    SET_CLOSED,
    SET_COUNT
};

struct student {
    const astar_map *map;
    astar_search *search;
    astar_node start;

    bool has_row_first;
    bool omits_drops;
    size_t steps;
    astar_entry entry;
    struct astar_values taken;
    struct buffer route;
    struct buffer sets[2][SET_COUNT]; /* plain, and with each f */
    struct buffer text;
};

static void add_node(const struct student *student, astar_node node, struct buffer *out) {
    if (student->has_row_first) {
        int width = astar_grid_width(student->map);
        buffer_format(out, "(%d, %d)", (int)node / width, (int)node % width);
    } else {
        buffer_add(out, node_name_in_list(student->map, node).text);
    }
}

/* A search with a mistake can have parents that go round in a circle. */
static void add_route(const struct student *student, astar_entry entry, const char *between,
                      struct buffer *out) {
    astar_node route[200];
    size_t length = 0;
    while (entry != ASTAR_NO_ENTRY && length < COUNT_OF(route)) {
        struct astar_entry_info info = astar_inspect_entry(student->search, entry);
        route[length++] = info.values.node;
        entry = info.parent;
    }
    if (entry != ASTAR_NO_ENTRY) {
        route[1] = student->start;
        length = 2;
    }
    while (length-- > 0) {
        add_node(student, route[length], out);
        buffer_add(out, length > 0 ? between : "");
    }
}

static int compare_entries(const void *a, const void *b) {
    return (int)*(const astar_entry *)a - (int)*(const astar_entry *)b;
}

static void note_sets(struct student *student) {
    for (int way = 0; way < 2 * SET_COUNT; way++) {
        astar_entry entries[1000];
        struct buffer *out = &student->sets[way % 2][way / 2];
        size_t count = way / 2 == SET_OPEN
                           ? astar_open_entries(student->search, entries, COUNT_OF(entries))
                           : astar_closed_entries(student->search, entries, COUNT_OF(entries));
        buffer_truncate(out, 0);
        qsort(entries, count, sizeof *entries, compare_entries);
        for (size_t i = 0; i < count; i++) {
            struct astar_values values = astar_inspect_entry(student->search, entries[i]).values;
            buffer_add(out, i > 0 ? ", " : "");
            add_node(student, values.node, out);
            if (way % 2 == 1) {
                buffer_format(out, "(%s)", number_shown(values.f).text);
            }
        }
    }
}

static void add_field(struct student *student, char field) {
    struct buffer *out = &student->text;
    const astar_cost numbers[] = {student->taken.g, student->taken.h, student->taken.f,
                                  (astar_cost)student->steps * ASTAR_UNIT};
    const char *letters = "ghfi";
    bool is_found = astar_get_status(student->search) == ASTAR_FOUND &&
                    astar_path(student->search, NULL, 0) > 0;
    if (strchr(letters, field) != NULL) {
        buffer_add(out, number_shown(numbers[strchr(letters, field) - letters]).text);
    } else if (field == 'n') {
        add_node(student, student->taken.node, out);
    } else if (field == 'r') {
        buffer_add(out, buffer_text(&student->route));
    } else if (field == 'p' && is_found) {
        add_route(student, student->entry, ", ", out);
    } else if (field == 'p' || field == 't') {
        buffer_add(out, is_found ? number_shown(astar_path_cost(student->search)).text : "none");
    } else {
        buffer_add(out, buffer_text(&student->sets[field == 'O'][field == 'c']));
    }
}

static void write_form(struct student *student, const char *form) {
    for (; *form != '\0'; form++) {
        if (*form == '$') {
            add_field(student, *++form);
        } else {
            buffer_add_char(&student->text, *form);
        }
    }
}

static void note_entry(struct student *student, astar_entry entry) {
    student->entry = entry;
    student->taken = astar_inspect_entry(student->search, entry).values;
    buffer_truncate(&student->route, 0);
    add_route(student, entry, "-", &student->route);
}

static void write_step(struct student *student, const struct notation *notation) {
    buffer_add(&student->text, student->steps++ > 0 ? notation->between : "");
    write_form(student, notation->step);
}

/* The caller frees it. */
static char *write_answer(struct student student, const struct setup *setup,
                          const struct notation *notation) {
    struct diagnostic error;
    student.search = setup_start_search(setup, student.map, &error);
    assert_non_null(student.search);
    student.start = setup->start;
    write_form(&student, notation->head);
    for (astar_entry next = 0; astar_get_status(student.search) == ASTAR_RUNNING &&
                               astar_open_entries(student.search, &next, 1) == 1;) {
        bool is_left_out = student.omits_drops && astar_would_drop(student.search, next);
        note_entry(&student, next);
        note_sets(&student);
        astar_step(student.search);
        if (!notation->has_sets_before) {
            note_sets(&student);
        }
        if (!is_left_out) {
            write_step(&student, notation);
        }
    }
    if (astar_get_status(student.search) == ASTAR_FOUND &&
        astar_last_result(student.search) != ASTAR_RESULT_GOAL) {
        note_entry(&student, astar_last_added(student.search));
        note_sets(&student);
        write_step(&student, notation);
    }
    /* "[none] none" would say nothing. */
    bool has_path =
        astar_get_status(student.search) == ASTAR_FOUND && astar_path(student.search, NULL, 0) > 0;
    write_form(&student, has_path || strstr(notation->tail, "\n[") == NULL ? notation->tail : "");
    astar_search_free(student.search);
    ARRAY_FREE(&student.route);
    for (int way = 0; way < 2 * SET_COUNT; way++) {
        ARRAY_FREE(&student.sets[way % 2][way / 2]);
    }
    return buffer_release(&student.text);
}

static struct paper mark(struct exam *exam, char *text) {
    struct paper paper;
    struct diagnostic error;
    if (!exam_mark(exam, &(struct source){"answer", text, 1}, &paper, &error)) {
        fail_msg("%s\n%s", diagnostic_text(&error, LANGUAGE_EN).text, text);
    }
    return paper;
}

static void check_right_answers(const struct problem *problem, struct student student) {
    struct exam exam;
    struct diagnostic error;
    assert_true(exam_open(&exam, problem, &error));
    for (size_t i = 0; i < COUNT_OF(notations); i++) {
        char *text = write_answer(student, &problem->setup, &notations[i]);
        struct paper paper = mark(&exam, text);
        const struct grade *grade = paper.items;
        struct buffer feedback = {0};
        paper_write_feedback(LANGUAGE_EN, &exam, &paper, &feedback);
        /* A path or a number that was not read would pass too. */
        bool has_path = strstr(notations[i].tail, "$p") != NULL && exam.graders->key.path.count > 0;
        bool has_numbers =
            strstr(notations[i].step, "$f") != NULL || strstr(notations[i].step, "=$g") != NULL;
        if (paper.verdict != VERDICT_CORRECT || (has_path && grade->answer.path.count == 0) ||
            (has_numbers && grade->replay.marks[ASPECT_VALUES].given == 0)) {
            fail_msg("%s\n%s", text, buffer_text(&feedback));
        }
        ARRAY_FREE(&feedback);
        paper_free(&paper);
        free(text);
    }
    exam_close(&exam);
}

/* Returns how many of the answers were marked wrong, with their mistake named. */
static size_t check_wrong_answers(const struct problem *problem, const struct notation *notation) {
    struct student student = {.map = problem->map};
    struct exam exam;
    struct diagnostic error;
    size_t named = 0;
    char *key = write_answer(student, &problem->setup, notation);
    assert_true(exam_open(&exam, problem, &error));
    for (enum mistake mistake = MISTAKE_EARLY_GOAL_TEST; mistake < MISTAKE_COUNT; mistake++) {
        struct setup setup = problem->setup;
        setup.options = mistake_options(mistake, setup.options);
        char *text = write_answer(student, &setup, notation);
        struct paper paper = mark(&exam, text);
        const struct grade *grade = paper.items;
        named += paper.verdict == VERDICT_WRONG && grade->fits[mistake];
        /* Its parents may form a circle, which is no route to write. */
        bool is_named = grade->fits[mistake] ||
                        (mistake == MISTAKE_LAST_EDGE_G && strstr(notation->step, "$r") != NULL);
        /* In any answer, a node may come up again where a stale heap entry would. */
        if (strcmp(text, key) != 0 && grade->replay.stale_steps == 0 &&
            (paper.verdict != VERDICT_WRONG || !is_named)) {
            fail_msg("%s:\n%s\nThe key:\n%s", mistake_info(mistake)->word, text, key);
        }
        paper_free(&paper);
        free(text);
    }
    exam_close(&exam);
    free(key);
    return named;
}

static struct problems generate(const struct draft_kind *kind, size_t count, const char *traits) {
    struct settings none = {0};
    struct commission commission = {kind, kind->usual_nodes, 1, count, .options = &none};
    struct problems problems;
    struct diagnostic error;
    assert_true(traits_parse(traits, &commission.wanted, &error));
    assert_true(invent_problems(&commission, &problems, &error));
    return problems;
}

TEST(on_200_sheets_only_the_right_answers_get_full_marks) {
    static const char *const traits[] = {"no-ties,update,early-goal-wrong", "no-ties,reopen"};
    size_t differing = 0;
    for (size_t set = 0; set < COUNT_OF(traits); set++) {
        struct problems problems = generate(&graph_drafts, 100, traits[set]);
        for (size_t i = 0; i < problems.count; i++) {
            const struct problem *problem = &problems.items[i];
            check_right_answers(problem, (struct student){.map = problem->map});
            differing += check_wrong_answers(problem, &notations[i % COUNT_OF(notations)]);
        }
        problems_free(&problems);
    }
    assert_true(differing > 1000);
}

static void check_every_search(struct problem *problem) {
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
                                       "astar repeats=skip-path",
                                       "astar repeats=allow",
                                       "astar repeats=skip-closed",
                                       "bfs repeats=skip-parent",
                                       "dfs course=cs188",
                                       "astar course=cs188",
                                       "bfs course=cs50",
                                       "dfs course=cs50",
                                       "astar course=mit",
                                       "beam course=mit",
                                       "astar goal-test=generate"};
    struct setup plain = problem->setup;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        must_set(problem, runs[i]);
        must_set(problem, "max-steps=150");
        for (int way = 0; way < 2; way++) {
            check_right_answers(
                problem,
                (struct student){.map = problem->map,
                                 .has_row_first = way == 1 && astar_map_is_grid(problem->map),
                                 .omits_drops = way == 1});
        }
        problem->setup = plain;
    }
}

TEST(every_search_is_right_in_every_notation) {
    const struct draft_kind *kinds[] = {&graph_drafts, &grid_drafts};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        struct problems problems = generate(kinds[kind], 2, "update");
        for (size_t i = 0; i < problems.count; i++) {
            check_every_search(&problems.items[i]);
        }
        problems_free(&problems);
    }
    struct problem romania = must_load_builtin("romania");
    check_every_search(&romania);
    problem_free(&romania);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_200_sheets_only_the_right_answers_get_full_marks),
        cmocka_unit_test(every_search_is_right_in_every_notation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
