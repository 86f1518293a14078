#include "exercises/programs/tester.h"

#include "base/clock.h"
#include "exercises/programs/shrink.h"

#include <math.h>
#include <string.h>

enum {
    SHRINKING_SECONDS = 30, /* after which the smallest map so far will do */
    PYTHON_SHRINKING_SECONDS = 2,
    MOST_PYTHON_HANGS = 12 /* which cost little, and the other problems may name the mistake */
};

/* Takes over the problem. Returns 0, or the errno value for which the program did not start. */
static int run_trial(const struct tester *tester, struct problem problem, double timeout,
                     struct trial *trial) {
    struct buffer input = {0};
    struct process process;
    struct manner manner = {0};
    int failure = 0;
    protocol_write_problem(&problem, &input);
    if (tester->hookup != NULL) {
        process = python_run(&tester->hookup->python, buffer_text(&input), timeout);
        manner = tester->hookup->manner;
    } else {
        failure = process_run(tester->command, buffer_text(&input), timeout, &process);
    }
    *trial = trial_judge(problem, process, manner);
    ARRAY_FREE(&input);
    return failure;
}

static void tell(const struct tester *tester, enum message message, size_t number, size_t total) {
    if (tester->tell != NULL) {
        tester->tell(tester->context, message, number, total);
    }
}

/* Once one map has hung, many may. A run that takes far longer than any that ended will not end. */
static double patience_of(const struct tester *tester, const struct trials *trials) {
    double slowest = 0;
    for (size_t i = 0; i < trials->count; i++) {
        if (trials->items[i].finding != FINDING_TIMEOUT) {
            slowest = fmax(slowest, trials->items[i].process.seconds);
        }
    }
    /* A command needs time to start. Python has started, and its time is the processor's. */
    double patience = tester->hookup != NULL ? 0.03 + slowest : 1 + 5 * slowest;
    return slowest > 0 ? fmin(tester->timeout, patience) : tester->timeout;
}

static int run_suite(const struct tester *tester, struct test_result *result) {
    struct suite suite = suite_make(&tester->assignment);
    result->planned = suite.count;
    int failure = 0;
    size_t hangs = 0;
    for (size_t i = 0; i < suite.count && failure == 0 &&
                       hangs < (tester->hookup != NULL ? MOST_PYTHON_HANGS : 1);
         i++) {
        struct trial trial;
        tell(tester, MSG_TEST_PROGRESS, i + 1, suite.count);
        failure =
            run_trial(tester, suite.items[i],
                      hangs > 0 ? patience_of(tester, &result->trials) : tester->timeout, &trial);
        suite.items[i] = problem_empty();
        ARRAY_PUSH(&result->trials, trial);
        result->failed += trial.finding != FINDING_NONE;
        hangs += trial.finding == FINDING_TIMEOUT;
    }
    suite_free(&suite);
    return failure;
}

/* ---- A Python file's own example ---- */

static bool has_consistent_h(const astar_map *map) {
    for (size_t i = 0; !astar_map_is_grid(map) && i < astar_graph_edge_count(map); i++) {
        struct astar_edge edge = astar_graph_edge(map, i);
        if (astar_graph_h(map, edge.from) - edge.cost > astar_graph_h(map, edge.to)) {
            return false;
        }
    }
    return true;
}

/* A table of h is often the assignment's, so a flaw in it is not held against the program.
 * False for an example with such a flaw. */
static bool run_example(const struct tester *tester, struct test_result *result) {
    struct problem *example = &tester->hookup->example;
    bool is_fair = has_consistent_h(example->map);
    example->setup.options.algorithm = tester->assignment.algorithm;
    example->setup.options.heuristic = is_fair ? ASTAR_H_DEFAULT : ASTAR_H_ZERO;
    result->example = hookup_run_example(tester->hookup, tester->timeout);
    result->own = &result->example;
    return is_fair;
}

static bool is_named(const struct test_result *result, enum mistake mistake) {
    for (size_t i = 0; i < result->diagnoses.count; i++) {
        struct diagnosis diagnosis = result->diagnoses.items[i];
        if (diagnosis.mistake == mistake || diagnosis.bug == BUG_NO_PRIORITY) {
            return true;
        }
    }
    return false;
}

