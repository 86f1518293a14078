#include "exercises/programs/takes.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/marking/feedback.h"

bool takes_are_marked(const struct trial *trial) {
    return trial->reply.answer.steps.count > 0 && !astar_map_is_grid(trial->problem.map);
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
static struct answer fresh_steps(const struct trial *trial, astar_search *search) {
    const struct mentions *steps = &trial->reply.answer.steps;
    struct answer answer = {0};
    astar_restart(search);
    for (size_t i = 0; i < steps->count; i++) {
        astar_node node = steps->items[i].node;
        enum astar_state state =
            node != ASTAR_NO_NODE ? astar_inspect(search, node).state : ASTAR_UNSEEN;
        if (state != ASTAR_CLOSED) {
            add_step(trial, steps->items[i], &answer);
        }
        if (state == ASTAR_OPEN &&
            astar_choose(search, astar_entry_for(search, node)) == ASTAR_OK) {
            astar_step(search);
        }
    }
    return answer;
}

/* Close the grader afterwards. The problems are small and our own, so it always opens. */
static struct grade mark(const struct trial *trial, enum astar_repeats repeats, bool skips_repeats,
                         struct grader *grader) {
    struct setup setup = trial->problem.setup;
    struct diagnostic unused;
    setup.options.repeats = repeats;
    grader_open(grader, trial->problem.map, &setup, &unused);
    struct rules rules = grader_rules(grader, MISTAKE_NONE, false);
    return grader_mark_answer(grader, skips_repeats && rules.options.repeats == ASTAR_MERGE
                                          ? fresh_steps(trial, rules.search)
                                          : all_steps(trial));
}

/* A depth-first search takes nodes in another order for each way of treating repeats. */
bool takes_are_right(const struct trial *trial) {
    static const enum astar_repeats ways[] = {ASTAR_REPEATS_DEFAULT, ASTAR_MERGE, ASTAR_SKIP_PATH};
    bool is_right = !takes_are_marked(trial);
    for (size_t i = 0; i < COUNT_OF(ways) && !is_right; i++) {
        struct grader grader;
        struct grade grade = mark(trial, ways[i], true, &grader);
        is_right = grade_is_correct(&grade);
        grade_free(&grade);
        grader_close(&grader);
    }
    return is_right;
}

bool takes_fit(const struct trial *trial, enum mistake mistake) {
    if (!takes_are_marked(trial)) {
        return true;
    }
    struct grader grader;
    struct grade grade = mark(trial, ASTAR_REPEATS_DEFAULT, false, &grader);
    bool fits = mistake_info(mistake)->in_code == MSG_NONE
                    ? grade.fits[mistake] || takes_are_right(trial)
                    : grader_explains(&grader, &grade.answer, mistake, false, true) ||
                          grader_explains(&grader, &grade.answer, mistake, true, true);
    grade_free(&grade);
    grader_close(&grader);
    return fits;
}

void takes_write_fault(enum language language, const struct trial *trial, struct buffer *out) {
    struct grader grader;
    struct grade grade = mark(trial, ASTAR_REPEATS_DEFAULT, false, &grader);
    feedback_write_fault(language, &grader, &grade, replay_first_fault(&grade.replay), out);
    grade_free(&grade);
    grader_close(&grader);
}
