#include "exercises/programs/watch.h"

#include "exercises/programs/advice.h"
#include "exercises/programs/hookup.h"
#include "text/number.h"

enum {
    ROUNDING = 100 /* millionths, by which f may differ where a program's floats are tied */
};

struct watch {
    enum language language;
    const struct trial *trial;
    astar_search *students;
    astar_search *right;
    struct reenactment *runs;
};

static void note(const struct watch *watch, struct sentence sentence) {
    recording_note(&watch->runs->students, watch->language, sentence.text);
}

static void take_in_both(const struct watch *watch, astar_node node) {
    astar_choose(watch->students, astar_entry_for(watch->students, node));
    recording_add_step(&watch->runs->students, watch->students);
    if (watch->runs->students.first_wrong_step == 0) {
        astar_choose(watch->right, astar_entry_for(watch->right, node));
        recording_add_step(&watch->runs->right, watch->right);
    }
}

/* A program need not ask for the neighbors of a node that has none, so such a step may be unseen.
 */
static void pass_dead_ends(const struct watch *watch, astar_node before) {
    const astar_space *space = astar_get_space(watch->students);
    for (astar_node first = 0; astar_open_set(watch->students, &first, 1) > 0;) {
        struct astar_neighbors neighbors;
        astar_space_neighbors(space, first, &neighbors);
        if (neighbors.count > 0 || astar_space_is_goal(space, first) ||
            astar_inspect(watch->students, first).f >= astar_inspect(watch->students, before).f) {
            return;
        }
        take_in_both(watch, first);
        note(watch, SAY(watch->language, MSG_WATCH_DEAD_END,
                        {"node", node_name(watch->trial->problem.map, first).text}));
    }
}

/* A node that is not open is a stale entry, whose neighbors the program has asked for again. */
static void follow_step(const struct watch *watch, astar_node node, enum message seen) {
    struct recording *students = &watch->runs->students;
    const astar_map *map = watch->trial->problem.map;
    astar_node first = ASTAR_NO_NODE;
    if (node == ASTAR_NO_NODE || astar_get_status(watch->students) != ASTAR_RUNNING ||
        astar_inspect(watch->students, node).state != ASTAR_OPEN) {
        return;
    }
    pass_dead_ends(watch, node);
    astar_open_set(watch->students, &first, 1);
    astar_cost f = astar_inspect(watch->students, node).f;
    astar_cost least = astar_inspect(watch->students, first).f;
    bool parts = students->first_wrong_step == 0 && f - least > ROUNDING;
    students->first_wrong_step = parts ? students->steps + 1 : students->first_wrong_step;
    take_in_both(watch, node);
    note(watch, SAY(watch->language, seen, {"node", node_name(map, node).text}));
    if (parts) {
        int decimals = number_decimals_for_pair(f, least);
        note(watch, SAY(watch->language, MSG_WATCH_PARTS, {"f", number_cost(f, decimals).text},
                        {"first", node_name(map, first).text},
                        {"least", number_cost(least, decimals).text}));
    }
}

/* The goal is shown as taken only if that gives a path that costs what the program's does. */
static void follow_ending(const struct watch *watch) {
    const struct trial *trial = watch->trial;
    struct recording *students = &watch->runs->students;
    astar_node goal = trial->problem.setup.goals[0];
    if (trial_is_answered(trial) && astar_inspect(watch->students, goal).g == trial->path_cost) {
        follow_step(watch, goal, MSG_WATCH_ENDS);
    }
    if (trial->finding != FINDING_NONE && trial->finding != FINDING_WRONG_STEPS) {
        const struct mentions *path = &trial->reply.answer.path;
        struct buffer text = {0};
        for (size_t i = 0; trial_is_answered(trial) && i < path->count; i++) {
            buffer_format(&text, "%s%s", i > 0 ? " -> " : "",
                          node_name(trial->problem.map, path->items[i].node).text);
        }
        if (text.count > 0) {
            note(watch, SAY(watch->language, MSG_WATCH_GAVE, {"path", text.items}));
        }
        buffer_truncate(&text, 0);
        advice_write_fault(watch->language, (struct diagnosis){.finding = trial->finding}, trial,
                           &text);
        recording_note(students, watch->language, buffer_text(&text));
        ARRAY_FREE(&text);
        students->first_wrong_step += students->first_wrong_step == 0 ? students->steps : 0;
    }
}