/* Numbers that change nothing may not have reached the search, unless a mistake accounts for it. */
static bool check_sure(const struct tester *tester, const struct test_result *result,
                       struct diagnostic *error) {
    struct hookup *hookup = tester->hookup;
    enum astar_algorithm algorithm = tester->assignment.algorithm;
    bool is_h_lost = astar_uses_h(algorithm) && !is_named(result, MISTAKE_DIJKSTRA) &&
                     (hookup->manner.h == USAGE_UNSEEN ||
                      (hookup->manner.h == USAGE_IGNORED && result->failed == 0));
    bool are_costs_lost = path_promise_of(algorithm) == PROMISE_CHEAPEST && result->failed > 0 &&
                          hookup->manner.costs == USAGE_UNSEEN && !is_named(result, MISTAKE_GREEDY);
    const struct diagnoses *all = &result->diagnoses;
    bool is_unexplained = all->count == 1 && diagnosis_word(all->items[0]) == NULL;
    hookup->python.needs_glue =
        is_h_lost || are_costs_lost || (hookup->manner.hides_h && is_unexplained);
    struct place place = {hookup->python.path, 0};
    if (hookup->python.helper.keeper == 0) {
        return FAIL(error, place, MSG_PYTHON_LOST, NO_FILLS);
    }
    if (hookup->manner.overestimates && astar_uses_h(algorithm) && result->failed == 0) {
        return FAIL(error, place, MSG_PYTHON_HARMLESS_H, NO_FILLS);
    }
    return !hookup->python.needs_glue ||
           FAIL(error, place, MSG_PYTHON_UNREACHED,
                {"detail", python_fact(&hookup->python, "call").text});
}

/* ---- Shrinking ---- */

static const struct trial *smallest_failure(const struct test_result *result) {
    const struct trial *smallest = NULL;
    for (size_t i = 0; i < result->trials.count; i++) {
        const struct trial *trial = &result->trials.items[i];
        if ((smallest == NULL ||
             shrink_cut_count(&trial->problem) < shrink_cut_count(&smallest->problem)) &&
            diagnosis_shows_in(result->diagnoses.items[0], trial)) {
            smallest = trial;
        }
    }
    return smallest;
}

/* Keeps the cut if the program still fails in the same way. */
static bool try_cut(const struct tester *tester, size_t cut, struct test_result *result) {
    struct problem smaller;
    struct trial trial;
    if (!shrink_cut(&result->smallest->problem, cut, &smaller)) {
        return false;
    }
    if (run_trial(tester, smaller, patience_of(tester, &result->trials), &trial) != 0 ||
        !diagnosis_shows_in(result->diagnoses.items[0], &trial)) {
        trial_free(&trial);
        return false;
    }
    ARRAY_PUSH(&result->shrunk, trial);
    result->smallest = &result->shrunk.items[result->shrunk.count - 1];
    return true;
}

/* Goes round and round the cuts, until a whole round has kept none. */
static void shrink(const struct tester *tester, struct test_result *result) {
    double deadline =
        clock_now() + (tester->hookup != NULL ? PYTHON_SHRINKING_SECONDS : SHRINKING_SECONDS);
    size_t count = shrink_cut_count(&result->smallest->problem);
    for (size_t cut = 0, misses = 0, tries = 1; misses < count && clock_now() < deadline; tries++) {
        tell(tester, MSG_TEST_SHRINKING, tries, 0);
        bool is_kept = try_cut(tester, cut, result);
        count = shrink_cut_count(&result->smallest->problem);
        misses = is_kept ? 0 : misses + 1;
        cut = cut + !is_kept < count ? cut + !is_kept : 0;
    }
}

bool tester_run(const struct tester *tester, struct test_result *result, struct diagnostic *error) {
    *result = (struct test_result){0};
    bool is_fair = tester->hookup != NULL && run_example(tester, result);
    int failure = run_suite(tester, result);
    if (failure != 0) {
        return FAIL(error, NOWHERE, MSG_TEST_CANNOT_START, {"command", tester->command[0]},
                    {"reason", strerror(failure)});
    }
    if (is_fair && result->failed == 0 && result->example.finding != FINDING_NONE) {
        ARRAY_PUSH(&result->trials, result->example);
        result->example = (struct trial){0};
        result->own = &result->trials.items[result->trials.count - 1];
        result->failed++;
        result->planned++;
    }
    result->diagnoses = diagnoses_find(&result->trials);
    if (tester->hookup != NULL && !check_sure(tester, result, error)) {
        return false;
    }
    result->smallest = result->diagnoses.count > 0 ? smallest_failure(result) : NULL;
    if (result->smallest != NULL && result->smallest != result->own) {
        shrink(tester, result);
    }
    return true;
}

static void trials_free(struct trials *trials) {
    for (size_t i = 0; i < trials->count; i++) {
        trial_free(&trials->items[i]);
    }
    ARRAY_FREE(trials);
}

void test_result_free(struct test_result *result) {
    trials_free(&result->trials);
    trials_free(&result->shrunk);
    trial_free(&result->example);
    ARRAY_FREE(&result->diagnoses);
}
