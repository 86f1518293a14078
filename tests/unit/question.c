/* Questions: their prompts, their answers, and the reasons given for wrong ones. */
#include "../support/unit.h"

#include "teach/question.h"

#include <string.h>

struct quiz {
    struct problem problem;
    struct run *run;
    struct snapshot now;
    struct question question;
};

/* `map` is a built-in name, or a map's text. `node` is NULL to ask for the next node. */
static struct quiz quiz_of(const char *map, const char *run, size_t step, enum question_kind kind,
                           const char *node) {
    struct quiz quiz = {.problem =
                            strchr(map, '\n') ? must_read(map, NULL) : must_load_builtin(map)};
    must_set(&quiz.problem, run);
    struct diagnostic error;
    quiz.run = run_new(quiz.problem.map, &quiz.problem.setup, &error);
    run_record(quiz.run, SIZE_MAX);
    quiz.now = snapshot_of_step(quiz.run, step);
    quiz.question.kind = kind;
    quiz.question.node = node != NULL ? must_find(&quiz.problem, node) : ASTAR_NO_NODE;
    return quiz;
}

static void quiz_free(struct quiz *quiz) {
    run_free(quiz->run);
    problem_free(&quiz->problem);
}

static void expect(const struct quiz *quiz, const char *given, enum answer_mark mark,
                   const char *reason) {
    struct response answer = {.text = given};
    if (quiz->question.kind == QUESTION_NEXT) {
        answer.node = must_find(&quiz->problem, given);
    }
    struct judgment judgment = question_judge(LANGUAGE_EN, &quiz->question, quiz->now, answer);
    assert_contains(judgment.reason.text, reason);
    assert_int_equal(judgment.mark, mark);
}

static void expect_prompt(const struct quiz *quiz, const char *prompt) {
    assert_string_equal(question_prompt(LANGUAGE_EN, &quiz->question, quiz->now).text, prompt);
}

TEST(each_wrong_node_gets_its_own_reason) {
    struct quiz quiz = quiz_of("romania", "astar", 4, QUESTION_NEXT, NULL);
    expect(&quiz, "Pitesti", ANSWER_RIGHT, "g + h = 317 + 100 = 417");
    expect(&quiz, "Bucharest", ANSWER_WRONG,
           "has the lowest: g + h = 317 + 100 = 417. A goal waits its turn");
    expect(&quiz, "Zerind", ANSWER_WRONG, "Dijkstra's rule");
    expect(&quiz, "Sibiu", ANSWER_WRONG, "closed already");
    expect(&quiz, "Iasi", ANSWER_WRONG, "not been seen");
    quiz.now = snapshot_of_step(quiz.run, 2);
    expect(&quiz, "Fagaras", ANSWER_WRONG, "greedy's rule");
    struct response nothing = {.node = ASTAR_NO_NODE};
    assert_int_equal(question_judge(LANGUAGE_EN, &quiz.question, quiz.now, nothing).mark,
                     ANSWER_UNREADABLE);
    quiz_free(&quiz);
}

