#include "exercises/programs/diagnosis.h"

#include "exercises/programs/imitation.h"
#include "exercises/programs/takes.h"

static bool is_found(const struct trials *trials, enum trial_finding finding) {
    for (size_t i = 0; i < trials->count; i++) {
        if (trials->items[i].finding == finding) {
            return true;
        }
    }
    return false;
}

/* An order by g or by h alone is a slip from g + h, and no likely one from any other order. */
static bool is_plausible(enum mistake mistake, const struct problem *problem) {
    struct astar_options options = problem->setup.options;
    return mistake_applies(mistake, problem->map, options) &&
           (mistake_options(mistake, options).algorithm == options.algorithm ||
            astar_formula_of(options.algorithm) == ASTAR_F_SUM);
}

/* Wrong paths are enough to go by. Take lines decide only where every path is right. */
static enum likeness likeness_in(const struct trial *trial, struct diagnosis diagnosis) {
    bool goes_by_steps = diagnosis.finding == FINDING_WRONG_STEPS;
    if (goes_by_steps && !takes_fit(trial, diagnosis.mistake)) {
        return LIKENESS_NONE;
    }
    if (is_plausible(diagnosis.mistake, &trial->problem)) {
        return imitation_likeness(trial, diagnosis.mistake);
    }
    /* A slip in the take lines alone, such as a wrong number, leaves the paths right. */
    return goes_by_steps && mistake_info(diagnosis.mistake)->in_code == MSG_NONE ? LIKENESS_PATH
                                                                                 : LIKENESS_NONE;
}

/* The least over all that were answered, the right ones too. */
static enum likeness likeness_in_all(const struct trials *trials, struct diagnosis diagnosis) {
    enum likeness least = LIKENESS_WHOLE;
    for (size_t i = 0; i < trials->count && least != LIKENESS_NONE; i++) {
        if (trial_is_answered(&trials->items[i])) {
            enum likeness likeness = likeness_in(&trials->items[i], diagnosis);
            least = likeness < least ? likeness : least;
        }
    }
    return least;
}

/* Adds the known mistakes that fit best, and returns how well that is. */
static enum likeness add_mistakes(const struct trials *trials, enum trial_finding finding,
                                  struct diagnoses *diagnoses) {
    enum likeness best = LIKENESS_NONE;
    for (enum mistake mistake = MISTAKE_NONE + 1; mistake < MISTAKE_COUNT; mistake++) {
        struct diagnosis diagnosis = {finding, mistake};
        enum likeness likeness = likeness_in_all(trials, diagnosis);
        if (likeness > best) {
            best = likeness;
            diagnoses->count = 0;
        }
        if (likeness == best && best != LIKENESS_NONE) {
            ARRAY_PUSH(diagnoses, diagnosis);
        }
    }
    return best;
}

/* A wrong g can make parents lead in a circle. The program then hangs, or runs out of memory. */
static bool follows_from(const struct trials *trials, enum trial_finding finding,
                         enum mistake mistake) {
    bool follows = mistake != MISTAKE_NONE && finding <= FINDING_TIMEOUT;
    for (size_t i = 0; i < trials->count && follows; i++) {
        follows = trials->items[i].finding != finding ||
                  imitation_likeness(&trials->items[i], mistake) == LIKENESS_WHOLE;
    }
    return follows;
}

static bool has_wrong_cost(const struct trials *trials) {
    for (size_t i = 0; i < trials->count; i++) {
        const struct trial *trial = &trials->items[i];
        if (trial_is_answered(trial) && !trial_states_cost(trial, trial->path_cost)) {
            return true;
        }
    }
    return false;
}

/* If most paths are not paths at all, the few that are left fit a mistake only by chance. */
static bool are_mostly_illegal(const struct trials *trials) {
    size_t illegal = 0;
    for (size_t i = 0; i < trials->count; i++) {
        illegal += trials->items[i].finding == FINDING_ILLEGAL_PATH;
    }
    return 2 * illegal > trials->count;
}

struct diagnoses diagnoses_find(const struct trials *trials) {
    enum trial_finding symptom =
        is_found(trials, FINDING_WRONG_PATH) ? FINDING_WRONG_PATH : FINDING_WRONG_STEPS;
    struct diagnoses mistakes = {0};
    bool has_symptom = is_found(trials, symptom) && !are_mostly_illegal(trials);
    bool explains_costs = has_symptom && add_mistakes(trials, symptom, &mistakes) == LIKENESS_WHOLE;
    enum mistake likeliest = mistakes.count > 0 ? mistakes.items[0].mistake : MISTAKE_NONE;

    struct diagnoses all = {0};
    for (enum trial_finding finding = FINDING_CRASH; finding < FINDING_WRONG_PATH; finding++) {
        if (is_found(trials, finding) && !follows_from(trials, finding, likeliest)) {
            ARRAY_PUSH(&all, (struct diagnosis){finding, MISTAKE_NONE});
        }
    }
    for (size_t i = 0; i < mistakes.count; i++) {
        ARRAY_PUSH(&all, mistakes.items[i]);
    }
    if (has_wrong_cost(trials) && !explains_costs) {
        ARRAY_PUSH(&all, (struct diagnosis){FINDING_WRONG_COST, MISTAKE_NONE});
    }
    if (has_symptom && mistakes.count == 0) {
        ARRAY_PUSH(&all, (struct diagnosis){symptom, MISTAKE_NONE});
    }
    ARRAY_FREE(&mistakes);
    return all;
}

const char *diagnosis_word(struct diagnosis diagnosis) {
    static const char *const words[FINDING_COUNT] = {
        [FINDING_CRASH] = "crash",
        [FINDING_TIMEOUT] = "timeout",
        [FINDING_NO_ANSWER] = "no-answer",
        [FINDING_ILLEGAL_PATH] = "illegal-path",
        [FINDING_CUTS_CORNERS] = "cuts-corners",
        [FINDING_WRONG_COST] = "wrong-cost",
    };
    return diagnosis.mistake != MISTAKE_NONE ? mistake_info(diagnosis.mistake)->word
                                             : words[diagnosis.finding];
}

bool diagnosis_shows_in(struct diagnosis diagnosis, const struct trial *trial) {
    if (diagnosis.finding == FINDING_WRONG_COST) {
        return trial_is_answered(trial) && !trial_states_cost(trial, trial->path_cost);
    }
    return trial->finding == diagnosis.finding &&
           (diagnosis.mistake == MISTAKE_NONE || likeness_in(trial, diagnosis) != LIKENESS_NONE);
}
