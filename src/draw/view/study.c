#include "draw/view/study.h"

#include "base/minmax.h"
#include "teach/describe.h"

/* Maps with no more nodes and edges than this are audited unasked: it takes a few milliseconds. */
enum {
    SMALL_MAP = 20000
};

static struct setup watched_setup(const struct study *study) {
    struct setup setup = study->problem.setup;
    setup.options.keep_going = study->watch.keep_going;
    setup.options.context = study->watch.context;
    return setup;
}

bool study_audit(struct study *study, struct diagnostic *error) {
    struct setup base = watched_setup(study);
    return study->audits.count > 0 ||
           audits_run(study->problem.map, &base, &study->lineup, &study->audits, error);
}

static void renew_audits(struct study *study) {
    const astar_map *map = study->problem.map;
    size_t edges = astar_map_is_grid(map) ? 0 : astar_graph_edge_count(map);
    struct diagnostic unused;
    audits_free(&study->audits);
    if (astar_map_node_count(map) + edges <= SMALL_MAP || study->flagging == FLAG_OFFENDERS) {
        study_audit(study, &unused);
    }
}

bool study_shows_run(const struct study *study, size_t index) {
    return study->view == VIEW_COMPARE || index == study->focus;
}

static int badness(const struct audit *audit) {
    return audit == NULL ? -1 : !audit->admissible + !audit->consistent;
}

const struct audit *study_worst_audit(const struct study *study) {
    const struct audit *worst = NULL;
    for (size_t i = 0; i < study->race.count; i++) {
        const struct audit *audit = audits_of(&study->audits, i);
        if (study_shows_run(study, i) &&
            algorithm_uses_h(run_setup(study->race.runs[i])->options.algorithm) &&
            badness(audit) > badness(worst)) {
            worst = audit;
        }
    }
    return worst;
}

bool study_is_weighted(const struct study *study) {
    for (size_t i = 0; i < study->race.count; i++) {
        if (study_shows_run(study, i) &&
            run_setup(study->race.runs[i])->options.weight > ASTAR_UNIT) {
            return true;
        }
    }
    return false;
}

bool study_restart(struct study *study, struct diagnostic *error) {
    struct setup base = watched_setup(study);
    struct race race;
    if (!race_start(&race, study->problem.map, &base, &study->lineup, error)) {
        return false;
    }
    race_free(&study->race);
    study->race = race;
    map_picture_free(&study->picture);
    study->picture = map_picture_new(study->problem.map, &study->problem.setup);
    study->focus = min_size(study->focus, race.count - 1);
    study->revision++;
    renew_audits(study);
    /* Enough to finish a small map, so that its first frame is complete. */
    for (int slice = 0;
         slice <= LINEUP_MAX && astar_map_node_count(study->problem.map) <= SMALL_MAP; slice++) {
        race_work(&study->race, 0);
    }
    study_go(study, study->wanted_step);
    return true;
}

void study_recover(struct study *study) {
    struct watch watch = study->watch;
    struct diagnostic unused;
    study->watch = (struct watch){NULL, NULL};
    if (!study_restart(study, &unused)) {
        /* A heuristic chosen since then overflows on it, and the old runs no longer fit the map. */
        study->problem.setup.options.heuristic = ASTAR_H_DEFAULT;
        for (size_t i = 0; i < study->lineup.count; i++) {
            settings_remove(&study->lineup.runs[i], OPTION_HEURISTIC);
        }
        study_restart(study, &unused);
    }
    study->watch = watch;
}

bool study_open(struct study *study, struct problem problem, struct lineup lineup,
                struct watch watch, struct diagnostic *error) {
    *study = (struct study){
        .problem = problem,
        .lineup = lineup,
        .watch = watch,
        .panned_to = ASTAR_NO_NODE,
        .cursor = ASTAR_NO_NODE,
        .cursor_edge = NO_EDGE,
        .secret = ASTAR_NO_NODE,
    };
    if (!study_restart(study, error)) {
        study_close(study);
        return false;
    }
    return true;
}

void study_close(struct study *study) {
    audits_free(&study->audits);
    race_free(&study->race);
    map_picture_free(&study->picture);
    lineup_free(&study->lineup);
    problem_free(&study->problem);
    *study = (struct study){.wanted_step = 0};
}

void study_set_focus(struct study *study, size_t index) {
    if (index < study->race.count && index != study->focus) {
        study->focus = index;
        study->revision++;
        study_go(study, study->wanted_step);
    }
}

static size_t step_limit(const struct study *study) {
    return min_size(study_last_step(study), study->is_asking ? study->asked_at : SIZE_MAX);
}