TEST(a_hint_helps_and_does_not_give_the_answer) {
    static const struct {
        const char *map;
        const char *run;
        size_t step;
        enum question_kind kind;
        const char *node;
        const char *given;
        const char *hint;
    } cases[] = {
        {"romania", "astar", 4, QUESTION_NEXT, NULL, "Bucharest", "less. A goal waits its turn"},
        {"romania", "astar", 4, QUESTION_NEXT, NULL, "Sibiu", "closed already"},
        {"romania", "dijkstra", 1, QUESTION_NEXT, NULL, "Sibiu", "Sibiu has g = 140, and another"},
        {"romania", "greedy", 1, QUESTION_NEXT, NULL, "Zerind", "Zerind has h = 374, and another"},
        {"romania", "bfs", 2, QUESTION_NEXT, NULL, "Fagaras", "in the queue longer"},
        {"romania", "dfs", 2, QUESTION_NEXT, NULL, "Zerind", "deeper than Zerind"},
        {"romania", "dfs neighbors=name", 1, QUESTION_NEXT, NULL, "Zerind", "is tried first"},
        {"romania", "hill-climbing", 1, QUESTION_NEXT, NULL, "Zerind", "has a lower h"},
        {"romania", "beam", 2, QUESTION_NEXT, NULL, "Fagaras", "level above Fagaras"},
        {"romania", "astar", 2, QUESTION_G, "Fagaras", "99", "leaves out the parent's g"},
        {"romania", "astar", 2, QUESTION_F, "Fagaras", "7", "Here f = g + h. g is the parent's"},
        {"romania", "astar", 2, QUESTION_H, "Fagaras", "7", "Work back from f = g + h"},
        {"open-field", "astar", 1, QUESTION_H, "1,0", "7", "Count the columns and the rows"},
        {"nilsson", "astar", 0, QUESTION_H, "283/164/7_5", "9", "leave out the blank"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct quiz quiz =
            quiz_of(cases[i].map, cases[i].run, cases[i].step, cases[i].kind, cases[i].node);
        struct response answer = {.text = cases[i].given};
        answer.node = cases[i].node == NULL ? must_find(&quiz.problem, cases[i].given) : 0;
        struct judgment judgment = question_judge(LANGUAGE_EN, &quiz.question, quiz.now, answer);
        assert_int_equal(judgment.mark, ANSWER_WRONG);
        assert_contains(judgment.hint.text, cases[i].hint);
        assert_null(strstr(judgment.hint.text,
                           question_key(LANGUAGE_EN, &quiz.question, quiz.now).text.text));
        quiz_free(&quiz);
    }
}

TEST(a_tie_is_told_apart_and_names_the_rule_that_decided) {
    static const char *const cases[][3] = {
        {"astar", "0,1", "2,0 goes first for its lower h: 16 against 17"},
        {"astar", "1,1", "2,0 goes first because it was added first"},
        {"astar ties=high-h", "1,1", "0,1 goes first for its higher h"},
        {"astar ties=lifo", "1,0", "0,2 goes first because it was added later"},
        {"astar ties=name", "1,0", "0,2 goes first, by x and then by y"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct quiz quiz = quiz_of("open-field", cases[i][0], 2, QUESTION_NEXT, NULL);
        expect(&quiz, cases[i][1], ANSWER_TIED, cases[i][2]);
        quiz_free(&quiz);
    }
}

TEST(a_queue_and_a_stack_are_explained_in_their_own_terms) {
    struct quiz quiz = quiz_of("romania", "bfs", 2, QUESTION_NEXT, NULL);
    expect(&quiz, "Oradea", ANSWER_WRONG, "joined the queue before Oradea");
    quiz_free(&quiz);
    quiz = quiz_of("romania", "dfs neighbors=name", 1, QUESTION_NEXT, NULL);
    expect(&quiz, "Zerind", ANSWER_WRONG, "Sibiu is the earlier of the two children");
    quiz_free(&quiz);
}

TEST(slips_in_a_value_are_named) {
    struct quiz quiz = quiz_of("romania", "astar", 2, QUESTION_F, "Fagaras");
    expect_prompt(&quiz, "Fagaras was reached from Sibiu (g = 140) by a move that costs 99. "
                         "Its h is 176. What is the f of Fagaras?");
    expect(&quiz, " 415.0 ", ANSWER_RIGHT, "140 + 99 = 239. f = g + h = 239 + 176 = 415.");
    expect(&quiz, "176", ANSWER_WRONG, "h alone");
    expect(&quiz, "239", ANSWER_WRONG, "g alone");
    expect(&quiz, "275", ANSWER_WRONG, "leaves out the parent's g");
    expect(&quiz, "316", ANSWER_WRONG, "leaves out the cost of the last move");
    expect(&quiz, "415.001", ANSWER_WRONG, "= 415.");
    expect(&quiz, "", ANSWER_UNREADABLE, "Type a number");
    quiz.question.kind = QUESTION_G;
    expect(&quiz, "415", ANSWER_WRONG, "415 is its f");
    quiz.question.kind = QUESTION_H;
    expect_prompt(&quiz,
                  "Fagaras has g = 239 and f = 415, where f = g + h. What is the h of Fagaras?");
    quiz_free(&quiz);
    quiz = quiz_of("romania", "astar weight=2", 1, QUESTION_F, "Sibiu");
    expect(&quiz, "393", ANSWER_WRONG, "leaves out the weight");
    quiz_free(&quiz);
}

TEST(working_from_rounded_numbers_is_right) {
    struct quiz quiz = quiz_of("open-field", "astar moves=8", 2, QUESTION_G, "2,2");
    expect(&quiz, "2.82", ANSWER_RIGHT, "2.83");
    expect(&quiz, "2.828428", ANSWER_RIGHT, "2.83");
    expect(&quiz, "2.8", ANSWER_WRONG, "2.83");
    quiz.question.kind = QUESTION_H;
    expect(&quiz, "9.87", ANSWER_RIGHT, "7*1.414214 + 0*1 = 9.9");
    expect(&quiz, "14", ANSWER_WRONG, "Manhattan");
    quiz_free(&quiz);
}

TEST(a_reopened_parent_is_quoted_as_it_was_when_it_made_its_offer) {
    struct quiz quiz = quiz_of("reopen", "astar", 4, QUESTION_G, "G");
    expect(&quiz, "6", ANSWER_RIGHT, "3 + 3 = 6");
    quiz_free(&quiz);
}

TEST(a_question_with_no_answer_is_refused) {
    struct diagnostic error;
    struct quiz quiz = quiz_of("romania", "dijkstra", 1, QUESTION_G, "Iasi");
    assert_false(question_is_askable(&quiz.question, quiz.now, NOWHERE, &error));
    assert_int_equal(error.message, MSG_QUESTION_NOT_SEEN);
    quiz.question.kind = QUESTION_H;
    assert_false(question_is_askable(&quiz.question, quiz.now, NOWHERE, &error));
    assert_int_equal(error.message, MSG_QUESTION_NO_H);
    quiz.question.kind = QUESTION_NEXT;
    assert_false(
        question_is_askable(&quiz.question, snapshot_of_step(quiz.run, 99), NOWHERE, &error));
    quiz_free(&quiz);
}

TEST(a_choice_is_right_only_if_it_is_exactly_those_that_apply) {
    const struct choice choices[] = {{"a", "", false}, {"b", "", true}, {"c", "", true}};
    for (size_t count = 2; count <= 3; count++) {
        struct question question = {QUESTION_CHOICE, ASTAR_NO_NODE, "Well?", choices, count};
        assert_int_equal(question_wants_several(&question), count == 3);
        for (uint64_t chosen = 1; chosen < 1U << count; chosen++) {
            struct judgment judgment = question_judge(LANGUAGE_EN, &question, (struct snapshot){0},
                                                      (struct response){.choices = chosen});
            assert_int_equal(judgment.mark == ANSWER_RIGHT, chosen == (count == 2 ? 2 : 6));
        }
    }
}

/* Returns how many of the questions asked for a number. */
static size_t predict_to_the_end(struct quiz *quiz) {
    size_t values = 0;
    size_t step = 0;
    for (; question_for_prediction(quiz->now, &quiz->question);
         quiz->now = snapshot_of_step(quiz->run, ++step)) {
        struct diagnostic error;
        assert_true(question_is_askable(&quiz->question, quiz->now, NOWHERE, &error));
        assert_null(strchr(question_prompt(LANGUAGE_ZH_TW, &quiz->question, quiz->now).text, '{'));
        struct answer_key key = question_key(LANGUAGE_EN, &quiz->question, quiz->now);
        assert_true(key.reason.text[0] != '\0' && strchr(key.reason.text, '{') == NULL);
        expect(quiz, key.text.text, ANSWER_RIGHT, key.reason.text);
        values += question_wants_number(&quiz->question);
        if (quiz->question.kind == QUESTION_NEXT) {
            assert_int_equal(key.node, run_taken_at(quiz->run, step + 1));
        }
    }
    assert_int_equal(step, run_recorded_steps(quiz->run));
    return values;
}

TEST(predict_mode_asks_at_every_step_and_accepts_its_own_answers) {
    static const char *const cases[][2] = {
        {"romania", "astar"},
        {"romania", "greedy"},
        {"romania", "bfs"},
        {"romania", "astar weight=0"},
        {"trap", "dijkstra moves=8"},
        {"trap", "greedy heuristic=chebyshev"},
        {"trap", "astar moves=8 weight=5"},
        {"trap", "astar heuristic=landmarks"},
        {"trap", "astar moves=8 heuristic=euclidean step-costs=10,14"},
        {"trap", "astar moves=8 step-costs=0.001,0.0014 goal-test=generate"},
        {"S...#G\n....#.\n", "astar"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct quiz quiz = quiz_of(cases[i][0], cases[i][1], 0, QUESTION_NONE, NULL);
        assert_in_range(predict_to_the_end(&quiz), 1, run_recorded_steps(quiz.run) / 2);
        quiz_free(&quiz);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wrong_node_gets_its_own_reason),
        cmocka_unit_test(a_hint_helps_and_does_not_give_the_answer),
        cmocka_unit_test(a_tie_is_told_apart_and_names_the_rule_that_decided),
        cmocka_unit_test(a_queue_and_a_stack_are_explained_in_their_own_terms),
        cmocka_unit_test(slips_in_a_value_are_named),
        cmocka_unit_test(working_from_rounded_numbers_is_right),
        cmocka_unit_test(a_reopened_parent_is_quoted_as_it_was_when_it_made_its_offer),
        cmocka_unit_test(a_question_with_no_answer_is_refused),
        cmocka_unit_test(a_choice_is_right_only_if_it_is_exactly_those_that_apply),
        cmocka_unit_test(predict_mode_asks_at_every_step_and_accepts_its_own_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
