#include "exercises/programs/advice.h"

#include "exercises/programs/takes.h"
#include "text/number.h"
#include "text/unicode.h"

#include <string.h>

static struct sentence stop_in_words(enum language language, const struct trial *trial) {
    static const enum message messages[] = {
        [PROCESS_EXITED] = MSG_TEST_EXITED,
        [PROCESS_SIGNALED] = MSG_TEST_SIGNALED,
        [PROCESS_TIMED_OUT] = MSG_TEST_TIMED_OUT,
        [PROCESS_FLOODED] = MSG_TEST_FLOODED,
    };
    const struct process *process = &trial->process;
    bool has_raised = trial->manner.is_observed && process->end == PROCESS_EXITED;
    return SAY(language, has_raised ? MSG_TEST_RAISED : messages[process->end],
               {"code", number_count((uint64_t)process->code).text},
               {"signal", process->end == PROCESS_SIGNALED ? strsignal(process->code) : ""},
               {"seconds", number_cost((astar_cost)(process->seconds * ASTAR_UNIT), 1).text},
               {"limit", number_count(PROCESS_OUTPUT_LIMIT_MIB).text});
}

/* Empty past either end of the path. */
static struct node_name name_in_path(const struct trial *trial, size_t index) {
    const struct mentions *path = &trial->reply.answer.path;
    struct node_name name = {""};
    if (index < path->count && path->items[index].node != ASTAR_NO_NODE) {
        name = protocol_name(trial->problem.map, path->items[index].node);
    } else if (index < path->count) {
        unicode_copy(name.text, sizeof name.text, path->items[index].unknown_name);
    }
    return name;
}

static struct sentence flaw_in_words(enum language language, const struct trial *trial) {
    const astar_map *map = trial->problem.map;
    const enum message messages[] = {
        [FLAW_UNKNOWN_NODE] = astar_map_is_grid(map) ? MSG_TEST_NO_CELL : MSG_TEST_NO_NODE,
        [FLAW_BACKWARD] = MSG_TEST_BACKWARD,
        [FLAW_WRONG_START] = MSG_TEST_WRONG_START,
        [FLAW_WRONG_END] = MSG_TEST_WRONG_END,
        [FLAW_NO_SUCH_MOVE] = MSG_GRADE_NO_SUCH_MOVE,
        [FLAW_CORNER] = MSG_TEST_CORNER,
    };
    return SAY(language, messages[trial->flaw],
               {"from", name_in_path(trial, trial->flaw_index - 1).text},
               {"to", name_in_path(trial, trial->flaw_index).text},
               {"start", protocol_name(map, trial->problem.setup.start).text},
               {"goal", protocol_name(map, trial->problem.setup.goals[0]).text});
}

static struct sentence path_in_words(enum language language, enum trial_finding finding,
                                     const struct trial *trial) {
    static const enum message broken[] = {
        [PROMISE_CHEAPEST] = MSG_TEST_NOT_CHEAPEST,
        [PROMISE_FEWEST_MOVES] = MSG_TEST_NOT_FEWEST,
        [PROMISE_FOLLOWS_H] = MSG_TEST_NOT_BY_H,
        [PROMISE_ANY_PATH] = MSG_NONE,
    };
    size_t length = trial->reply.answer.path.count;
    enum message message = broken[path_promise_of(trial->problem.setup.options.algorithm)];
    if (finding == FINDING_WRONG_COST) {
        message = MSG_TEST_WRONG_COST;
    } else if (!trial->reply.answer.path.is_given) {
        message = MSG_TEST_OTHER_COST;
    } else if (length == 0) {
        message = MSG_TEST_MISSED_PATH;
    }
    int decimals = number_decimals_for_pair(trial->path_cost, trial->key.cost);
    return SAY(language, message, {"yours", number_cost(trial->path_cost, decimals).text},
               {"best", number_cost(trial->key.cost, decimals).text},
               {"moves", number_count(length - 1).text},
               {"fewest", number_count(trial->key.path.count - 1).text});
}

