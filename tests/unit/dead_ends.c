/* An infinite h marks a dead end, and everything that teaches treats it as a value. */
#include "../support/unit.h"

#include "exercises/marking/exam.h"
#include "teach/audit.h"
#include "teach/explain.h"
#include "teach/question.h"

/* Only D leads nowhere. */
static struct problem with_infinite_h(const char *node) {
    struct problem problem = must_read("start: S\ngoal: G\nS -> A: 1\nS -> D: 1\nA -> G: 3\n"
                                       "S: h=4\nA: h=3\nD: h=9\nG: h=0\n",
                                       NULL);
    assert_int_equal(astar_graph_set_h(problem.map, must_find(&problem, node), ASTAR_INFINITY),
                     ASTAR_OK);
    return problem;
}

static void check_audit(const char *node, const char *verdict, const char *finding) {
    struct problem problem = with_infinite_h(node);
    struct audit audit;
    struct diagnostic error;
    assert_true(audit_run(problem.map, &problem.setup, &audit, &error));
    assert_string_equal(audit_verdict(LANGUAGE_EN, &audit), verdict);
    assert_string_equal(audit_describe_node(LANGUAGE_EN, &audit, must_find(&problem, node)).text,
                        finding);
    assert_true(audit_at_weight(&audit, 0).consistent);
    assert_int_equal(audit_at_weight(&audit, 1).admissible, audit.admissible);
    audit_free(&audit);
    problem_free(&problem);
}

TEST(it_overestimates_only_where_a_goal_can_be_reached) {
    check_audit("D", "h consistent", "");
    check_audit("A", "h overestimates", "A has h = inf, but its true remaining cost is only 3.");
}

TEST(it_is_explained_and_not_asked_for) {
    struct problem problem = with_infinite_h("D");
    struct diagnostic error;
    struct run *run = run_new(problem.map, &problem.setup, &error);
    run_record(run, SIZE_MAX);
    struct snapshot now = snapshot_of_step(run, 1);
    struct question question = {.kind = QUESTION_F, .node = must_find(&problem, "D")};
    struct astar_info info = snapshot_inspect(now, question.node);
    assert_string_equal(explain_f(&problem.setup.options,
                                  (struct astar_values){.g = info.g, .h = info.h, .f = info.f}, 2)
                            .text,
                        "1 + inf = inf");
    assert_false(question_is_askable(&question, now, NOWHERE, &error));
    assert_int_equal(error.message, MSG_QUESTION_DEAD_END);
    question.kind = QUESTION_G;
    assert_true(question_is_askable(&question, now, NOWHERE, &error));
    run_free(run);
    problem_free(&problem);
}

static bool is_marked_right(const char *table) {
    struct problem problem = with_infinite_h("S");
    struct source source = {"answer", (char *)table, 1};
    struct paper paper;
    struct exam exam;
    struct diagnostic error;
    assert_true(exam_open(&exam, &problem, &error));
    assert_true(exam_mark(&exam, &source, &paper, &error));
    bool is_right = paper.verdict == VERDICT_CORRECT;
    paper_free(&paper);
    exam_close(&exam);
    problem_free(&problem);
    return is_right;
}

TEST(a_student_may_write_it) {
    assert_true(is_marked_right("node,h,f\nS,inf,∞\nA,3,4\nG,0,4\n"));
    assert_false(is_marked_right("node,h,f\nS,4,4\nA,3,4\nG,0,4\n"));
    assert_false(is_marked_right("node,h,f\nS,inf,inf\nA,inf,4\nG,0,4\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_overestimates_only_where_a_goal_can_be_reached),
        cmocka_unit_test(it_is_explained_and_not_asked_for),
        cmocka_unit_test(a_student_may_write_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
