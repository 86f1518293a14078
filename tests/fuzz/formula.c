#include "targets.h"

#include "maps/settings.h"
#include "runs/run.h"
#include "teach/explain.h"

#include <string.h>

/* A search with it must be explained, or be refused in words. True if it could start. */
static bool try_search(const struct problem *problem, const struct setup *setup) {
    struct diagnostic error;
    struct run *run = run_new(problem->map, setup, &error);
    if (run == NULL) {
        require_printable(&error);
        return false;
    }
    run_record(run, 20);
    const astar_space *space = run_space(run);
    REQUIRE(astar_space_h(space, setup->start) >= 0);
    REQUIRE(astar_space_h(space, setup->start) < ASTAR_INFINITY);
    if (run_result(run) == RUN_OVERFLOW) {
        search_overflowed(setup, problem->map, space, &error);
        require_printable(&error);
    }
    struct explanation explanation = {0};
    explain_step(LANGUAGE_EN, snapshot_of_step(run, run_recorded_steps(run)), NULL, 8,
                 &explanation);
    REQUIRE(explanation.count > 0);
    ARRAY_FREE(&explanation);
    run_free(run);
    return true;
}

/* What is written for a heuristic must read back as the same, in a run too. */
static void require_read_back(const astar_map *map, const struct setup *setup) {
    struct buffer run = {0};
    buffer_format(&run, "astar heuristic=%s weight=2", heuristic_text(&setup->options));
    struct settings settings = {0};
    struct setup again = setup_default();
    struct diagnostic error;
    REQUIRE(settings_parse_run(buffer_text(&run), NOWHERE, &settings, &error));
    REQUIRE(settings_apply(&settings, map, &again, &error));
    REQUIRE(heuristics_are_same(&again.options, &setup->options));
    settings_free(&settings);
    ARRAY_FREE(&run);
}

static bool try_on(const char *map, const char *formula) {
    struct source source;
    struct problem problem;
    struct diagnostic error;
    REQUIRE(source_from_bytes("fixed", map, strlen(map), NULL, &source, &error));
    REQUIRE(problem_read(&source, &(struct load_options){0}, &problem, &error));
    bool is_read =
        option_set(&problem.setup, problem.map, OPTION_HEURISTIC, formula, NOWHERE, &error);
    if (is_read) {
        require_read_back(problem.map, &problem.setup);
    } else {
        require_printable(&error);
    }
    is_read = is_read && try_search(&problem, &problem.setup);
    problem_free(&problem);
    source_free(&source);
    return is_read;
}

bool try_formula(const struct source *source) {
    static const char *const maps[] = {
        "moves: 8\n\nS.#G\n.9..\n...G\n",
        "start: S\ngoal: G\nS -- G: 3\nS: h=4 at=-2,0.5\nG: h=0 at=900000,1\n",
        "goal: 1 2 3/4 5 _\n\n4 1 3\n_ 2 5\n",
    };
    struct lines lines = lines_open(source);
    const char *formula = lines_next_filled(&lines);
    bool is_read = false;
    for (size_t i = 0; formula != NULL && i < COUNT_OF(maps); i++) {
        is_read |= try_on(maps[i], formula);
    }
    lines_close(&lines);
    return is_read;
}
