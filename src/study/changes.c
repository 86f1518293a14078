#include "study/changes.h"

#include "base/memory.h"
#include "formats/native/write.h"
#include "maps/board.h"
#include "text/unicode.h"

#include <string.h>

/* Makes a change as part of the edit that has begun. */
static bool make_change(struct study *study, struct change change, struct diagnostic *error) {
    if (!editor_change(&study->edits, &study->problem, change, error)) {
        return false;
    }
    if (!study_restart(study, error)) {
        editor_undo(&study->edits, &study->problem);
        study_recover(study);
        return false;
    }
    return true;
}

/* A change of shape renumbers the nodes. */
static void select_by_name(struct study *study, const char *name) {
    astar_node node = astar_graph_find(study->problem.map, name);
    study_move_cursor(study, node != ASTAR_NO_NODE ? node : study->problem.setup.start);
}

struct reply study_change_on(struct study *study, enum change_kind kind, astar_cost value,
                             enum language language) {
    struct change change = {kind, kind == CHANGE_COST ? study->cursor_edge : study->cursor,
                            .value = value};
    struct diagnostic error;
    if (!make_change(study, change, &error)) {
        return (struct reply){REPLY_BAD, diagnostic_text(&error, language)};
    }
    struct astar_options in_use =
        options_as_astar(study->problem.map, study->problem.setup.options);
    bool is_idle = change.kind == CHANGE_H && !heuristic_uses(&in_use, ASTAR_H_TABLE);
    return reply_of(REPLY_ADVICE, language, is_idle ? MSG_TABLE_NOT_IN_USE : MSG_NONE);
}

struct reply study_change(struct study *study, enum change_kind kind, astar_cost value,
                          enum language language) {
    editor_begin(&study->edits);
    return study_change_on(study, kind, value, language);
}

bool study_rework(struct study *study, struct rework rework, const char *selected,
                  struct diagnostic *error) {
    struct change change = {CHANGE_SHAPE, .version = rework_graph(&study->problem, rework, error)};
    if (change.version == NULL) {
        return false;
    }
    editor_begin(&study->edits);
    bool is_made = make_change(study, change, error);
    select_by_name(study, selected);
    return is_made;
}

static struct reply undo(struct study *study, enum language language) {
    const astar_map *map = study->problem.map;
    struct node_name selected = node_name(map, study_center(study, study->focus));
    if (!editor_undo(&study->edits, &study->problem)) {
        return reply_of(REPLY_PLAIN, language, MSG_NOTHING_TO_UNDO);
    }
    study_recover(study);
    if (study->problem.map != map) {
        select_by_name(study, selected.text);
    }
    return (struct reply){0};
}

/* The cursor's next edge after the picked one, going round. */
static void pick_edge(struct study *study) {
    size_t count = astar_graph_edge_count(study->problem.map);
    size_t first = study->cursor_edge == NO_EDGE ? 0 : study->cursor_edge + 1;
    study->cursor_edge = NO_EDGE;
    for (size_t i = 0; i < count && study->cursor_edge == NO_EDGE; i++) {
        struct astar_edge edge = astar_graph_edge(study->problem.map, (first + i) % count);
        if (edge.from == study->cursor || edge.to == study->cursor) {
            study->cursor_edge = (first + i) % count;
        }
    }
}

/* The board at the cursor, after the move, becomes the start. */
static struct reply slide(struct study *study, enum astar_direction way, enum language language) {
    struct board board = board_of(study->problem.map, study->cursor);
    if (!board_slide(&board, way)) {
        return (struct reply){0};
    }
    study_move_cursor(study, board_node(study->problem.map, &board));
    return study_change(study, CHANGE_START, study->cursor, language);
}

struct reply study_edit(struct study *study, struct request request, enum language language) {
    astar_node node = study->cursor;
    switch (request.name) {
    case REQUEST_SET_START:
        return study_change(study, CHANGE_START, node, language);
    case REQUEST_MOVE_GOAL:
        return study_change(study, CHANGE_ONLY_GOAL, true, language);
    case REQUEST_TOGGLE_GOAL:
        return study_change(study, CHANGE_GOAL, !setup_is_goal(&study->problem.setup, node),
                            language);
    case REQUEST_PAINT:
        editor_begin(&study->edits);
        /* fall through */
    case REQUEST_PAINT_ON:
        if (astar_grid_terrain(study->problem.map)[node] == request.value) {
            return (struct reply){0};
        }
        return study_change_on(study, CHANGE_TERRAIN, request.value, language);
    case REQUEST_SLIDE:
        return slide(study, (enum astar_direction)request.value, language);
    case REQUEST_PICK_EDGE:
        pick_edge(study);
        return reply_of(REPLY_BAD, language,
                        study->cursor_edge == NO_EDGE ? MSG_NO_EDGES : MSG_NONE);
    case REQUEST_UNDO:
        return undo(study, language);
    default:
        return (struct reply){0};
    }
}

