/* The path that a run has found, followed move by move. */
#include "study/study.h"
#include "teach/tiles.h"
#include "text/number.h"

static struct nodes path_found(const struct study *study) {
    struct snapshot end = snapshot_of_step(study->race.runs[study->focus], SIZE_MAX);
    struct nodes path = {0};
    snapshot_path(end, snapshot_current(end), &path);
    return path;
}

/* Without merging a node may be on the path twice, so the entry is found by its depth. */
static entry_id entry_reached(const struct study *study, astar_node node) {
    const struct run *run = study->race.runs[study->focus];
    struct snapshot end = snapshot_of_step(run, SIZE_MAX);
    entry_id id = run_merges(run) ? snapshot_entry_for(end, node) : snapshot_current_entry(end);
    while (!run_merges(run) && run_values(run, id).depth > study->moves_walked) {
        id = run_parent(run, id);
    }
    return id;
}

static void stand_at(struct study *study, const struct nodes *path, size_t moves) {
    study->moves_walked = moves;
    study->walked_from = moves > 0 ? path->items[moves - 1] : ASTAR_NO_NODE;
    study_move_cursor(study, path->items[moves]);
    study->cursor_entry = entry_reached(study, study->cursor);
}

bool study_start_walk(struct study *study) {
    if (run_result(study->race.runs[study->focus]) != RUN_FOUND) {
        return false;
    }
    study_set_view(study, VIEW_STEP);
    study_go(study, SIZE_MAX);
    study->is_walking = true;
    struct nodes path = path_found(study);
    stand_at(study, &path, 0);
    ARRAY_FREE(&path);
    return true;
}

bool study_walk(struct study *study, int by) {
    struct nodes path = path_found(study);
    bool has_move = by > 0 ? study->moves_walked + 1 < path.count : study->moves_walked > 0;
    if (has_move) {
        stand_at(study, &path, by > 0 ? study->moves_walked + 1 : study->moves_walked - 1);
    }
    ARRAY_FREE(&path);
    return has_move;
}

void study_stop_walk(struct study *study) {
    study->cursor = study->is_walking && !study->is_inspecting ? ASTAR_NO_NODE : study->cursor;
    study->is_walking = false;
}

/* Of several edges between two nodes, the log tells which one the run took. */
static astar_cost cost_of_move(const struct study *study, astar_node from, astar_node to) {
    const struct run *run = study->race.runs[study->focus];
    entry_id id = entry_reached(study, to);
    bool is_logged = id != NO_ENTRY && run_parent(run, id) != NO_ENTRY &&
                     run_node(run, run_parent(run, id)) == from;
    return is_logged ? run_move_cost(run, id) : cheapest_move(run_space(run), from, to);
}

struct sentence study_walk_words(const struct study *study, enum language language) {
    const struct run *run = study->race.runs[study->focus];
    const astar_map *map = study->problem.map;
    struct nodes path = path_found(study);
    size_t done = study->moves_walked;
    astar_node to = path.items[done];
    astar_node from = path.items[done > 0 ? done - 1 : 0];
    bool slides = done > 0 && map_kind(map)->has_boards;
    struct slide slide = slides ? slide_between(map, from, to, study->problem.setup.goals[0])
                                : (struct slide){ASTAR_N, 0, MSG_NONE};
    enum message move = slides ? MSG_WALK_SLIDE : MSG_WALK_MOVE;
    struct sentence words =
        SAY(language, done > 0 ? move : MSG_WALK_START, {"move", number_count(done).text},
            {"moves", number_count(path.count - 1).text}, {"from", node_name(map, from).text},
            {"to", node_name(map, to).text},
            {"cost", number_shown(done > 0 ? cost_of_move(study, from, to) : run_cost(run)).text},
            {"way", slide_word(language, slide.way)},
            {"tile", number_count((uint64_t)slide.tile).text});
    if (done > 0 && done + 1 == path.count) {
        sentence_join(&words, language,
                      SAY(language, MSG_WALK_END, {"cost", number_shown(run_cost(run)).text}).text);
    }
    ARRAY_FREE(&path);
    return words;
}
