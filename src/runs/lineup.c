#include "runs/lineup.h"

#include "text/number.h"

struct lineup lineup_default(void) {
    static const enum astar_algorithm algorithms[] = {ASTAR_ASTAR, ASTAR_DIJKSTRA, ASTAR_GREEDY};
    struct lineup lineup = {.count = COUNT_OF(algorithms)};
    for (size_t i = 0; i < lineup.count; i++) {
        settings_add(&lineup.runs[i], OPTION_ALGORITHM,
                     option_word(OPTION_ALGORITHM, algorithms[i]), NOWHERE);
    }
    return lineup;
}

struct lineup lineup_copy(const struct lineup *lineup) {
    struct lineup copy = {.count = lineup->count};
    for (size_t i = 0; i < lineup->count; i++) {
        settings_override(&copy.runs[i], &lineup->runs[i]);
    }
    return copy;
}

void lineup_free(struct lineup *lineup) {
    while (lineup->count > 0) {
        lineup_remove(lineup, lineup->count - 1);
    }
}

bool lineup_add(struct lineup *lineup, const char *text, struct place place,
                struct diagnostic *error) {
    if (lineup->count == LINEUP_MAX) {
        return FAIL(error, place, MSG_LIMIT_RUNS, {"limit", number_count(LINEUP_MAX).text});
    }
    struct settings run = {0};
    if (!settings_parse_run(text, place, &run, error)) {
        settings_free(&run);
        return false;
    }
    lineup->runs[lineup->count++] = run;
    return true;
}

void lineup_remove(struct lineup *lineup, size_t index) {
    settings_free(&lineup->runs[index]);
    for (lineup->count--; index < lineup->count; index++) {
        lineup->runs[index] = lineup->runs[index + 1];
    }
    lineup->runs[lineup->count] = (struct settings){0};
}

bool lineup_setup(const struct lineup *lineup, size_t index, const astar_map *map,
                  const struct setup *base, struct setup *setup, struct diagnostic *error) {
    *setup = *base;
    return settings_apply(&lineup->runs[index], map, setup, error);
}