bool study_write(struct study *study, struct buffer *contents, struct diagnostic *error) {
    struct problem *problem = &study->problem;
    /* A built-in map's about gives its results, which edits make untrue. */
    for (size_t i = 0; problem->is_builtin && study->edits.count > 0 && i < LANGUAGE_COUNT; i++) {
        free(problem->about[i]);
        problem->about[i] = NULL;
    }
    return problem_write_checked(problem, contents, error);
}

void study_note_saved(struct study *study, const char *path) {
    struct problem *problem = &study->problem;
    free(problem->source);
    problem->source = memory_copy_text(path);
    problem->is_builtin = false;
    problem->is_own_format = true;
    study->edits.saved_at = study->edits.count;
}

void study_note_unsaved(struct study *study) {
    study->edits.saved_at = SIZE_MAX;
}

/* Takes over the lineup. */
static bool adopt(struct study *study, const struct setup *setup, struct lineup lineup,
                  struct diagnostic *error) {
    struct setup old_setup = study->problem.setup;
    struct lineup old_lineup = study->lineup;
    study->wanted_step = study->wanted_step == SIZE_MAX ? study_step(study) : study->wanted_step;
    study->problem.setup = *setup;
    study->lineup = lineup;
    bool has_started = study_restart(study, error);
    if (!has_started) {
        study->problem.setup = old_setup;
        study->lineup = old_lineup;
    }
    lineup_free(has_started ? &old_lineup : &lineup);
    return has_started;
}

/* Several goals are split by semicolons, unless the whole text is one node's name. */
static struct settings settings_from(const astar_map *map, enum option option, const char *text) {
    struct settings settings = {0};
    bool is_list = option == OPTION_GOAL &&
                   (!map_kind(map)->lists_names || astar_graph_find(map, text) == ASTAR_NO_NODE);
    while (*text != '\0') {
        size_t length = is_list ? strcspn(text, ";") : strlen(text);
        char *value = memory_copy_span(text, length);
        settings_add(&settings, option, unicode_trim(value), NOWHERE);
        free(value);
        text += length + (text[length] != '\0');
    }
    return settings;
}

bool study_set_option(struct study *study, size_t run, enum option option, const char *text,
                      struct diagnostic *error) {
    struct settings change = settings_from(study->problem.map, option, text);
    struct setup setup = study->problem.setup;
    bool is_set = settings_apply(&change, study->problem.map, &setup, error);
    if (is_set) {
        struct lineup lineup = lineup_copy(&study->lineup);
        for (size_t i = 0; run == ALL_RUNS && i < lineup.count; i++) {
            settings_remove(&lineup.runs[i], option);
        }
        if (run != ALL_RUNS) {
            struct settings *own = &lineup.runs[run];
            struct sentence shared =
                option_value(&study->problem.setup, study->problem.map, option);
            settings_override(own, &change);
            if (option != OPTION_ALGORITHM &&
                strcmp(shared.text, option_value(&setup, study->problem.map, option).text) == 0) {
                settings_remove(own, option);
            }
            setup = study->problem.setup;
        }
        bool loses_goal = setup.goal_count == 0 && study->problem.setup.goal_count > 0;
        if (loses_goal) {
            setup.given[OPTION_ALGORITHM] &= !astar_uses_h(setup.options.algorithm);
            setup_drop_goals(&setup);
            lineup_fit(&lineup, study->problem.map, &setup);
        }
        is_set = adopt(study, &setup, lineup, error);
        study->overlay =
            is_set && loses_goal ? study_first_overlay(&study->problem) : study->overlay;
    }
    settings_free(&change);
    return is_set;
}

bool study_add_run(struct study *study, struct diagnostic *error) {
    struct lineup lineup = lineup_copy(&study->lineup);
    const char *usual = study->problem.setup.goal_count > 0 ? "astar" : "dijkstra";
    if (!lineup_add(&lineup, usual, NOWHERE, error)) {
        lineup_free(&lineup);
        return false;
    }
    return adopt(study, &study->problem.setup, lineup, error);
}

bool study_remove_run(struct study *study, size_t run, struct diagnostic *error) {
    struct lineup lineup = lineup_copy(&study->lineup);
    lineup_remove(&lineup, run);
    return adopt(study, &study->problem.setup, lineup, error);
}
