/* Reading and marking answers, and the replay checked against the library's own search. */
#include "../support/unit.h"

#include "base/random.h"
#include "exercises/marking/exam.h"

#include <stdio.h>
#include <string.h>

static const char tie[] = "start: S\ngoal: G\nS -> A\nS -> B\nA -> G\nB -> G\n"
                          "S: h=2\nA: h=1\nB: h=1\nG: h=0\n";

/* "right", "STEP MISTAKE", "look" or the error; then " | " and the feedback. */
static struct sentence mark(const struct problem *problem, const char *text) {
    struct exam exam;
    struct paper paper;
    struct diagnostic error;
    struct buffer out = {0};
    assert_true(exam_open(&exam, problem, &error));
    if (exam_mark(&exam, &(struct source){"answer", (char *)text, 1}, &paper, &error)) {
        const struct grade *grade = paper.items;
        if (paper.verdict == VERDICT_WRONG) {
            buffer_format(&out, "%zu %s |", replay_first_fault(&grade->replay)->step,
                          grade->mistake != MISTAKE_NONE ? mistake_info(grade->mistake)->word
                                                         : "null");
        } else {
            buffer_add(&out, paper.verdict == VERDICT_CORRECT ? "right |" : "look |");
        }
        paper_write_feedback(LANGUAGE_EN, &exam, &paper, &out);
    } else {
        buffer_add(&out, diagnostic_text(&error, LANGUAGE_EN).text);
    }
    struct sentence result = {""};
    sentence_add(&result, buffer_text(&out));
    ARRAY_FREE(&out);
    paper_free(&paper);
    exam_close(&exam);
    return result;
}

struct example {
    const char *answer;
    const char *result;
};

#define CHECK(problem, ...) check(problem, (const struct example[]){__VA_ARGS__, {0, 0}})

