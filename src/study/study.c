#include "study/study.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "study/heap.h"
#include "teach/lesson.h"

#include <string.h>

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
    struct diagnostic unused;
    audits_free(&study->audits);
    size_t edges = map_kind(map)->lists_names ? astar_graph_edge_count(map) : 0;
    bool is_small = !astar_map_is_on_demand(map) && astar_map_node_count(map) + edges <= SMALL_MAP;
    if (is_small || study->flagging == FLAG_OFFENDERS) {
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
            astar_uses_h(run_setup(study->race.runs[i])->options.algorithm) &&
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

bool study_is_replay(const struct study *study) {
    return study->lineup.recordings[0] != NULL;
}

bool study_restart(struct study *study, struct diagnostic *error) {
    struct setup base = watched_setup(study);
    struct race race;
    if (!race_start(&race, study->problem.map, &base, &study->lineup, error)) {
        return false;
    }
    race_free(&study->race);
    study->race = race;
    study->restarts++;
    study->flagging = study->flagging == FLAG_MARKED ? FLAG_NOTHING : study->flagging;
    study->focus = min_size(study->focus, race.count - 1);
    study->revision++;
    renew_audits(study);
    /* Enough to finish a small map, so that its first frame is complete. A puzzle's size is not
     * known, so it gets one slice for its optimum and one for its runs. */
    int slices = astar_map_node_count(study->problem.map) <= SMALL_MAP ? LINEUP_MAX + 1 : 0;
    for (slices = astar_map_is_on_demand(study->problem.map) ? 2 : slices; slices > 0; slices--) {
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
        if (study->problem.setup.goal_count == 0) {
            /* Or undoing has taken away the goal that options chosen since then need. */
            struct astar_options *options = &study->problem.setup.options;
            options->algorithm = ASTAR_DIJKSTRA;
            options->repeats = ASTAR_MERGE;
            options->depth_limit = ASTAR_NO_DEPTH_LIMIT;
            study->problem.setup.course = ASTAR_NO_COURSE;
            lineup_free(&study->lineup);
            study->lineup = lineup_default();
            lineup_fit(&study->lineup, study->problem.map, &study->problem.setup);
        }
        study_restart(study, &unused);
    }
    study->watch = watch;
}

/* A graph always shows its tree of parents, and a grid does so when that is the answer. */
enum overlay study_first_overlay(const struct problem *problem) {
    bool wants_tree = problem->setup.goal_count == 0 && map_kind(problem->map)->has_cells;
    return wants_tree ? OVERLAY_PARENTS : OVERLAY_F;
}

bool study_open(struct study *study, struct problem problem, const struct lineup *lineup,
                struct watch watch, struct diagnostic *error) {
    struct study next = {
        .problem = problem,
        .lineup = lineup != NULL ? lineup_copy(lineup) : lineup_default(),
        .watch = watch,
        .restarts = study->restarts,
        .revision = study->revision,
        .panned_to = ASTAR_NO_NODE,
        .cursor = ASTAR_NO_NODE,
        .cursor_edge = NO_EDGE,
        .cursor_entry = NO_ENTRY,
        .secret = ASTAR_NO_NODE,
    };
    if (lineup == NULL) {
        lineup_fit(&next.lineup, problem.map, &problem.setup);
    }
    next.overlay = study_first_overlay(&problem);
    next.focus = lineup != NULL ? 0 : lineup_include(&next.lineup, problem.setup.options.algorithm);
    if (!study_restart(&next, error)) {
        study_close(&next);
        return false;
    }
    study_close(study);
    *study = next;
    return true;
}

bool study_reopen(struct study *study, struct problem problem, struct diagnostic *error) {
    struct study old = *study;
    bool has_lost_goal = problem.setup.goal_count == 0 && old.problem.setup.goal_count > 0;
    if (!study_open(study, problem, has_lost_goal ? NULL : &old.lineup, old.watch, error)) {
        return false;
    }
    study->view = old.view;
    study->shows_tree = old.shows_tree;
    study->shows_heap = old.shows_heap;
    study->overlay = old.overlay;
    study->zoom = old.zoom;
    study_set_focus(study, old.focus);
    study_go(study, old.wanted_step);
    return true;
}

void study_stage(struct study *study, const struct stage *stage) {
    static const enum overlay overlays[] = {
        [STAGE_VALUES_F] = OVERLAY_F,         [STAGE_VALUES_G] = OVERLAY_G,
        [STAGE_VALUES_H] = OVERLAY_H,         [STAGE_VALUES_PARENTS] = OVERLAY_PARENTS,
        [STAGE_VALUES_ORDER] = OVERLAY_ORDER, [STAGE_VALUES_CONTOURS] = OVERLAY_CONTOURS,
    };
    /* The page's question needs its step and the next now, however large the map. */
    while (race_reach(&study->race) <= stage->step && !race_length_is_known(&study->race)) {
        race_work(&study->race, SIZE_MAX);
    }
    struct diagnostic unused;
    study->view = stage->view == STAGE_VIEW_STEP ? VIEW_STEP : VIEW_COMPARE;
    study->overlay = overlays[stage->values];
    study->hidden = stage->hidden;
    study->shows_tree = stage->shows_tree;
    study->shows_heap = stage->shows_heap;
    study->flagging =
        stage->marks_offenders && study_audit(study, &unused) ? FLAG_OFFENDERS : FLAG_NOTHING;
    study_go(study, stage->step);
    study_set_by_line(study, stage->shows_pseudocode);
}

void study_mark(struct study *study, struct nodes nodes, const char *label) {
    ARRAY_FREE(&study->marked);
    study->marked = nodes;
    study->mark_label = (struct sentence){""};
    sentence_add(&study->mark_label, label);
    study->flagging = FLAG_MARKED;
}

bool study_shows(const struct study *study, unsigned parts) {
    unsigned hidden = study->hidden | (study->is_unaided ? PART_G | PART_F : 0);
    return (parts & ~hidden) != 0;
}

enum overlay study_overlay(const struct study *study) {
    /* An f is drawn with its sum, where there is room. */
    bool shows_sum =
        study_shows(study, PART_F) && study_shows(study, PART_G) && study_shows(study, PART_H);
    bool tells_f = study->overlay == OVERLAY_F || study->overlay == OVERLAY_CONTOURS;
    if (study->overlay == OVERLAY_G || (tells_f && !shows_sum)) {
        return study_shows(study, PART_G) ? OVERLAY_G : OVERLAY_H;
    }
    return study->overlay;
}

void study_close(struct study *study) {
    ARRAY_FREE(&study->marked);
    audits_free(&study->audits);
    race_free(&study->race);
    editor_free(&study->edits);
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

void study_work(struct study *study) {
    race_work(&study->race, study_is_seeking(study) ? study->wanted_step : 0);
}

void study_go(struct study *study, size_t step) {
    study_stop_walk(study);
    study->wanted_step = step;
    if (study_is_seeking(study)) {
        race_work(&study->race, step);
    }
    study->is_by_line = study->is_by_line && !study_is_seeking(study);
    study->beat = beat_at(snapshot_of_step(study->race.runs[study->focus], study_step(study)));
    memset(study->scroll, 0, sizeof study->scroll);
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

bool study_move(struct study *study, int by) {
    if (study->is_walking) {
        return study_walk(study, by);
    }
    if (study->is_by_line) {
        return move_by_line(study, by > 0 ? beat_forward : beat_back);
    }
    size_t step = study_step(study);
    if (by < 0) {
        study_go(study, step > 0 ? step - 1 : 0);
        return step > 0;
    }
    bool has_next = step < step_limit(study);
    if (has_next) {
        study_go(study, step + 1);
    }
    return has_next;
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

void study_set_view(struct study *study, enum study_view view) {
    study->view = view;
    study->is_by_line = false;
}

void study_show_tree(struct study *study, bool shows_tree) {
    study->shows_tree = shows_tree;
    study->shows_heap = false;
    study->zoom = 0;
    study->panned_to = ASTAR_NO_NODE;
}

bool study_shows_heap(const struct study *study, size_t index) {
    return study->shows_heap && !study->hides_next && study_shows(study, PART_F) &&
           takes_lowest_first(run_setup(study->race.runs[index])->options.algorithm);
}

void study_zoom(struct study *study, int by, int deepest) {
    study->zoom = clamp_int(min_int(study->zoom, deepest) + by, 0, deepest);
    if (study->zoom == 0) {
        study->panned_to = ASTAR_NO_NODE;
    }
}

void study_pan(struct study *study, astar_node node) {
    study->panned_to = node;
}

astar_node study_center(const struct study *study, size_t index) {
    astar_node node = study->panned_to;
    node = node == ASTAR_NO_NODE && !study->is_asking ? study->cursor : node;
    node = node == ASTAR_NO_NODE ? snapshot_current(study_snapshot(study, index)) : node;
    return node == ASTAR_NO_NODE ? study->problem.setup.start : node;
}

void study_scroll_to(struct study *study, enum study_panel panel, int row) {
    study->scroll[panel] = max_int(0, row);
}

void study_select(struct study *study, astar_node node, size_t edge) {
    study->cursor = node;
    study->cursor_edge = edge;
    study->cursor_entry = NO_ENTRY;
}

void study_move_cursor(struct study *study, astar_node node) {
    study_select(study, node, NO_EDGE);
    study->panned_to = ASTAR_NO_NODE;
    study->scroll[PANEL_TEXT] = 0;
}

void study_select_entry(struct study *study, entry_id id) {
    study_move_cursor(study, run_node(study->race.runs[study->focus], id));
    study->cursor_entry = id;
}

entry_id study_cursor_entry(const struct study *study) {
    struct snapshot now = study_snapshot(study, study->focus);
    entry_id id = study->cursor_entry;
    return snapshot_has_entry(now, id) && run_node(now.run, id) == study->cursor ? id : NO_ENTRY;
}

/* A narrow pane shows only the start of each name, so that is enough to type. */
bool study_find(struct study *study, const char *name, struct diagnostic *error) {
    const astar_map *map = study->problem.map;
    astar_node node = 0;
    if (!node_parse(map, name, NOWHERE, &node, error)) {
        node = node_starting_with(map, name);
    }
    if (node != ASTAR_NO_NODE) {
        study_move_cursor(study, node);
    }
    return node != ASTAR_NO_NODE;
}

void study_inspect(struct study *study, astar_node node) {
    study_stop_walk(study);
    study->is_inspecting = node != ASTAR_NO_NODE;
    study->cursor = node;
    study->cursor_entry = NO_ENTRY;
    if (study->is_inspecting) {
        study->scroll[PANEL_TEXT] = 0;
    }
}

void study_history(const struct study *study, struct milestones *history) {
    run_history(study->race.runs[study->focus], study->cursor, history);
    while (study->is_asking && history->count > 0 &&
           history->items[history->count - 1].step > study_step(study)) {
        history->count--;
    }
}

struct ranked_entry {
    int64_t rank;
    const char *name;
    entry_id id;
};

static int compare_names(const void *a, const void *b) {
    const struct ranked_entry *first = a;
    const struct ranked_entry *second = b;
    int order = strcmp(first->name, second->name);
    order = order != 0 ? order : (first->rank > second->rank) - (first->rank < second->rank);
    return order != 0 ? order : (first->id > second->id) - (first->id < second->id);
}

void open_set_by_name(struct snapshot now, struct entry_ids *ids) {
    const astar_map *map = run_map(now.run);
    snapshot_all_open(now, ids);
    struct ranked_entry *sorted = memory_new(ids->count, sizeof *sorted);
    for (size_t i = 0; i < ids->count; i++) {
        astar_node node = run_node(now.run, ids->items[i]);
        bool has_name = map_kind(map)->lists_names;
        sorted[i] =
            (struct ranked_entry){has_name ? 0 : astar_name_rank(run_space(now.run), node),
                                  has_name ? astar_graph_name(map, node) : "", ids->items[i]};
    }
    qsort(sorted, ids->count, sizeof *sorted, compare_names);
    for (size_t i = 0; i < ids->count; i++) {
        ids->items[i] = sorted[i].id;
    }
    free(sorted);
}
