#include "runs/experiment.h"

#include "search/cost.h"
#include "text/number.h"

#include <stdio.h>
#include <string.h>

/* ---- Tallies ---- */

static void mean_add(struct mean *mean, astar_cost value) {
    if (value != ASTAR_INFINITY) {
        mean->total += (wide_cost)value;
        mean->count++;
    }
}

static astar_cost divide_to_nearest(wide_cost top, wide_cost bottom) {
    wide_cost quotient = bottom > 0 ? (top + bottom / 2) / bottom : ASTAR_INFINITY;
    return quotient < ASTAR_INFINITY ? (astar_cost)quotient : ASTAR_INFINITY;
}

astar_cost mean_value(struct mean mean) {
    return divide_to_nearest(mean.total, mean.count);
}

static void count_expansions(struct experiment_tally *tally, uint64_t expanded) {
    size_t at = 0;
    ARRAY_COUNT_WHILE(tally, at, tally->items[at].expanded < expanded);
    if (at == tally->count || tally->items[at].expanded != expanded) {
        ARRAY_PUSH(tally, (struct frequency){0});
        memmove(tally->items + at + 1, tally->items + at,
                (tally->count - 1 - at) * sizeof *tally->items);
        tally->items[at] = (struct frequency){expanded, 0};
    }
    tally->items[at].maps++;
}

/* The expansions on the map that has `rank` maps below it. */
static astar_cost at_rank(const struct experiment_tally *tally, uint64_t rank) {
    const struct frequency *frequency = tally->items;
    for (; rank >= frequency->maps; frequency++) {
        rank -= frequency->maps;
    }
    return (astar_cost)frequency->expanded * ASTAR_UNIT;
}

astar_cost tally_quartile(const struct experiment_tally *tally, unsigned quarter) {
    uint64_t place = (tally->expanded.count - 1) * quarter;
    astar_cost below = at_rank(tally, place / 4);
    return below + (at_rank(tally, (place + 3) / 4) - below) / 4 * (astar_cost)(place % 4);
}

static void count_attempt(struct experiment_tally *tally, struct group *group,
                          const struct attempt *attempt) {
    const struct solution *solution = attempt->solution;
    astar_cost expanded = (astar_cost)solution->counters.expanded * ASTAR_UNIT;
    bool is_found = solution->status == ASTAR_FOUND;
    count_expansions(tally, solution->counters.expanded);
    mean_add(&tally->expanded, expanded);
    mean_add(&group->expanded[attempt->run], expanded);
    mean_add(&tally->ratio, attempt->ratio);
    if (attempt->ratio != ASTAR_INFINITY && attempt->ratio > tally->worst_ratio) {
        tally->worst_ratio = attempt->ratio;
    }
    tally->solved += is_found;
    if (is_found && solution->cost == attempt->best) {
        tally->cheapest++;
        mean_add(&group->branching[attempt->run], solution->measures[MEASURE_BRANCHING]);
    }
}

/* ---- Running ---- */

/* Gives the error a place: the command that makes the map. Returns false. */
static bool blame_map(const struct generator *generator, struct diagnostic *error) {
    const struct recipe *recipe = &generator->recipe;
    snprintf(error->file, sizeof error->file, "generate %s --size %dx%d --seed %s%s%s",
             generated_kind_names[generator->is_puzzle ? GRID_KIND_COUNT : recipe->kind],
             recipe->width, recipe->height, number_count(recipe->seed).text,
             generator->is_puzzle ? " --depth " : "",
             generator->is_puzzle ? number_count(generator->depth).text : "");
    return false;
}

bool experiment_make_map(struct experiment *experiment, uint64_t index, struct diagnostic *error) {
    struct generator *generator = &experiment->generator;
    generator->depth = experiment->groups.items[index / experiment->count].depth;
    generator->recipe.seed = experiment->seed + index % experiment->count;
    return generator_make(generator, error) || blame_map(generator, error);
}

/* A puzzle's is its depth. On a grid, runs with the same moves share the work of finding it. */
static astar_cost find_best(const struct experiment *experiment, size_t run,
                            const struct setup *setup, const astar_cost *earlier) {
    const struct generator *generator = &experiment->generator;
    if (generator->is_puzzle) {
        return generator->depth * ASTAR_UNIT;
    }
    for (size_t i = 0; i < run; i++) {
        if (optimum_is_shared(&experiment->tallies[i].setup.options, &setup->options)) {
            return earlier[i];
        }
    }
    return optimum_cost(generator->problem.map, setup);
}

static astar_cost ratio_of(astar_cost cost, astar_cost best) {
    if (cost == ASTAR_INFINITY || best == ASTAR_INFINITY) {
        return ASTAR_INFINITY;
    }
    return cost == best ? ASTAR_UNIT
                        : divide_to_nearest((wide_cost)cost * ASTAR_UNIT, (wide_cost)best);
}

static bool try_every_run(struct experiment *experiment, struct diagnostic *error) {
    const struct problem *problem = &experiment->generator.problem;
    struct group *group = &experiment->groups.items[experiment->maps / experiment->count];
    astar_cost bests[LINEUP_TABLE_MAX] = {0};
    bool goes_on = true;
    for (size_t run = 0; goes_on && run < experiment->lineup.count; run++) {
        struct experiment_tally *tally = &experiment->tallies[run];
        struct solution solution = {0};
        goes_on = (lineup_setup(&experiment->lineup, run, problem->map, &problem->setup,
                                &tally->setup, error) &&
                   solution_count(problem->map, &tally->setup, &solution, error)) ||
                  blame_map(&experiment->generator, error);
        if (goes_on) {
            bests[run] = find_best(experiment, run, &tally->setup, bests);
            struct attempt attempt = {run, &solution, bests[run],
                                      ratio_of(solution.cost, bests[run])};
            count_attempt(tally, group, &attempt);
            goes_on = experiment->observe(experiment->context, &attempt) ||
                      library_failed(ASTAR_ERROR_CANCELED, error);
        }
        solution_free(&solution);
    }
    return goes_on;
}

bool experiment_run(struct experiment *experiment, struct diagnostic *error) {
    for (; experiment->maps < experiment->count * experiment->groups.count; experiment->maps++) {
        if ((experiment->maps > 0 && !experiment_make_map(experiment, experiment->maps, error)) ||
            !try_every_run(experiment, error)) {
            return false;
        }
    }
    return true;
}

void experiment_free(struct experiment *experiment) {
    generator_free(&experiment->generator);
    lineup_free(&experiment->lineup);
    ARRAY_FREE(&experiment->groups);
    for (size_t i = 0; i < LINEUP_TABLE_MAX; i++) {
        ARRAY_FREE(&experiment->tallies[i]);
    }
}