/* Frees the problem. */
static void check(struct problem problem, const struct example *examples) {
    int failures = 0;
    for (; examples->answer != NULL; examples++) {
        struct sentence result = mark(&problem, examples->answer);
        if (strstr(result.text, examples->result) == NULL) {
            print_error("%s\n  gives: %s\n  and not: %s\n", examples->answer, result.text,
                        examples->result);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
    problem_free(&problem);
}

static struct problem with(struct problem problem, const char *options) {
    must_set(&problem, options);
    return problem;
}

TEST(each_mistake_is_named) {
    CHECK(
        must_load_builtin("romania"),
        {"Arad Sibiu Rimnicu Vilcea Fagaras Bucharest", "5 early-goal-test |"},
        {"Arad Sibiu Rimnicu Vilcea Fagaras Pitesti Timisoara Zerind Bucharest", "6 no-update |"},
        {"Arad Sibiu Fagaras Bucharest", "3 greedy |"},
        {"Arad Zerind Timisoara Sibiu Oradea Rimnicu Vilcea Lugoj Fagaras Mehadia Pitesti "
         "Craiova Drobeta",
         "2 dijkstra |"},
        {"Arad Sibiu Rimnicu Vilcea Pitesti Bucharest", "4 path-only |"},
        {"Arad Sibiu", "3 stopped-early |"}, {"", "1 stopped-early |"},
        {"Arad Sibiu Rimnicu Vilcea Fagaras", "5 stopped-early |"},
        {"Arad Sibiu Rimnicu Vilcea Fagaras", "(stopped when the goal was first seen) would stop"},
        {"Arad Sibiu Fagaras Bucharest Giurgiu", "3 null |"});
    CHECK(must_load_builtin("reopen"), {"S B C A G", "5 no-reopen |"}, {"S B C A C", "right |"});
}

TEST(feedback_gives_the_expected_node_and_the_arithmetic) {
    CHECK(must_load_builtin("romania"),
          {"Arad Zerind", "you took Zerind, which has f = g + h = 75 + 374 = 449. The next node is "
                          "Sibiu, which has the lowest f in the open set: f = g + h = 140 + 253"},
          {"Arad Pitesti", "Pitesti, which is not in the open set"},
          {"Arad Sibiu Arad", "Arad, which is already closed"},
          {"Arad, Sibiu, Rimnicu Vilcia", "look | Line 1 was not understood: \"Arad, Sibiu, Rim"},
          {"node,g\nArad,0\nSibiu,141", "through Arad, so its g is 0 + 140 = 140"});
}

TEST(ties_are_free_unless_a_rule_is_set) {
    CHECK(must_read(tie, NULL), {"S B G", "right |"}, {"S A", "right |"}, {"S B A G", "right |"},
          {"S", "any of A, B"}, {"S A G B", "4 null |"});
    CHECK(with(must_read(tie, NULL), "astar ties=name"), {"S A B G", "right |"},
          {"S B G", "2 wrong-tie |"}, {"S A", "3 wrong-tie |"});
}

TEST(rounded_roots_do_not_break_a_tie) {
    CHECK(with(must_read("S..\n...\n...\n...\n.G.\n", NULL), "astar moves=8 heuristic=euclidean"),
          {"0,0 0,1 0,2 1,1 1,2 1,3 1,4", "right |"}, {"0,0 0,1 0,2 0,3 1,4", "right |"},
          {"0,0 1,1", "2 "});
}

TEST(a_search_may_end_without_a_goal) {
    CHECK(must_read("S.#G\n", NULL), {"(0,0) (1,0)", "right |"}, {"(0,0)", "2 stopped-early |"},
          {"(0,0) (1,0) (3,0)", "the open set was empty"});
    CHECK(with(must_read("S..G\n", NULL), "astar max-steps=2"), {"0,0 1,0", "right |"},
          {"0,0 1,0 2,0", "its limit of steps"});
}

TEST(lists_are_read_as_people_type_them) {
    CHECK(must_load_builtin("romania"),
          {"arad->SIBIU => rimnicu  vilcea → Fagaras;Pitesti.", "right |"},
          {"1. Arad\n2. Sibiu\n\n3) Rimnicu Vilcea\n4: Fagaras\n// done\nPitesti\n", "right |"},
          {"[\"Arad\", \"Sibiu\", \"Rimnicu Vilcea\", \"Fagaras\", \"Pitesti\"]", "right |"},
          {"Ａｒａｄ，Sibiu、Rimnicu Vilcea　Fagaras-Pitesti", "right |"});
    CHECK(must_read("S.G\n", NULL), {"(0,0), ( 1, 0 )->(2,0)", "right |"}, {"0,0,1,0", "right |"},
          {"（0，0）（1，0）", "right |"},
          {"(0,0) (9,9)", "2 null | At step 2 you wrote \"(9,9)\""});
}

TEST(titles_labels_and_numbering_are_no_steps) {
    CHECK(must_read(tie, NULL), {"Name: Ann Lee\nAnn's answer\n# from S\nS A G", "right |"},
          {"Node order: S A G", "right |"}, {"Nodes expanded\nS A G", "right |"},
          {"Nodes\nS, A, G", "right |"}, {"node parent\nS -\nA S", "right |"},
          {"order = ['S', 'B']", "right |"}, {"Step 1: S\nStep 2: A", "right |"},
          {"展開順序：S、A", "right |"}, {"1 S\n2 A", "right |"}, {"1,S\n2,A", "right |"},
          {"1.S 2. A 3) G", "right |"}, {"* S\n• A", "right |"}, {"{S ==> A | G}", "right |"},
          {"S 7 A", "look |"}, {"X\nS A", "look |"},
          {"Order: S, X", "2 null | At step 2 you wrote \"X\""});
    CHECK(must_read("start: 1\ngoal: 4\n1 -> 3\n3 -> 4\n", NULL), {"1 3 4", "right |"},
          {"1 2 3 4", "look |"}, {"1. 1\n2. 3", "right |"}, {"Step 1: 1\nStep 2: 3", "right |"});
    CHECK(must_read("start: A\ngoal: G\nA -> A'\nA' -> G\n", NULL), {"A A' G", "right |"},
          {"[A, \"A'\", G]", "right |"});
}

TEST(headings_may_say_more_than_their_letter) {
    CHECK(must_read(tie, NULL), {"Step,Node expanded,g(x)\n1,S,0\n2,A,5", "2 wrong-value |"},
          {"Nodes,g (cost so far),Open nodes\nS,1,A\nA,1,B", "1 wrong-value |"},
          {"node,Heuristic\nS,2\nA,0", "2 wrong-value |"},
          {"node,f(n) = g(n) + h(n)\nS,2 = 0 + 2\nA,f = 1 + 1 = 2", "right |"});
    CHECK(must_read("S.G\n", NULL), {"cell g h\n(0, 0) 0 2\n(1, 0) 1 2\n", "2 wrong-value |"});
}

TEST(names_may_hold_separators_and_differ_only_in_case) {
    CHECK(must_read("start: A&B_1 <x>\ngoal: 台北\nA&B_1 <x> -> a, b\na, b -> -1\n-1 -> 台北\n",
                    NULL),
          {"A&B_1 <x> -> a, b, -1 台北", "right |"},
          {"node\nA&B_1 <x>\n\"a, b\"\n'-1\n", "right |"});
    CHECK(must_read("start: ab\ngoal: z\nab -> AB\nAB -> z\n", NULL), {"ab AB Z", "right |"},
          {"ab ab", "look |"}, {"ab\nAb", "look | Line 2 was not understood"});
    CHECK(must_read("start: node\ngoal: f\nnode -> g\ng -> h\nh -> f\n", NULL),
          {"node,g,h,f", "right |"});
}

TEST(tables_are_read_as_spreadsheets_save_them) {
    CHECK(
        must_read(tie, NULL), {"Ann's trace;;\n;;\nNode;g(n);F\nS;0;2,0\nB;1;2\n;;\n", "right |"},
        {"步驟\t節點\tf = g + h\n1\tS\t0 + 2 = 2\n2\tA\t3\n3\t\t\n", "2 wrong-value |"},
        {"node,g,h\nS,,2\nA,1,1\nG,2,0", "right |"},
        {"node,g,h\nS,,2\nA,-,1\n", "1 stopped-early | At step 1 you left a blank in the values."},
        {"node,g\nS,0\nA,one\n", "look | Line 3"}, {"node,g\nS,0\n,1\n", "look | Line 3"},
        {"node,g,g\nS,0,0\n", "look |"}, {"node,g\nS,0\nA,1,5\n", "look |"});
    CHECK(must_load_builtin("romania"),
          {"node g f\nArad 0 366\nSibiu 140 393\nRimnicu Vilcea 220 403\n", "3 null | At step 3 "
                                                                            "you gave Rimnicu"});
    CHECK(must_read("S.G\n", NULL), {"node,g\n(0,0),0\n(1,0),1\n\"(2,0)\",2\n", "right |"});
}

TEST(the_path_and_cost_under_the_steps_are_no_steps) {
    CHECK(must_read(tie, NULL), {"```\nS A G\nPath: S A G\ncost = 2\n```", "right |"},
          {"```csv\nnode,g\nS,0\nA,1\nG,2\nTotal,2\n路徑：,S,A,G\n```", "right |"},
          {"Path: S A G", "right |"}, {"Path: S B G\nOrder: S A", "right |"},
          {"S A G\nTotal cost: 2\nFinal path:\nS\nA\nG", "right |"}, {"S A G (cost 2)", "right |"},
          {"S A G\nCost of a path from S to G = 2", "right |"}, {"S A\n總成本：2", "right |"},
          {"node,g\nS,0\nA,1\nFinal path,S A G", "right |"}, {"S, X, cost: 2", "2 null |"},
          {"S Costly", "look |"}, {"S A G\nPath: S A G = 3", "You gave the cost as 3"},
          {"pop S\npop A\npop G\nS -> G", "look |"}, {"S, S-A, S-B-G", "you reached G from B"},
          {"S: A, B\nA: G", "right |"}, {"First S, then A, and finally G.", "right |"});
    CHECK(must_load_builtin("romania"),
          {"Path: Arad Sibiu Rimnicu Vilcea Pitesti Bucharest\nCost: 418", "4 path-only |"});
    CHECK(must_read("start: S\ngoal: G\nS -> Total\nTotal -> G\n", NULL),
          {"S\nTotal\nG", "right |"});
}

TEST(a_remark_is_no_result) {
#define WORK "S A G\nPath: S A G\nCost: 2\n"
    CHECK(must_read(tie, NULL), {WORK "There is no cheaper path.", "right |"},
          {WORK "This path is optimal because h does not overestimate.", "right |"},
          {WORK "The path through B is as long.", "look | Line 4"},
          {WORK "Greedy gives cost 3.", "look |"}, {"S A G\nNo other path is shorter.", "right |"},
          {"S A G\nPath: S A G (not the only one)", "look |"},
          {"S A G\nCost: 2, because 3 is too much", "look |"},
          {"S A G\nPath: S A G\nThe path costs 3.", "You gave the cost as 3"},
          {"S A G\nNo path from S to G.", "You say that there is no path"},
          {"S A G\nThe path is S G because it has the lowest f.", "path (wrong)"},
          {"The path is S A G because S B G is no better.", "look |"},
          {"S A G\nPath: S A G since G is the goal. Cost: 9", "look |"},
          {"S A G\nCost: 2\nThe path is S G with cost 2.", "path (wrong)"},
          {"S A G\nPath: S A G\nThe path S A G has cost 9.", "You gave the cost as 9"},
          {"S A G\nPath: S A G\nNote that the path S B G costs 9.", "look |"},
          {"Order: S A G\nFinally G is the goal.", "right |"},
          {"S A G\nPath: S → A → G ← my answer", "look |"}, {"S A G\nPath: G <- A <- S", "right |"},
          {"S A G\nPath: G, A, S", "look |"});
#undef WORK
    CHECK(must_read("start: S\ngoal: G\nS -> A\nG -> A\n", NULL),
          {"S A\nThere is no path from S to G.", "right |"}, {"S A\nPath: none", "right |"},
          {"S A\nPath: none (S A is a dead end)", "look |"});
}

TEST(steps_may_be_told_in_sentences_or_as_paths) {
    CHECK(must_load_builtin("reopen"), {"S B C A C (reopened) G", "right |"},
          {"Expand S\nExpand B\nExpand C\nExpand A\nRe-expand C", "right |"},
          {"First we expand S.\nThen we expand B.\nWe expand C.\nThen A.\nFinally C.", "right |"});
    CHECK(must_read(tie, NULL),
          {"Current path: S\nCurrent path: S -> B, cost so far: 1\nBest path: S A G", "right |"},
          {"Current path: S\nCurrent path: S -> A\nCurrent path: S\n", "3 null |"},
          {"Visit S with cost 0\nVisit A with cost 1\nVisit G with cost 2", "values (right)"},
          {"Visit S with cost 0\nVisit A with cost 1\nVisit B with cost 2", "3 wrong-value |"},
          {"node g\nS 0\nA 1\nResult: (['S', 'A', 'G'], 2)", "right |"},
          {"node g\nS 0\nA 1\nResult: (['S', 'A', 'G'], 3)", "You gave the cost as 3"},
          {"S A G\nPath taken: S G", "there is no such move"});
}

TEST(all_that_is_said_beside_a_step_is_marked) {
    CHECK(must_read(tie, NULL), {"step,node,g,total\n1,S,0,9\n2,A,1,9", "look |"},
          {"Expand S: A f=2, B f=9\nExpand A: G f=2", "you gave B f = 9"},
          {"Expand S\nOpen: A, B\nExpand A\nOpen: G", "at step 2 lacks B"},
          {"S A G\nNodes expanded: 2", "right |"}, {"S A G\nNodes expanded: 7", "look |"});
}

static struct problem asking(struct problem problem, const char *asks) {
    struct diagnostic error;
    assert_true(tasks_add_asks(&problem.tasks, asks, NOWHERE, &error));
    return problem;
}

TEST(what_was_asked_must_be_given) {
    CHECK(asking(must_read(tie, NULL), "order,values,cost"), {"S(2) A(2) G(2)\nCost: 2", "right |"},
          {"S A G\nCost: 2", "values (blank)"}, {"S(2) A(2) G(2)", "You did not give the cost."});
    CHECK(asking(must_read(tie, NULL), "order,open"), {"S A G", "open set (blank)"},
          {"node,open\nS,A B\nA,B G\nG,", "right |"},
          {"node,open\nS,A B\nA,\nG,", "2 stopped-early |"});
    CHECK(asking(with(must_read(tie, NULL), "dfs"), "path,cost"),
          {"Path: S B G\nCost: 2", "right |"}, {"S -> A -> G (2)", "right |"},
          {"Path: S B G\nCost: 3", "You gave the cost as 3"},
          {"Cost: 2", "You did not give the path."});
    CHECK(asking(must_read("S.#G\n", NULL), "order,path,cost"), {"(0,0) (1,0)", "right |"},
          {"\"step\",\"node\"\n\"1\",\"0,0\"\n\"2\",\"1,0\"\nPath: none\nCost:", "right |"},
          {"\"step\",\"node\"\n\"1\",\"0,0\"\n\"2\",\"1,0\"\n路徑： 無\n成本： 無", "right |"});
}

TEST(a_goal_may_stand_in_the_last_closed_set) {
    CHECK(must_read(tie, NULL), {"node,closed\nS,S\nA,S A\nG,S A G", "right |"},
          {"node,closed\nS,S\nA,S A G", "has G, which is not in it"},
          {"Open: S, expand S\nOpen: A B, expand A", "right |"});
}

TEST(every_choice_that_the_rules_leave_open_is_right) {
    static const char twins[] = "start: S\ngoal: G\nS -> A\nS -> B\nA -> C\nB -> C\nC -> G\n";
    CHECK(with(must_read(twins, NULL), "dijkstra repeats=skip-closed"),
          {"S A B C G\nPath: S A C G", "right |"}, {"S A B C G\nPath: S B C G", "right |"});
    CHECK(with(must_read(twins, NULL), "dijkstra"), {"S, A, B, C via B, G", "right |"},
          {"S, A, B, C via S, G", "you reached C from S"});
    CHECK(
        with(must_read("start: S\ngoal: G\nS -> A\nS -> B\nA -> C\nB -> D\nD -> G\n", NULL), "bfs"),
        {"S B A D C G", "right |"}, {"S A B D C G", "A queue takes all the children"});
}

/* Each of a file's answers is under a line such as "=== romania astar weight=2". */
static void check_samples(const char *name, enum verdict verdict) {
    char path[100];
    struct source source;
    struct diagnostic error;
    size_t count = 0;
    snprintf(path, sizeof path, "tests/answers/%s", name);
    assert_true(source_read(path, NULL, &source, &error));
    for (char *head = strstr(source.text, "\n==="), *next = NULL; head != NULL;
         head = next, count++) {
        char *answer = strchr(head + 1, '\n') + 1;
        char map[100] = "six.graph";
        char options[100] = "astar";
        next = strstr(answer, "\n===");
        answer[-1] = '\0';
        if (next != NULL) {
            *next = '\0';
        }
        sscanf(head + 1, "=== %99s %99[^\n]", map, options);
        struct problem problem;
        assert_true(problem_load(strchr(map, '.') != NULL ? "tests/answers/six.graph" : map,
                                 &(struct load_options){0}, &problem, &error));
        must_set(&problem, options);
        struct sentence result = mark(&problem, answer);
        bool is_look = strncmp(result.text, "look |", 6) == 0;
        bool is_right = strncmp(result.text, "right |", 7) == 0;
        if (is_look != (verdict == VERDICT_NEEDS_A_LOOK) ||
            is_right != (verdict == VERDICT_CORRECT) || strstr(result.text, " |") == NULL) {
            fail_msg("%s\n  gives: %s", answer, result.text);
        }
        problem_free(&problem);
    }
    assert_true(count > 20);
    source_free(&source);
}

TEST(answers_in_many_styles_get_their_verdicts) {
    check_samples("right.txt", VERDICT_CORRECT);
    check_samples("wrong.txt", VERDICT_WRONG);
    check_samples("doubtful.txt", VERDICT_NEEDS_A_LOOK);
}

TEST(a_value_is_right_if_it_rounds_to_what_was_written) {
    CHECK(
        with(must_read("S.\n.G\n", NULL), "astar moves=8"), {"node;h\n0,0;1.41", "right |"},
        {"node;h\n0,0;1", "right |"}, {"node;h\n0,0;1,414", "right |"},
        {"node;h\n0,0;1.41421356", "right |"}, {"node;h\n0,0;1.41E+00", "right |"},
        {"node;h\n0,0;1.40", "1 wrong-value |"}, {"node;h\n0,0;1.42", "1 wrong-value |"},
        {"node;h\n0,0;1.0", "1 wrong-value | At step 1 you gave (0,0) h = 1.0, but its h is 1.41."},
        {"node;h\n0,0;-1", "1 wrong-value |"});
    CHECK(must_read("start: A\ngoal: B\nA -> B: 1200\n", NULL),
          {"node,g\nA,0\nB,\"1,200\"", "right |"}, {"node,g\nA,0\nB,1.2", "2 wrong-value |"});
}

/* Small costs, and an h that is anything, make ties, updates and reopenings common. */
static struct problem random_problem(struct random *random) {
    static const char *const algorithms[] = {"astar",    "astar",  "astar",
                                             "dijkstra", "greedy", "bfs"};
    struct buffer text = {0};
    buffer_format(&text, "algorithm: %s\n", algorithms[random_between(random, 0, 5)]);
    buffer_format(&text, "ties: %s\n",
                  option_word(OPTION_TIES, (unsigned)random_between(random, 0, 4)));
    buffer_format(&text, "weight: %d\nstart: n0\ngoal: n7\n", random_between(random, 1, 2));
    for (int node = 0; node < 8; node++) {
        buffer_format(&text, "n%d: h=%d\n", node, random_between(random, 0, 6));
    }
    for (int edge = 0; edge < 18; edge++) {
        buffer_format(&text, "n%d ", random_between(random, 0, 7));
        buffer_format(&text, "-> n%d: ", random_between(random, 0, 7));
        buffer_format(&text, "%d\n", random_between(random, 0, 5));
    }
    struct problem problem = must_read(buffer_text(&text), NULL);
    ARRAY_FREE(&text);
    return problem;
}

static struct answer answer_from_library(const astar_map *map, const struct setup *setup) {
    struct diagnostic error;
    astar_search *search = setup_start_search(setup, map, &error);
    struct answer answer = {0};
    for (struct astar_event event; astar_next_event(search, &event); astar_step(search)) {
        struct astar_info info = astar_inspect(search, event.node);
        struct mention step = {.node = event.node};
        const astar_cost values[] = {info.g, info.h, info.f};
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            step.values[i] = (struct written_value){values[i], 6, .is_given = true};
        }
        ARRAY_PUSH(&answer.steps, step);
    }
    astar_search_free(search);
    return answer;
}

static void check_replay(const struct problem *problem, enum mistake mistake,
                         struct random *random) {
    struct setup setup = problem->setup;
    struct diagnostic error;
    setup.options = mistake_options(mistake, setup.options);
    astar_search *search = setup_start_search(&setup, problem->map, &error);
    struct rules rules = {problem->map, astar_options_in_force(problem->map, setup.options), search,
                          .stops_at_fault = true};
    struct answer answer = answer_from_library(problem->map, &setup);
    struct replay replay = replay_answer(&rules, &answer, (struct habits){0});
    assert_int_equal(replay_first_fault(&replay)->kind, FAULT_NONE);

    size_t spoiled = (size_t)random_between(random, 0, (int)answer.steps.count - 1);
    astar_node right = answer.steps.items[spoiled].node;
    answer.steps.items[spoiled].node = (right + (astar_node)random_between(random, 1, 7)) % 8;
    replay = replay_answer(&rules, &answer, (struct habits){0});
    const struct fault *fault = &replay.marks[ASPECT_ORDER].first;
    /* A node that comes up again where a stale entry would is passed over. */
    if (replay.stale_steps == 0) {
        assert_int_equal(fault->step, spoiled + 1);
        assert_int_equal(fault->expected_count, 1);
        assert_int_equal(fault->expected[0].node, right);
    }
    answer_free(&answer);
    astar_search_free(search);
}

TEST(the_replay_accepts_the_librarys_trace_and_no_other) {
    struct random random = {7};
    for (int i = 0; i < 1000; i++) {
        struct problem problem = random_problem(&random);
        check_replay(&problem, MISTAKE_NONE, &random);
        for (enum mistake mistake = MISTAKE_EARLY_GOAL_TEST; mistake <= MISTAKE_GREEDY; mistake++) {
            check_replay(&problem, mistake, &random);
        }
        problem_free(&problem);
    }
}

TEST(a_trace_by_any_tie_rule_is_right_when_none_is_set) {
    struct random random = {8};
    for (int i = 0; i < 1000; i++) {
        struct problem problem = random_problem(&random);
        struct answer answer = answer_from_library(problem.map, &problem.setup);
        problem.setup.options.ties = ASTAR_TIES_LOW_H;
        problem.setup.given[OPTION_TIES] = false;
        struct grader grader;
        struct diagnostic error;
        assert_true(grader_open(&grader, problem.map, &problem.setup, &error));
        struct grade grade = grader_mark_answer(&grader, answer);
        assert_true(grade_is_correct(&grade));
        grade_free(&grade);
        grader_close(&grader);
        problem_free(&problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(feedback_gives_the_expected_node_and_the_arithmetic),
        cmocka_unit_test(ties_are_free_unless_a_rule_is_set),
        cmocka_unit_test(rounded_roots_do_not_break_a_tie),
        cmocka_unit_test(a_search_may_end_without_a_goal),
        cmocka_unit_test(lists_are_read_as_people_type_them),
        cmocka_unit_test(titles_labels_and_numbering_are_no_steps),
        cmocka_unit_test(headings_may_say_more_than_their_letter),
        cmocka_unit_test(names_may_hold_separators_and_differ_only_in_case),
        cmocka_unit_test(tables_are_read_as_spreadsheets_save_them),
        cmocka_unit_test(the_path_and_cost_under_the_steps_are_no_steps),
        cmocka_unit_test(a_remark_is_no_result),
        cmocka_unit_test(steps_may_be_told_in_sentences_or_as_paths),
        cmocka_unit_test(all_that_is_said_beside_a_step_is_marked),
        cmocka_unit_test(what_was_asked_must_be_given),
        cmocka_unit_test(a_goal_may_stand_in_the_last_closed_set),
        cmocka_unit_test(every_choice_that_the_rules_leave_open_is_right),
        cmocka_unit_test(answers_in_many_styles_get_their_verdicts),
        cmocka_unit_test(a_value_is_right_if_it_rounds_to_what_was_written),
        cmocka_unit_test(the_replay_accepts_the_librarys_trace_and_no_other),
        cmocka_unit_test(a_trace_by_any_tie_rule_is_right_when_none_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
