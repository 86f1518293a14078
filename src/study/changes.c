#include "study/changes.h"

#include "base/file.h"
#include "base/memory.h"
#include "formats/write.h"
#include "text/unicode.h"

#include <string.h>

static struct reply commit(struct study *study, enum language language) {
    struct diagnostic error;
    if (study_restart(study, &error)) {
        return (struct reply){0};
    }
    editor_undo(&study->edits, &study->problem);
    study_recover(study);
    return (struct reply){REPLY_BAD, diagnostic_text(&error, language)};
}

static struct reply undo(struct study *study, enum language language) {
    if (!editor_undo(&study->edits, &study->problem)) {
        return reply_of(REPLY_PLAIN, language, MSG_NOTHING_TO_UNDO);
    }
    study_recover(study);
    return (struct reply){0};
}

static bool touches(const astar_map *map, size_t edge, astar_node node) {
    return astar_graph_edge(map, edge).from == node || astar_graph_edge(map, edge).to == node;
}

/* The cursor's next edge after the picked one, going round. */
static void pick_edge(struct study *study) {
    size_t count = astar_graph_edge_count(study->problem.map);
    size_t first = study->cursor_edge == NO_EDGE ? 0 : study->cursor_edge + 1;
    study->cursor_edge = NO_EDGE;
    for (size_t i = 0; i < count && study->cursor_edge == NO_EDGE; i++) {
        if (touches(study->problem.map, (first + i) % count, study->cursor)) {
            study->cursor_edge = (first + i) % count;
        }
    }
}

struct reply study_edit(struct study *study, struct request request, enum language language) {
    static bool (*const place[])(struct editor *, struct problem *, astar_node,
                                 struct diagnostic *) = {editor_set_start, editor_move_goal,
                                                         editor_toggle_goal};
    struct problem *problem = &study->problem;
    struct diagnostic error;
    bool is_made = false;
    switch (request.name) {
    case REQUEST_SET_START:
    case REQUEST_MOVE_GOAL:
    case REQUEST_TOGGLE_GOAL:
        editor_begin(&study->edits);
        is_made =
            place[request.name - REQUEST_SET_START](&study->edits, problem, study->cursor, &error);
        break;
    case REQUEST_PAINT:
        editor_begin(&study->edits);
        /* fall through */
    case REQUEST_PAINT_ON:
        if (astar_grid_terrain(problem->map)[study->cursor] == request.value) {
            return (struct reply){0};
        }
        is_made = editor_paint(&study->edits, problem, study->cursor, request.value, &error);
        break;
    case REQUEST_PICK_EDGE:
        pick_edge(study);
        return reply_of(REPLY_BAD, language,
                        study->cursor_edge == NO_EDGE ? MSG_NO_EDGES : MSG_NONE);
    case REQUEST_UNDO:
        return undo(study, language);
    default:
        return (struct reply){0};
    }
    return is_made ? commit(study, language)
                   : (struct reply){REPLY_BAD, diagnostic_text(&error, language)};
}

struct reply study_set_cost(struct study *study, astar_cost cost, enum language language) {
    editor_begin(&study->edits);
    editor_set_cost(&study->edits, &study->problem, study->cursor_edge, cost);
    return commit(study, language);
}

struct reply study_set_h(struct study *study, astar_cost h, enum language language) {
    enum astar_heuristic in_use = study->problem.setup.options.heuristic;
    editor_begin(&study->edits);
    editor_set_h(&study->edits, &study->problem, study->cursor, h);
    struct reply reply = commit(study, language);
    bool is_idle = reply.tone != REPLY_BAD && in_use != ASTAR_H_DEFAULT && in_use != ASTAR_H_TABLE;
    return is_idle ? reply_of(REPLY_ADVICE, language, MSG_TABLE_NOT_IN_USE) : reply;
}

bool study_save(struct study *study, const char *path, struct diagnostic *error) {
    struct problem *problem = &study->problem;
    struct buffer contents = {0};
    /* A built-in map's about gives its results, which edits make untrue. */
    for (size_t i = 0; problem->is_builtin && study->edits.count > 0 && i < LANGUAGE_COUNT; i++) {
        free(problem->about[i]);
        problem->about[i] = NULL;
    }
    bool is_saved = problem_write(problem, &contents, error) && save_file(path, &contents, error);
    ARRAY_FREE(&contents);
    if (is_saved) {
        free(problem->source);
        problem->source = memory_copy_text(path);
        problem->is_builtin = false;
        problem->is_own_format = true;
        study->edits.saved_at = study->edits.count;
    }
    return is_saved;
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
    bool is_list = option == OPTION_GOAL && astar_graph_find(map, text) == ASTAR_NO_NODE;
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
        is_set = adopt(study, &setup, lineup, error);
    }
    settings_free(&change);
    return is_set;
}

bool study_add_run(struct study *study, struct diagnostic *error) {
    struct lineup lineup = lineup_copy(&study->lineup);
    if (!lineup_add(&lineup, "astar", NOWHERE, error)) {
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
