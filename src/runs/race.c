#include "runs/race.h"

#include "base/minmax.h"
#include "runs/recording.h"

enum {
    STEPS_IN_SLICE = 4096
};

static size_t optimum_owner(const struct race *race, size_t index) {
    size_t owner = 0;
    while (!optimum_is_shared(&run_setup(race->runs[owner])->options,
                              &run_setup(race->runs[index])->options)) {
        owner++;
    }
    return owner;
}

bool race_start(struct race *race, const astar_map *map, const struct setup *base,
                const struct lineup *lineup, struct diagnostic *error) {
    *race = (struct race){0};
    for (size_t i = 0; i < lineup->count; i++) {
        struct setup setup;
        const struct setup *own =
            lineup->recordings[i] != NULL ? &lineup->recordings[i]->setup : base;
        if (!lineup_setup(lineup, i, map, own, &setup, error) ||
            (race->runs[i] = lineup->recordings[i] != NULL
                                 ? recording_play(lineup->recordings[i], map, error)
                                 : run_new(map, &setup, error)) == NULL) {
            race_free(race);
            return false;
        }
        race->count++;
        if (optimum_owner(race, i) == i) {
            race->optima[i] = optimum_start(map, &setup);
        }
    }
    return true;
}

void race_free(struct race *race) {
    for (size_t i = 0; i < race->count; i++) {
        run_free(race->runs[i]);
        optimum_free(&race->optima[i]);
    }
    *race = (struct race){0};
}

void race_work(struct race *race, size_t wanted) {
    size_t reach = race_reach(race);
    /* The optimum goes first when it can, so that its memory is given back before the logs grow. */
    for (size_t i = 0; i < race->count && (reach >= wanted || race_length_is_known(race)); i++) {
        if (race->optima[i].search != NULL) {
            optimum_advance(&race->optima[i], 4 * (size_t)STEPS_IN_SLICE);
            return;
        }
    }
    for (size_t i = 0; i < race->count; i++) {
        run_record(race->runs[i], reach + STEPS_IN_SLICE);
    }
}

void race_finish(struct race *race) {
    while (!race_is_finished(race)) {
        race_work(race, 0);
    }
}

bool race_is_finished(const struct race *race) {
    for (size_t i = 0; i < race->count; i++) {
        if (race->optima[i].search != NULL) {
            return false;
        }
    }
    return race_length_is_known(race);
}

bool race_length_is_known(const struct race *race) {
    for (size_t i = 0; i < race->count; i++) {
        if (run_result(race->runs[i]) == RUN_SEARCHING) {
            return false;
        }
    }
    return true;
}

size_t race_reach(const struct race *race) {
    size_t longest = 0;
    size_t least_recorded = SIZE_MAX;
    for (size_t i = 0; i < race->count; i++) {
        size_t recorded = run_recorded_steps(race->runs[i]);
        longest = max_size(longest, recorded);
        if (run_result(race->runs[i]) == RUN_SEARCHING) {
            least_recorded = min_size(least_recorded, recorded);
        }
    }
    return min_size(longest, least_recorded);
}

const struct optimum *race_optimum(const struct race *race, size_t index) {
    return &race->optima[optimum_owner(race, index)];
}

bool race_differs(const struct race *race, struct difference difference) {
    const struct run *first = race->runs[difference.first];
    const struct run *second = race->runs[difference.second];
    /* A replay parts where its answer is first wrong, whatever the two runs show by then. */
    size_t parting = run_recording(first) != NULL ? run_recording(first)->first_wrong_step : 0;
    if (run_recording(first) != NULL && (parting == 0 || difference.step <= parting)) {
        return parting > 0 && difference.step == min_size(parting, race_reach(race));
    }
    size_t shorter = min_size(run_recorded_steps(first), run_recorded_steps(second));
    if (difference.step > shorter) {
        return difference.step == shorter + 1 &&
               run_recorded_steps(first) != run_recorded_steps(second);
    }
    if (difference.step == 0 || run_recording(first) == NULL) {
        return difference.step > 0 &&
               run_taken_at(first, difference.step) != run_taken_at(second, difference.step);
    }
    struct astar_values one = run_values(first, run_entry_taken_at(first, difference.step));
    struct astar_values other = run_values(second, run_entry_taken_at(second, difference.step));
    return one.node != other.node || one.g != other.g || one.h != other.h || one.f != other.f;
}

bool race_next_difference(const struct race *race, size_t after, struct difference *difference) {
    size_t reach = race_reach(race);
    for (size_t step = after + 1; step <= reach; step++) {
        for (size_t first = 0; first < race->count; first++) {
            for (size_t second = first + 1; second < race->count; second++) {
                *difference = (struct difference){step, first, second};
                if (race_differs(race, *difference)) {
                    return true;
                }
            }
        }
    }
    return false;
}
