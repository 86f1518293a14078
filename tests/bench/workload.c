#include "workload.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/minmax.h"
#include "base/random.h"
#include "maps/generate.h"

#include <glob.h>

static const struct recipe recipes[] = {
    {GRID_MAZE, 512, 512, 1},    {GRID_ROOMS, 512, 512, 1},   {GRID_SCATTER, 512, 512, 1},
    {GRID_TERRAIN, 512, 512, 1}, {GRID_ROOMS, 1024, 1024, 1},
};

static glob_t find_scenarios(const char *folder) {
    struct buffer pattern = {0};
    buffer_format(&pattern, "%s/*.scen", folder);
    glob_t found = {0};
    glob(buffer_text(&pattern), 0, NULL, &found);
    ARRAY_FREE(&pattern);
    return found;
}

size_t workload_count(const struct bench *bench) {
    if (bench->maps == NULL) {
        return COUNT_OF(recipes);
    }
    glob_t found = find_scenarios(bench->maps);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static struct workload read_workload(const char *path, size_t limit) {
    struct workload workload = {0};
    struct source source;
    struct scenario scenario;
    struct diagnostic error;
    must_succeed(source_read(path, NULL, &source, &error), &error);
    must_succeed(scenario_read(&source, &scenario, &error), &error);
    if (scenario.maps.count != 1) {
        give_up("%s must have all its queries on one map", path);
    }
    must_succeed(scenario_load_map(&scenario, &scenario.queries.items[0], &(struct load_options){0},
                                   &workload.problem, &error),
                 &error);
    workload.name = memory_copy_text(file_base_name(workload.problem.source));
    size_t count = min_size(limit, scenario.queries.count);
    for (size_t i = 0; i < count; i++) {
        struct trip trip = {.published =
                                scenario.queries.items[i * scenario.queries.count / count]};
        must_succeed(scenario_endpoints(&scenario, &trip.published, workload.problem.map,
                                        &trip.start, &trip.goal, &error),
                     &error);
        ARRAY_PUSH(&workload.trips, trip);
    }
    scenario_free(&scenario);
    source_free(&source);
    return workload;
}

static astar_node random_connected_cell(struct random *random, const astar_cost *true_costs,
                                        size_t count) {
    for (;;) {
        astar_node cell = (astar_node)(random_next(random) % count);
        if (true_costs[cell] != ASTAR_INFINITY) {
            return cell;
        }
    }
}

static struct workload generate_workload(const struct recipe *recipe, size_t limit) {
    struct buffer name = {0};
    buffer_format(&name, "%s %dx%d", generated_kind_names[recipe->kind], recipe->width,
                  recipe->height);
    struct workload workload = {.name = buffer_release(&name), .problem = generate_problem(recipe)};
    struct setup *setup = &workload.problem.setup;
    setup->options.moves = 8;
    size_t count = astar_map_node_count(workload.problem.map);
    astar_cost *true_costs = memory_new(count, sizeof *true_costs);
    library_checked(
        astar_true_costs(workload.problem.map, &setup->options, setup->goals, 1, true_costs));
    struct random random = {recipe->seed};
    for (size_t i = 0; i < limit; i++) {
        struct trip trip = {.start = random_connected_cell(&random, true_costs, count)};
        trip.goal = random_connected_cell(&random, true_costs, count);
        ARRAY_PUSH(&workload.trips, trip);
    }
    free(true_costs);
    return workload;
}

struct workload workload_open(const struct bench *bench, size_t index, size_t limit) {
    if (bench->maps == NULL) {
        return generate_workload(&recipes[index], limit);
    }
    glob_t found = find_scenarios(bench->maps);
    struct workload workload = read_workload(found.gl_pathv[index], limit);
    globfree(&found);
    return workload;
}

void workload_close(struct workload *workload) {
    free(workload->name);
    problem_free(&workload->problem);
    ARRAY_FREE(&workload->trips);
}
