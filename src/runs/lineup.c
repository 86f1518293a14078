#include "runs/lineup.h"

#include "base/minmax.h"
#include "maps/problem.h"
#include "text/number.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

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

void lineup_fit(struct lineup *lineup, const astar_map *map, const struct setup *base) {
    static const enum astar_algorithm stand_ins[] = {ASTAR_DIJKSTRA, ASTAR_BFS, ASTAR_DFS};
    size_t count = lineup->count;
    for (size_t i = count; base->goal_count == 0 && i-- > 0;) {
        struct setup setup;
        struct diagnostic unused;
        if (lineup_setup(lineup, i, map, base, &setup, &unused) &&
            setup.options.algorithm != base->options.algorithm &&
            !setup_suits(&setup, map, &unused)) {
            lineup_remove(lineup, i);
        }
    }
    for (size_t i = 0; i < COUNT_OF(stand_ins) && lineup->count < count; i++) {
        lineup_include(lineup, stand_ins[i]);
    }
}

struct lineup lineup_copy(const struct lineup *lineup) {
    struct lineup copy = {.count = lineup->count};
    memcpy((void *)copy.recordings, lineup->recordings, sizeof copy.recordings);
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

static bool is_all(const char *text) {
    return strncasecmp(text, "all", 3) == 0 && (text[3] == '\0' || text[3] == ' ');
}

bool lineup_add(struct lineup *lineup, const char *text, struct place place,
                struct diagnostic *error) {
    if (lineup->count == (lineup->is_table ? LINEUP_TABLE_MAX : LINEUP_MAX)) {
        return FAIL(error, place, MSG_LIMIT_RUNS, {"limit", number_count(lineup->count).text});
    }
    if (!lineup->is_table && is_all(text)) {
        return FAIL(error, place, MSG_RUN_ALL_IN_TABLE, {"limit", number_count(LINEUP_MAX).text});
    }
    struct settings run = {0};
    if (!settings_parse_run(text, place, &run, error)) {
        settings_free(&run);
        return false;
    }
    lineup->runs[lineup->count++] = run;
    return true;
}

bool lineup_add_all(struct lineup *lineup, const char *text, const astar_map *map,
                    const struct setup *base, struct diagnostic *error) {
    if (!is_all(text)) {
        return lineup_add(lineup, text, NOWHERE, error);
    }
    size_t first = lineup->count;
    for (const char *const *name = option_info(OPTION_ALGORITHM)->choices; *name != NULL; name++) {
        struct buffer run = {0};
        buffer_format(&run, "%s%s", *name, text + strlen("all"));
        bool is_added = lineup_add(lineup, buffer_text(&run), NOWHERE, error);
        ARRAY_FREE(&run);
        if (!is_added) {
            return false;
        }
        struct setup setup;
        lineup->is_capped[lineup->count - 1] = true;
        if (!lineup_setup(lineup, lineup->count - 1, map, base, &setup, error) ||
            !setup_suits(&setup, map, error)) {
            lineup_remove(lineup, lineup->count - 1);
        }
    }
    return lineup->count > first;
}

void lineup_remove(struct lineup *lineup, size_t index) {
    settings_free(&lineup->runs[index]);
    for (lineup->count--; index < lineup->count; index++) {
        lineup->runs[index] = lineup->runs[index + 1];
    }
    lineup->runs[lineup->count] = (struct settings){0};
    lineup->is_capped[lineup->count] = false;
}

/* Where nothing sets the moves, a search that is named and needs eight gives them to every run. */
static int shared_moves(const struct lineup *lineup, const struct setup *base) {
    int moves = base->options.moves;
    for (size_t i = 0; i < lineup->count && !base->given[OPTION_MOVES]; i++) {
        const struct setting *named = settings_find(&lineup->runs[i], OPTION_ALGORITHM);
        enum astar_algorithm algorithm = ASTAR_ASTAR;
        if (named != NULL && !lineup->is_capped[i] && algorithm_find(named->value, &algorithm)) {
            moves = max_int(moves, usual_moves(algorithm));
        }
    }
    return moves;
}

bool lineup_setup(const struct lineup *lineup, size_t index, const astar_map *map,
                  const struct setup *base, struct setup *setup, struct diagnostic *error) {
    const uint64_t cap = 1000000;
    *setup = *base;
    if (lineup->is_capped[index] && !base->given[OPTION_MAX_STEPS]) {
        setup->options.max_steps = cap;
    }
    bool is_set = settings_apply(&lineup->runs[index], map, setup, error);
    if (!setup->given[OPTION_MOVES]) {
        setup->options.moves = shared_moves(lineup, base);
    }
    return is_set;
}
