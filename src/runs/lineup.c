#include "runs/lineup.h"

#include "text/number.h"

#include <assert.h>
#include <string.h>

size_t lineup_include(struct lineup *lineup, enum astar_algorithm algorithm) {
    const char *name = option_word(OPTION_ALGORITHM, algorithm);
    for (size_t i = 0; i < lineup->count; i++) {
        const struct setting *setting = settings_find(&lineup->runs[i], OPTION_ALGORITHM);
        if (setting != NULL && strcmp(setting->value, name) == 0) {
            return i;
        }
    }
    assert(lineup->count < LINEUP_MAX);
    settings_add(&lineup->runs[lineup->count], OPTION_ALGORITHM, name, NOWHERE);
    return lineup->count++;
}

struct lineup lineup_default(void) {
    struct lineup lineup = {.count = 0};
    lineup_include(&lineup, ASTAR_ASTAR);
    lineup_include(&lineup, ASTAR_DIJKSTRA);
    lineup_include(&lineup, ASTAR_GREEDY);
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
