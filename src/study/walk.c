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

bool study_start_walk(struct study *study) {
    if (run_result(study->race.runs[study->focus]) != RUN_FOUND) {
        return false;
    }
    study_set_view(study, VIEW_STEP);
    study_go(study, SIZE_MAX);
    study->is_walking = true;
    study->moves_walked = 0;
    study_move_cursor(study, study->problem.setup.start);
    return true;
}

bool study_walk(struct study *study, int by) {
    struct nodes path = path_found(study);
    bool has_move = by > 0 ? study->moves_walked + 1 < path.count : study->moves_walked > 0;
    if (has_move) {
        study->moves_walked = by > 0 ? study->moves_walked + 1 : study->moves_walked - 1;
        study_move_cursor(study, path.items[study->moves_walked]);
    }
    ARRAY_FREE(&path);
    return has_move;
}

void study_stop_walk(struct study *study) {
    study->cursor = study->is_walking && !study->is_inspecting ? ASTAR_NO_NODE : study->cursor;
    study->is_walking = false;
}

static astar_cost cost_of_move(const struct run *run, astar_node from, astar_node to) {
    struct astar_neighbors neighbors;
    astar_space_neighbors(run_space(run), from, &neighbors);
    astar_cost least = ASTAR_INFINITY;
    for (size_t i = 0; i < neighbors.count; i++) {
        least = neighbors.moves[i].to == to && neighbors.moves[i].cost < least
                    ? neighbors.moves[i].cost
                    : least;
    }
    return least;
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
            {"cost", number_shown(done > 0 ? cost_of_move(run, from, to) : run_cost(run)).text},
            {"way", slide_word(language, slide.way)},
            {"tile", number_count((uint64_t)slide.tile).text});
    if (done > 0 && done + 1 == path.count) {
        sentence_join(&words, language,
                      SAY(language, MSG_WALK_END, {"cost", number_shown(run_cost(run)).text}).text);
    }
    ARRAY_FREE(&path);
    return words;
}
