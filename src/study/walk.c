/* Paths, followed move by move: the one that a run has found, and any back by its parents. */
#include "study/study.h"
#include "teach/tiles.h"
#include "text/number.h"

static struct nodes path_found(const struct study *study) {
    struct snapshot end = snapshot_of_step(study->race.runs[study->focus], SIZE_MAX);
    struct nodes path = {0};
    snapshot_path(end, snapshot_current(end), &path);
    return path;
}

static entry_id entry_of_node(const struct study *study, struct snapshot end, astar_node node) {
    (void)study;
    return snapshot_entry_for(end, node);
}

static entry_id entry_at_depth(const struct study *study, struct snapshot end, astar_node node) {
    (void)node;
    entry_id id = snapshot_current_entry(end);
    while (run_values(end.run, id).depth > study->moves_walked) {
        id = run_parent(end.run, id);
    }
    return id;
}

static void climb_from_node(struct study *study, struct snapshot now) {
    astar_node parent = snapshot_inspect(now, study->cursor).parent;
    study->cursor = parent != ASTAR_NO_NODE ? parent : study->cursor;
}

static void climb_from_entry(struct study *study, struct snapshot now) {
    entry_id id = study_cursor_entry(study);
    id = id != NO_ENTRY ? id : snapshot_entry_for(now, study->cursor);
    if (id != NO_ENTRY && run_parent(now.run, id) != NO_ENTRY) {
        study_select_entry(study, run_parent(now.run, id));
    }
}

/* By step. Where a node has many entries, it may be on a path twice, so entries are followed. */
static const struct trail {
    entry_id (*entry_reached)(const struct study *study, struct snapshot end, astar_node node);
    void (*climb)(struct study *study, struct snapshot now);
} trails[ASTAR_STEP_KIND_COUNT] = {
    [ASTAR_STEP_BEST_FIRST] = {entry_of_node, climb_from_node},
    [ASTAR_STEP_TREE] = {entry_at_depth, climb_from_entry},
    [ASTAR_STEP_TWO_SIDED] = {entry_of_node, climb_from_node},
    [ASTAR_STEP_JUMPING] = {entry_of_node, climb_from_node},
};

static const struct trail *trail_of(const struct run *run) {
    return &trails[astar_step_kind_of(&run_setup(run)->options)];
}

void study_go_to_parent(struct study *study) {
    struct snapshot now = study_snapshot(study, study->focus);
    bool is_on_entry = study_cursor_entry(study) != NO_ENTRY;
    (is_on_entry ? climb_from_entry : trail_of(now.run)->climb)(study, now);
}

/* False if the path is not that long. */
static bool stand_at(struct study *study, size_t moves) {
    struct snapshot end = snapshot_of_step(study->race.runs[study->focus], SIZE_MAX);
    struct nodes path = path_found(study);
    bool is_on_path = moves < path.count;
    if (is_on_path) {
        study->moves_walked = moves;
        study->walked_from = moves > 0 ? path.items[moves - 1] : ASTAR_NO_NODE;
        study_move_cursor(study, path.items[moves]);
        study->cursor_entry = trail_of(end.run)->entry_reached(study, end, study->cursor);
    }
    ARRAY_FREE(&path);
    return is_on_path;
}

bool study_start_walk(struct study *study) {
    if (run_result(study->race.runs[study->focus]) != RUN_FOUND) {
        return false;
    }
    study_set_view(study, VIEW_STEP);
    study_go(study, SIZE_MAX);
    study->is_walking = true;
    return stand_at(study, 0);
}

bool study_walk(struct study *study, int by) {
    return (by > 0 || study->moves_walked > 0) && stand_at(study, study->moves_walked + (size_t)by);
}

void study_stop_walk(struct study *study) {
    study->cursor = study->is_walking && !study->is_inspecting ? ASTAR_NO_NODE : study->cursor;
    study->is_walking = false;
}

/* Of several edges between two nodes, the log tells which one the run took. */
static astar_cost cost_of_move(const struct study *study, astar_node from, astar_node to) {
    const struct run *run = study->race.runs[study->focus];
    entry_id id = trail_of(run)->entry_reached(study, snapshot_of_step(run, SIZE_MAX), to);
    bool is_logged = id != NO_ENTRY && run_parent(run, id) != NO_ENTRY &&
                     run_node(run, run_parent(run, id)) == from;
    return is_logged ? run_move_cost(run, id) : cheapest_move(run_space(run), from, to);
}

static struct sentence tell_move(const struct study *study, const struct nodes *path,
                                 enum language language) {
    size_t done = study->moves_walked;
    astar_node from = path->items[done - 1];
    return SAY(language, MSG_WALK_MOVE, {"move", number_count(done).text},
               {"moves", number_count(path->count - 1).text},
               {"from", node_name(study->problem.map, from).text},
               {"to", node_name(study->problem.map, path->items[done]).text},
               {"cost", number_shown(cost_of_move(study, from, path->items[done])).text});
}

static struct sentence tell_slide(const struct study *study, const struct nodes *path,
                                  enum language language) {
    size_t done = study->moves_walked;
    struct slide slide = slide_between(study->problem.map, path->items[done - 1], path->items[done],
                                       study->problem.setup.goals[0]);
    return SAY(language, MSG_WALK_SLIDE, {"move", number_count(done).text},
               {"moves", number_count(path->count - 1).text},
               {"way", slide_word(language, slide.way)},
               {"tile", number_count((uint64_t)slide.tile).text});
}

struct sentence study_walk_words(const struct study *study, enum language language) {
    static struct sentence (*const tellers[])(const struct study *, const struct nodes *,
                                              enum language) = {
        [ASTAR_GRID] = tell_move, [ASTAR_GRAPH] = tell_move, [ASTAR_PUZZLE] = tell_slide};
    const struct run *run = study->race.runs[study->focus];
    const astar_map *map = study->problem.map;
    struct nodes path = path_found(study);
    size_t done = study->moves_walked;
    struct sentence words =
        done > 0 ? tellers[astar_map_kind(map)](study, &path, language)
                 : SAY(language, MSG_WALK_START, {"to", node_name(map, path.items[0]).text},
                       {"moves", number_count(path.count - 1).text},
                       {"cost", number_shown(run_cost(run)).text});
    if (done > 0 && done + 1 == path.count) {
        sentence_join(&words, language,
                      SAY(language, MSG_WALK_END, {"cost", number_shown(run_cost(run)).text}).text);
    }
    ARRAY_FREE(&path);
    return words;
}
