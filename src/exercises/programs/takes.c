#include "exercises/programs/takes.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/marking/feedback.h"

bool takes_are_marked(const struct trial *trial) {
    return trial->reply.answer.steps.count > 0 && !astar_map_is_grid(trial->problem.map) &&
           !trial->manner.is_observed;
}

/* Programs agree on h and f only where f = g + h, and on g only where it decides the order. */
static int numbers_marked(const struct trial *trial) {
    static const int counts[] = {
        [ASTAR_F_SUM] = MOST_BARE_NUMBERS, [ASTAR_F_G] = 1, [ASTAR_F_H] = 0, [ASTAR_F_DEPTH] = 0};
    return counts[astar_formula_of(trial->problem.setup.options.algorithm)];
}

static void add_step(const struct trial *trial, struct mention step, struct answer *answer) {
    step.bare_count = min_int(step.bare_count, numbers_marked(trial));
    step.unknown_name = step.unknown_name != NULL ? memory_copy_text(step.unknown_name) : NULL;
    ARRAY_PUSH(&answer->steps, step);
    answer->steps.is_given = true;
}

/* The steps alone, since the path and the cost have been judged already. */
static struct answer all_steps(const struct trial *trial) {
    const struct mentions *steps = &trial->reply.answer.steps;
    struct answer answer = {0};
    for (size_t i = 0; i < steps->count; i++) {
        add_step(trial, steps->items[i], &answer);
    }
    return answer;
}

/* The same without those that take a closed node again, which wastes time but changes nothing. */
static struct answer fresh_steps(const struct trial *trial, struct rules rules) {
    if (rules.search == NULL || rules.options.repeats != ASTAR_MERGE) {
        return all_steps(trial);
    }
    const struct mentions *steps = &trial->reply.answer.steps;
    struct answer answer = {0};
    astar_restart(rules.search);
    for (size_t i = 0; i < steps->count; i++) {
        astar_node node = steps->items[i].node;
        enum astar_state state =
            node != ASTAR_NO_NODE ? astar_inspect(rules.search, node).state : ASTAR_UNSEEN;
        if (state != ASTAR_CLOSED) {
            add_step(trial, steps->items[i], &answer);
        }
        if (state == ASTAR_OPEN &&
            astar_choose(rules.search, astar_entry_for(rules.search, node)) == ASTAR_OK) {
            astar_step(rules.search);
        }
    }
    return answer;
}

/* The problems are small and our own, so this cannot fail. */
static void open_grader(const struct trial *trial, enum astar_repeats repeats,
                        struct grader *grader) {
    struct setup setup = trial->problem.setup;
    struct diagnostic unused;
    setup.options.repeats = repeats;
    grader_open(grader, trial->problem.map, &setup, &unused);
}

static bool is_explained(const struct trial *trial, enum astar_repeats repeats,
                         enum mistake mistake, bool flips_reopening) {
    struct grader grader;
    open_grader(trial, repeats, &grader);
    struct answer answer = fresh_steps(trial, grader_rules(&grader, mistake, flips_reopening));
    bool fits = grader_explains(&grader, &answer, mistake, flips_reopening, true);
    answer_free(&answer);
    grader_close(&grader);
    return fits;
}

/* A depth-first search takes nodes in another order for each way of treating repeats. */
bool takes_are_right(const struct trial *trial) {
    static const enum astar_repeats ways[] = {ASTAR_REPEATS_DEFAULT, ASTAR_MERGE, ASTAR_SKIP_PATH};
    bool is_right = !takes_are_marked(trial);
    for (size_t i = 0; i < COUNT_OF(ways) && !is_right; i++) {
        is_right = is_explained(trial, ways[i], MISTAKE_NONE, false);
    }
    /* Breadth-first search may stop as soon as it sees the goal. */
    return is_right || (grade_goal_test_is_free(&trial->problem.setup) &&
                        is_explained(trial, ASTAR_REPEATS_DEFAULT, MISTAKE_EARLY_GOAL_TEST, false));
}

bool takes_fit(const struct trial *trial, enum mistake mistake) {
    if (mistake_info(mistake)->in_code != MSG_NONE) {
        return !takes_are_marked(trial) ||
               is_explained(trial, ASTAR_REPEATS_DEFAULT, mistake, false) ||
               is_explained(trial, ASTAR_REPEATS_DEFAULT, mistake, true);
    }
    /* No search makes this one, so only the marker can tell it. */
    struct grader grader;
    open_grader(trial, ASTAR_REPEATS_DEFAULT, &grader);
    struct grade grade = grader_mark_answer(&grader, all_steps(trial));
    bool fits = grade.fits[mistake] || takes_are_right(trial);
    grade_free(&grade);
    grader_close(&grader);
    return fits;
}

void takes_write_fault(enum language language, const struct trial *trial, struct buffer *out) {
    struct grader grader;
    open_grader(trial, ASTAR_REPEATS_DEFAULT, &grader);
    struct grade grade = grader_mark_answer(&grader, all_steps(trial));
    feedback_write_fault(language, &grader, &grade, replay_first_fault(&grade.replay), out);
    grade_free(&grade);
    grader_close(&grader);
}