void advice_write_fault(enum language language, struct diagnosis diagnosis,
                        const struct trial *trial, struct buffer *out) {
    switch (diagnosis.finding) {
    case FINDING_CRASH:
    case FINDING_TIMEOUT:
        buffer_add(out, stop_in_words(language, trial).text);
        break;
    case FINDING_NO_ANSWER:
        buffer_add(out, message_text(language, MSG_TEST_NO_ANSWER));
        break;
    case FINDING_ILLEGAL_PATH:
    case FINDING_CUTS_CORNERS:
        buffer_add(out, flaw_in_words(language, trial).text);
        break;
    case FINDING_WRONG_STEPS:
        if (trial->manner.is_observed) {
            buffer_add(out, SAY(language, MSG_TEST_IGNORES_H,
                                {"yours", number_count(trial_nodes_taken(trial)).text},
                                {"best", number_count(trial->key.counters.expanded).text})
                                .text);
        } else {
            takes_write_fault(language, trial, out);
        }
        break;
    default:
        buffer_add(out, path_in_words(language, diagnosis.finding, trial).text);
    }
}

/* Whether the program has an h of its own, which we could not see. */
static bool chooses_h(const struct trial *trial) {
    return astar_map_is_grid(trial->problem.map) && !trial->manner.is_observed &&
           astar_formula_of(trial->problem.setup.options.algorithm) == ASTAR_F_SUM;
}

/* Where to start looking when no known mistake is to blame. */
static enum message hint_for(enum trial_finding finding, const struct trial *trial) {
    static const enum message hints[FINDING_COUNT] = {
        [FINDING_CRASH] = MSG_TEST_LOOK_CRASH,
        [FINDING_TIMEOUT] = MSG_TEST_LOOK_TIMEOUT,
        [FINDING_NO_ANSWER] = MSG_TEST_LOOK_NO_ANSWER,
        [FINDING_ILLEGAL_PATH] = MSG_TEST_LOOK_ILLEGAL_PATH,
        [FINDING_CUTS_CORNERS] = MSG_TEST_LOOK_CUTS_CORNERS,
        [FINDING_WRONG_PATH] = MSG_TEST_LOOK_UNKNOWN,
        [FINDING_WRONG_COST] = MSG_TEST_LOOK_WRONG_COST,
        [FINDING_WRONG_STEPS] = MSG_TEST_LOOK_UNKNOWN,
    };
    const struct problem *problem = &trial->problem;
    if (finding <= FINDING_NO_ANSWER && trial->key.path.count == 0) {
        return trial->manner.is_observed ? MSG_TEST_LOOK_RUNS_OUT : MSG_TEST_LOOK_NO_PATH;
    }
    if (finding == FINDING_ILLEGAL_PATH && trial->flaw == FLAW_UNKNOWN_NODE &&
        !astar_map_is_grid(problem->map) && !trial->manner.is_observed) {
        return MSG_TEST_LOOK_NO_ANSWER;
    }
    if (finding == FINDING_WRONG_PATH && chooses_h(trial)) {
        return MSG_TEST_LOOK_H;
    }
    return hints[finding];
}

void advice_write_cause(enum language language, const struct diagnoses *diagnoses, size_t index,
                        const struct trial *trial, struct buffer *out) {
    struct diagnosis diagnosis = diagnoses->items[index];
    bool is_first = index == 0;
    /* Mistakes that stand side by side, and explain the same finding, are rivals. */
    bool is_rival = !is_first && diagnosis_cause(diagnoses->items[index - 1])->word != NULL &&
                    diagnoses->items[index - 1].finding == diagnosis.finding;
    const struct mistake_info *info = diagnosis_cause(diagnosis);
    const char *word = diagnosis_word(diagnosis);
    if (info->word != NULL) {
        buffer_add(out, SAY(language, is_rival ? MSG_TEST_ALSO_FITS : MSG_TEST_LIKELY,
                            {"word", word}, {"summary", message_text(language, info->summary)})
                            .text);
        paragraph_join(out, language,
                       message_text(language, info->in_code != MSG_NONE ? info->in_code
                                                                        : MSG_TEST_LOOK_TAKES));
        if (is_first && diagnosis.bug != BUG_OVERESTIMATES &&
            diagnosis.finding == FINDING_WRONG_PATH && chooses_h(trial)) {
            paragraph_join(out, language, message_text(language, MSG_TEST_H_LOOKS_ALIKE));
        }
    } else if (is_first) {
        buffer_add(out, SAY(language, word != NULL ? MSG_TEST_DIAGNOSIS : MSG_TEST_NONE_FITS,
                            {"word", word != NULL ? word : ""})
                            .text);
        paragraph_join(out, language, message_text(language, hint_for(diagnosis.finding, trial)));
    } else {
        buffer_add(out, SAY(language, word != NULL ? MSG_TEST_ALSO : MSG_TEST_ALSO_UNKNOWN,
                            {"word", word != NULL ? word : ""})
                            .text);
    }
}