static size_t allowed_step(const struct study *study) {
    return min_size(study->wanted_step, step_limit(study));
}

size_t study_step(const struct study *study) {
    return min_size(allowed_step(study), race_reach(&study->race));
}

bool study_is_seeking(const struct study *study) {
    return allowed_step(study) > race_reach(&study->race);
}

void study_go(struct study *study, size_t step) {
    study->wanted_step = step;
    if (study_is_seeking(study)) {
        race_work(&study->race, step);
    }
    study->is_by_line = study->is_by_line && !study_is_seeking(study);
    study->beat = beat_at(snapshot_of_step(study->race.runs[study->focus], study_step(study)));
    for (enum panel panel = 0; panel < PANEL_COUNT; panel++) {
        study->scroll[panel] = 0;
    }
}

static bool move_by_line(struct study *study, bool (*move)(const struct run *, struct beat *)) {
    const struct run *run = study->race.runs[study->focus];
    if (race_reach(&study->race) <= study_step(study)) {
        race_work(&study->race, study_step(study) + 1);
    }
    struct beat beat = study->beat;
    if (!move(run, &beat) || run_step_at(run, beat.event) > step_limit(study)) {
        return false;
    }
    study_go(study, run_step_at(run, beat.event));
    study->beat = beat;
    return true;
}

size_t study_last_step(const struct study *study) {
    const struct run *run = study->race.runs[study->focus];
    if (study->view == VIEW_STEP && run_result(run) != RUN_SEARCHING) {
        return run_recorded_steps(run);
    }
    return race_length_is_known(&study->race) ? race_reach(&study->race) : SIZE_MAX;
}

bool study_forward(struct study *study) {
    if (study->is_by_line) {
        return move_by_line(study, beat_forward);
    }
    bool has_next = study_step(study) < step_limit(study);
    if (has_next) {
        study_go(study, study_step(study) + 1);
    }
    return has_next;
}

bool study_back(struct study *study) {
    if (study->is_by_line) {
        return move_by_line(study, beat_back);
    }
    size_t step = study_step(study);
    study_go(study, step > 0 ? step - 1 : 0);
    return step > 0;
}

void study_set_by_line(struct study *study, bool is_by_line) {
    study->view = is_by_line ? VIEW_STEP : study->view;
    study->is_by_line = is_by_line;
    study_go(study, study_step(study));
}

struct snapshot study_snapshot(const struct study *study, size_t index) {
    const struct run *run = study->race.runs[index];
    return study->is_by_line && index == study->focus ? beat_snapshot(run, study->beat)
                                                      : snapshot_of_step(run, study_step(study));
}

/* From the start's f to the f of the last node taken, whichever way round those are. */
static void set_bands(struct scene *scene) {
    const struct run *run = scene->now.run;
    struct snapshot end = snapshot_of_step(run, SIZE_MAX);
    astar_cost first = snapshot_inspect(snapshot_of_step(run, 0), scene->setup->start).f;
    astar_cost last = end.at == 0 ? first : snapshot_inspect(end, snapshot_current(end)).f;
    scene->lowest_band = first < last ? first : last;
    scene->highest_band = first < last ? last : first;
}

struct scene study_scene(const struct study *study, size_t index) {
    struct scene scene = scene_open(study_snapshot(study, index));
    scene.overlay = study->overlay;
    scene.cursor = study->cursor;
    scene.cursor_edge = study->cursor_edge;
    scene.secret = study->secret;
    set_bands(&scene);
    if (study->is_by_line) {
        scene.neighbor = beat_neighbor(scene.now.run, study->beat);
    }
    const struct audit *audit = audits_of(&study->audits, index);
    if (study->flagging == FLAG_OFFENDERS && audit != NULL && scene_has_h(&scene)) {
        scene.offenders = audit->offenders;
    }
    /* At the end of the one run on show, the others are taken at their ends too. */
    size_t step = study_step(study) == study_last_step(study) ? SIZE_MAX : study_step(study);
    for (size_t i = 0; study->flagging == FLAG_LONE && i < study->race.count; i++) {
        if (i != index) {
            scene.rivals[scene.rival_count++] = snapshot_of_step(study->race.runs[i], step);
        }
    }
    return scene;
}

struct camera study_camera(const struct study *study, size_t index) {
    const astar_node choices[] = {
        study->panned_to, study->is_asking ? ASTAR_NO_NODE : study->cursor,
        snapshot_current(study_snapshot(study, index)), study->problem.setup.start};
    size_t choice = 0;
    while (choice + 1 < COUNT_OF(choices) && choices[choice] == ASTAR_NO_NODE) {
        choice++;
    }
    return (struct camera){study->zoom, choices[choice]};
}
