#include "exercises/programs/tester.h"

#include "base/clock.h"
#include "exercises/programs/shrink.h"
#include "text/number.h"

#include <math.h>
#include <string.h>

enum {
    SHRINKING_SECONDS = 30 /* after which the smallest map so far will do */
};

/* Takes over the problem. Returns 0, or the errno value for which the program did not start. */
static int run_trial(const struct tester *tester, struct problem problem, double timeout,
                     struct trial *trial) {
    struct buffer input = {0};
    struct process process;
    protocol_write_problem(&problem, &input);
    int failure = process_run(tester->command, buffer_text(&input), timeout, &process);
    *trial = trial_judge(problem, process);
    ARRAY_FREE(&input);
    return failure;
}

static void tell(const struct tester *tester, enum message message, size_t number, size_t total) {
    struct diagnostic progress;
    (void)FAIL(&progress, NOWHERE, message, {"number", number_count(number).text},
               {"total", number_count(total).text});
    if (tester->tell != NULL) {
        tester->tell(tester->context, &progress);
    }
}

static int run_suite(const struct tester *tester, struct test_result *result) {
    struct suite suite = suite_make(&tester->assignment);
    result->planned = suite.count;
    int failure = 0;
    bool has_hung = false;
    for (size_t i = 0; i < suite.count && failure == 0 && !has_hung; i++) {
        struct trial trial;
        tell(tester, MSG_TEST_PROGRESS, i + 1, suite.count);
        failure = run_trial(tester, suite.items[i], tester->timeout, &trial);
        suite.items[i] = problem_empty();
        ARRAY_PUSH(&result->trials, trial);
        result->failed += trial.finding != FINDING_NONE;
        has_hung = trial.finding == FINDING_TIMEOUT;
    }
    suite_free(&suite);
    return failure;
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

/* Many smaller maps may hang too. A run that takes far longer than any that ended will not end. */
static double patience_of(const struct tester *tester, const struct trials *trials) {
    double slowest = 0;
    for (size_t i = 0; i < trials->count; i++) {
        if (trials->items[i].finding != FINDING_TIMEOUT) {
            slowest = fmax(slowest, trials->items[i].process.seconds);
        }
    }
    return slowest > 0 ? fmin(tester->timeout, 1 + 5 * slowest) : tester->timeout;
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
    double deadline = clock_now() + SHRINKING_SECONDS;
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
    int failure = run_suite(tester, result);
    if (failure != 0) {
        return FAIL(error, NOWHERE, MSG_TEST_CANNOT_START, {"command", tester->command[0]},
                    {"reason", strerror(failure)});
    }
    result->diagnoses = diagnoses_find(&result->trials);
    result->smallest = result->diagnoses.count > 0 ? smallest_failure(result) : NULL;
    if (result->smallest != NULL) {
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
    ARRAY_FREE(&result->diagnoses);
}
