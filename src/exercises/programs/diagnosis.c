#include "exercises/programs/diagnosis.h"

#include "exercises/programs/takes.h"

static bool is_found(const struct trials *trials, enum trial_finding finding) {
    for (size_t i = 0; i < trials->count; i++) {
        if (diagnosis_shows_in((struct diagnosis){.finding = finding}, &trials->items[i])) {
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

/* The cause that the helper saw for itself in a Python file, which needs no imitation. */
static struct diagnosis seen_cause(const struct trial *trial, enum trial_finding finding) {
    struct manner manner = trial->manner;
    struct diagnosis seen = {.finding = finding};
    bool is_by_order = manner.is_observed && finding == FINDING_WRONG_STEPS;
    if (!astar_uses_h(trial->problem.setup.options.algorithm)) {
        return seen;
    }
    if (manner.overestimates) {
        seen.bug = BUG_OVERESTIMATES;
    } else if ((manner.h == USAGE_IGNORED || is_by_order) && manner.costs != USAGE_SEEN) {
        seen.bug = BUG_NO_PRIORITY;
    } else if (is_by_order) {
        seen.mistake = MISTAKE_DIJKSTRA;
    } else {
        seen.mistake = manner.keeps_last_edge ? MISTAKE_LAST_EDGE_G : MISTAKE_NONE;
        seen.bug = manner.overwrites_g ? BUG_OVERWRITES_G : BUG_NONE;
    }
    return seen;
}

/* Only on a grid is h the program's own, and in a Python file it has mostly been measured. */
static bool is_plausible_bug(enum bug bug, const struct trial *trial) {
    bool may_overestimate = astar_map_is_grid(trial->problem.map) &&
                            (!trial->manner.is_observed || trial->manner.hides_h);
    return astar_formula_of(trial->problem.setup.options.algorithm) == ASTAR_F_SUM &&
           astar_rules_of(trial->problem.setup.options.algorithm)->order == ASTAR_LOWEST_F &&
           (bug != BUG_OVERESTIMATES || may_overestimate);
}

/* Wrong paths are enough to go by. Take lines decide only where every path is right. */
static enum likeness likeness_in(const struct trial *trial, struct diagnosis diagnosis) {
    bool goes_by_steps = diagnosis.finding == FINDING_WRONG_STEPS;
    struct diagnosis seen = seen_cause(trial, diagnosis.finding);
    if (diagnosis_cause(seen)->word != NULL) {
        return diagnosis_cause(seen) == diagnosis_cause(diagnosis) ? LIKENESS_PATH : LIKENESS_NONE;
    }
    if (diagnosis.bug != BUG_NONE) {
        return !goes_by_steps && is_plausible_bug(diagnosis.bug, trial)
                   ? imitation_of_bug(trial, diagnosis.bug)
                   : LIKENESS_NONE;
    }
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
    enum likeness least = LIKENESS_ORDER;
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
    for (unsigned i = MISTAKE_NONE + 1; i < MISTAKE_COUNT + BUG_OVERESTIMATES; i++) {
        bool is_bug = i >= MISTAKE_COUNT;
        struct diagnosis diagnosis = {finding, is_bug ? MISTAKE_NONE : i,
                                      is_bug ? i - MISTAKE_COUNT + 1 : BUG_NONE};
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

/* If many paths are not paths at all, the few that are left fit a mistake only by chance. */
static bool are_often_illegal(const struct trials *trials) {
    size_t illegal = 0;
    for (size_t i = 0; i < trials->count; i++) {
        illegal += trials->items[i].finding == FINDING_ILLEGAL_PATH;
    }
    return 4 * illegal > trials->count;
}

/* Whether it shows on a map that has a path. */
static bool spoils_a_path(const struct trials *trials, enum trial_finding finding) {
    for (size_t i = 0; i < trials->count; i++) {
        if (trials->items[i].finding == finding && trials->items[i].key.path.count > 0) {
            return true;
        }
    }
    return false;
}

/* Whether a run that hung was taking the same few nodes again and again. */
static bool goes_round(const struct trials *trials) {
    const size_t times_each = 10;
    for (size_t i = 0; i < trials->count; i++) {
        const struct trial *trial = &trials->items[i];
        if (trial->finding == FINDING_TIMEOUT && trial->manner.is_observed &&
            !astar_deepens(trial->problem.setup.options.algorithm) &&
            trial->reply.answer.steps.count > times_each * (trial_nodes_taken(trial) + 1)) {
            return true;
        }
    }
    return false;
}

static void add_findings(const struct trials *trials, enum mistake likeliest, bool spoil_paths,
                         struct diagnoses *all) {
    for (enum trial_finding finding = FINDING_CRASH; finding < FINDING_WRONG_PATH; finding++) {
        if (is_found(trials, finding) && spoils_a_path(trials, finding) == spoil_paths &&
            !follows_from(trials, finding, likeliest)) {
            ARRAY_PUSH(all, (struct diagnosis){.finding = finding});
            if (finding == FINDING_TIMEOUT && goes_round(trials)) {
                ARRAY_PUSH(all, (struct diagnosis){finding, .bug = BUG_ALWAYS_REOPENS});
            }
        }
    }
}

struct diagnoses diagnoses_find(const struct trials *trials) {
    enum trial_finding symptom =
        is_found(trials, FINDING_WRONG_PATH) ? FINDING_WRONG_PATH : FINDING_WRONG_STEPS;
    struct diagnoses mistakes = {0};
    bool has_symptom = is_found(trials, symptom) && !are_often_illegal(trials);
    bool explains_costs = has_symptom && add_mistakes(trials, symptom, &mistakes) >= LIKENESS_WHOLE;
    enum mistake likeliest = mistakes.count > 0 ? mistakes.items[0].mistake : MISTAKE_NONE;

    struct diagnoses all = {0};
    add_findings(trials, likeliest, true, &all);
    for (size_t i = 0; i < mistakes.count; i++) {
        ARRAY_PUSH(&all, mistakes.items[i]);
    }
    add_findings(trials, likeliest, false, &all);
    /* A g or an h that was measured is named even if other faults kept it from spoiling a path. */
    struct diagnosis seen = seen_cause(&trials->items[0], FINDING_WRONG_PATH);
    if (all.count > 0 && !has_symptom && diagnosis_word(seen) && seen.bug != BUG_NO_PRIORITY) {
        ARRAY_PUSH(&all, seen);
    }
    if (is_found(trials, FINDING_WRONG_COST) && !explains_costs) {
        ARRAY_PUSH(&all, (struct diagnosis){.finding = FINDING_WRONG_COST});
    }
    if (has_symptom && mistakes.count == 0) {
        ARRAY_PUSH(&all, (struct diagnosis){.finding = symptom});
    }
    ARRAY_FREE(&mistakes);
    return all;
}

const struct mistake_info *diagnosis_cause(struct diagnosis diagnosis) {
#define WORDS(id) .summary = MSG_TEST_IS_##id, .in_code = MSG_TEST_LOOK_##id
    static const struct mistake_info bugs[BUG_COUNT] = {
        [BUG_NO_PRIORITY] = {.word = "no-priority", WORDS(NO_PRIORITY)},
        [BUG_OVERWRITES_G] = {.word = "overwrites-g", WORDS(OVERWRITES_G)},
        [BUG_OVERESTIMATES] = {.word = "overestimates", WORDS(OVERESTIMATES)},
        [BUG_ALWAYS_REOPENS] = {.word = "always-reopens", WORDS(ALWAYS_REOPENS)},
    };
#undef WORDS
    return diagnosis.bug != BUG_NONE ? &bugs[diagnosis.bug] : mistake_info(diagnosis.mistake);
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
    const char *cause = diagnosis_cause(diagnosis)->word;
    return cause != NULL ? cause : words[diagnosis.finding];
}

bool diagnosis_shows_in(struct diagnosis diagnosis, const struct trial *trial) {
    if (diagnosis.finding == FINDING_WRONG_COST) {
        return trial_is_answered(trial) && !trial_states_cost(trial, trial->path_cost);
    }
    return trial->finding == diagnosis.finding && (diagnosis_cause(diagnosis)->word == NULL ||
                                                   likeness_in(trial, diagnosis) != LIKENESS_NONE);
}
