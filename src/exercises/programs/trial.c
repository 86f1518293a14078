#include "exercises/programs/trial.h"

#include "base/memory.h"
#include "exercises/programs/imitation.h"
#include "exercises/programs/takes.h"

#include <assert.h>

enum path_promise path_promise_of(enum astar_algorithm algorithm) {
    const struct astar_rules *rules = astar_rules_of(algorithm);
    if (rules->f == ASTAR_F_H) {
        return PROMISE_FOLLOWS_H;
    }
    if (rules->order != ASTAR_LOWEST_F && !astar_deepens(algorithm)) {
        return PROMISE_ANY_PATH;
    }
    return rules->f == ASTAR_F_DEPTH ? PROMISE_FEWEST_MOVES : PROMISE_CHEAPEST;
}

/* ---- Can the path be walked? ---- */

static enum path_flaw flaw_in_nodes(struct trial *trial) {
    const struct mentions *path = &trial->reply.answer.path;
    const struct setup *setup = &trial->problem.setup;
    for (trial->flaw_index = 0; trial->flaw_index < path->count; trial->flaw_index++) {
        if (path->items[trial->flaw_index].node == ASTAR_NO_NODE) {
            return FLAW_UNKNOWN_NODE;
        }
    }
    astar_node first = path->items[0].node;
    astar_node last = path->items[path->count - 1].node;
    if (first != setup->start) {
        return first == setup->goals[0] && path->count > 1 ? FLAW_BACKWARD : FLAW_WRONG_START;
    }
    return last != setup->goals[0] ? FLAW_WRONG_END : FLAW_NONE;
}

/* Adds up the path's cost. False at a move that the rule for corners does not allow. */
static bool walk(struct trial *trial, enum astar_corners corners) {
    const struct mentions *path = &trial->reply.answer.path;
    struct setup setup = trial->problem.setup;
    struct diagnostic unused;
    setup.options.cut_corners = corners;
    astar_space *space = setup_make_space(&setup, trial->problem.map, &unused);
    assert(space != NULL);
    trial->path_cost = 0;
    for (size_t i = 1; i < path->count && trial->path_cost != ASTAR_INFINITY; i++) {
        astar_cost move = cheapest_move(space, path->items[i - 1].node, path->items[i].node);
        trial->path_cost = move != ASTAR_INFINITY ? trial->path_cost + move : ASTAR_INFINITY;
        trial->flaw_index = i;
    }
    astar_space_free(space);
    return trial->path_cost != ASTAR_INFINITY;
}

static enum path_flaw flaw_in_path(struct trial *trial) {
    enum path_flaw flaw = flaw_in_nodes(trial);
    if (flaw != FLAW_NONE) {
        return flaw;
    }
    if (!walk(trial, ASTAR_CUT_ALWAYS)) {
        return FLAW_NO_SUCH_MOVE;
    }
    return walk(trial, trial->problem.setup.options.cut_corners) ? FLAW_NONE : FLAW_CORNER;
}

/* ---- Is it the right one? ---- */

static bool keeps_promise(const struct trial *trial) {
    const struct mentions *path = &trial->reply.answer.path;
    if (path->count == 0 || trial->key.path.count == 0) {
        return path->count == trial->key.path.count;
    }
    switch (path_promise_of(trial->problem.setup.options.algorithm)) {
    case PROMISE_CHEAPEST:
        return trial->path_cost == trial->key.cost;
    case PROMISE_FEWEST_MOVES:
        return path->count == trial->key.path.count;
    case PROMISE_FOLLOWS_H:
        /* On a grid the program chooses its own h. */
        return astar_map_is_grid(trial->problem.map) || imitation_may_take(&trial->problem, path);
    default:
        return true;
    }
}