static bool record(struct watch watch, struct diagnostic *error) {
    const struct problem *problem = &watch.trial->problem;
    const struct mentions *steps = &watch.trial->reply.answer.steps;
    watch.students = setup_start_search(&problem->setup, problem->map, error);
    watch.right = setup_start_search(&problem->setup, problem->map, error);
    bool has_started = watch.students != NULL && watch.right != NULL;
    if (has_started) {
        recording_begin(&watch.runs->students, &problem->setup, watch.students);
        recording_begin(&watch.runs->right, &problem->setup, watch.right);
        watch.runs->students.name = MSG_REPLAY_YOURS;
        watch.runs->students.has_own_numbers = true;
        watch.runs->right.name = MSG_REPLAY_RIGHT;
        note(&watch, SAY(watch.language, MSG_WATCH_START, NO_FILLS));
        if (watch.trial->manner.overestimates) {
            note(&watch, SAY(watch.language, MSG_WATCH_OVERESTIMATES, NO_FILLS));
        } else if (watch.trial->manner.h != USAGE_SEEN) {
            note(&watch, SAY(watch.language, MSG_WATCH_IGNORES_H, NO_FILLS));
        }
        for (size_t i = 0; i < steps->count; i++) {
            if (steps->items[i].node != problem->setup.goals[0]) {
                follow_step(&watch, steps->items[i].node, MSG_WATCH_EXPANDS);
            }
        }
        follow_ending(&watch);
        while (astar_get_status(watch.right) == ASTAR_RUNNING) {
            recording_add_step(&watch.runs->right, watch.right);
        }
    }
    astar_search_free(watch.students);
    astar_search_free(watch.right);
    return has_started;
}

static bool can_be_watched(const struct hookup *hookup, struct diagnostic *error) {
    const struct python *python = &hookup->python;
    struct place place = {python->path, 0};
    bool has_fair_h =
        !hookup->manner.overestimates && !hookup->manner.hides_h && hookup->manner.h == USAGE_SEEN;
    if (!python_says(python, "order", "seen")) {
        return FAIL(error, place, MSG_WATCH_NO_ORDER, NO_FILLS);
    }
    return !has_fair_h || !python_says(python, "heuristic", "other") ||
           FAIL(error, place, MSG_WATCH_OTHER_H, NO_FILLS);
}

bool watch_python(const char *path, const char *function, enum language language,
                  struct problem *problem, struct reenactment *runs, struct diagnostic *error) {
    struct hookup hookup = {0};
    bool is_recorded = hookup_open(&hookup, path, function, PYTHON_SECONDS, error) &&
                       can_be_watched(&hookup, error);
    if (is_recorded) {
        if (hookup.manner.overestimates || python_says(&hookup.python, "heuristic", "zero")) {
            /* A right search would not have the program's h. A graph has no other to offer. */
            hookup.example.setup.options.heuristic =
                astar_map_is_grid(hookup.example.map) ? ASTAR_H_DEFAULT : ASTAR_H_ZERO;
        }
        /* The path is judged by the cheapest there is, whatever the map's h. */
        struct astar_options options = hookup.example.setup.options;
        hookup.example.setup.options.heuristic = ASTAR_H_ZERO;
        struct trial trial = hookup_run_example(&hookup, PYTHON_SECONDS);
        trial.problem.setup.options = options;
        is_recorded = record((struct watch){language, &trial, .runs = runs}, error);
        *problem = trial.problem;
        trial.problem = problem_empty();
        trial_free(&trial);
    }
    hookup_close(&hookup);
    return is_recorded;
}