bool trial_states_cost(const struct trial *trial, astar_cost cost) {
    struct written_value written = trial->reply.answer.cost;
    const struct mentions *path = &trial->reply.answer.path;
    if (!written.is_given || (path->is_given && path->count == 0)) {
        return true;
    }
    /* A program may have its root of 2 from a float, or as 1.414, and may then round the sum. */
    astar_cost slack = astar_map_is_grid(trial->problem.map) ? cost / 5000 : 0;
    return written_value_agrees(written, cost - slack) ||
           written_value_agrees(written, cost + slack) ||
           (written.value >= cost - slack && written.value <= cost + slack);
}

/* Exiting with 1 for "no path", as astar itself does, is no crash. */
static bool has_crashed(const struct trial *trial) {
    const struct process *process = &trial->process;
    const struct mentions *path = &trial->reply.answer.path;
    bool says_no =
        process->code == 1 && path->is_given && path->count == 0 && process->errors.count == 0;
    return process->end == PROCESS_SIGNALED || (process->code != 0 && !says_no);
}

size_t trial_nodes_taken(const struct trial *trial) {
    const struct mentions *steps = &trial->reply.answer.steps;
    bool *is_taken = memory_new(astar_map_node_count(trial->problem.map), sizeof *is_taken);
    size_t count = 0;
    for (size_t i = 0; i < steps->count; i++) {
        if (steps->items[i].node != ASTAR_NO_NODE) {
            count += !is_taken[steps->items[i].node];
            is_taken[steps->items[i].node] = true;
        }
    }
    free(is_taken);
    return count;
}

/* An order that was only observed is held against a program only to show that it ignores h. */
static enum trial_finding examine_order(const struct trial *trial) {
    bool wastes_steps = trial->manner.h != USAGE_SEEN &&
                        astar_uses_h(trial->problem.setup.options.algorithm) &&
                        trial_nodes_taken(trial) > trial->key.taken.count;
    return !wastes_steps && takes_are_right(trial) ? FINDING_NONE : FINDING_WRONG_STEPS;
}

static enum trial_finding examine_cost(struct trial *trial) {
    trial->path_cost = trial->reply.answer.cost.value;
    if (trial->key.cost != ASTAR_INFINITY && trial_states_cost(trial, trial->key.cost)) {
        trial->path_cost = trial->key.cost;
    }
    return trial->path_cost == trial->key.cost ? examine_order(trial) : FINDING_WRONG_PATH;
}

static enum trial_finding examine(struct trial *trial) {
    const struct mentions *path = &trial->reply.answer.path;
    if (trial->process.end == PROCESS_TIMED_OUT || trial->process.end == PROCESS_FLOODED) {
        return FINDING_TIMEOUT;
    }
    if (has_crashed(trial)) {
        return FINDING_CRASH;
    }
    if (!path->is_given) {
        return trial->manner.gives_only_cost ? examine_cost(trial) : FINDING_NO_ANSWER;
    }
    trial->flaw = path->count > 0 ? flaw_in_path(trial) : FLAW_NONE;
    if (trial->flaw != FLAW_NONE) {
        return trial->flaw == FLAW_CORNER ? FINDING_CUTS_CORNERS : FINDING_ILLEGAL_PATH;
    }
    if (!keeps_promise(trial)) {
        return FINDING_WRONG_PATH;
    }
    if (!trial_states_cost(trial, trial->path_cost)) {
        return FINDING_WRONG_COST;
    }
    return examine_order(trial);
}

struct trial trial_judge(struct problem problem, struct process process, struct manner manner) {
    struct trial trial = {
        .manner = manner,
        .problem = problem,
        .process = process,
        .reply = protocol_read_reply(problem.map, process.output.items, process.output.count),
        .path_cost = ASTAR_INFINITY,
    };
    struct diagnostic unused;
    ARRAY_FREE(&trial.process.output);
    solution_find(problem.map, &problem.setup, &trial.key, &unused);
    trial.finding = examine(&trial);
    return trial;
}

void trial_free(struct trial *trial) {
    solution_free(&trial->key);
    program_reply_free(&trial->reply);
    process_free(&trial->process);
    problem_free(&trial->problem);
}

bool trial_is_answered(const struct trial *trial) {
    return trial->finding == FINDING_NONE || trial->finding >= FINDING_WRONG_PATH;
}
