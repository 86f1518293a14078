#include "maps/tasks.h"

#include "base/memory.h"
#include "text/choice.h"
#include "text/number.h"

#include <string.h>

const char *const ask_words[] = {"admissible", "consistent", "tree", "order", "values",
                                 "open",       "closed",     "path", "cost",  NULL};

bool tasks_add_run(struct tasks *tasks, const char *text, struct place place,
                   struct diagnostic *error) {
    if (tasks->run_count == TASKS_MOST_RUNS) {
        return FAIL(error, place, MSG_LIMIT_RUNS, {"limit", number_count(TASKS_MOST_RUNS).text});
    }
    struct settings run = {0};
    bool is_run = settings_parse_run(text, place, &run, error);
    settings_free(&run);
    if (is_run) {
        tasks->lines[tasks->run_count] = place.line;
        tasks->runs[tasks->run_count++] = memory_copy_text(text);
    }
    return is_run;
}

bool tasks_add_asks(struct tasks *tasks, const char *list, struct place place,
                    struct diagnostic *error) {
    return choice_parse_list(ask_words, "ask", list, place, tasks->asks, error);
}

static void drop_runs(struct tasks *tasks) {
    while (tasks->run_count > 0) {
        free(tasks->runs[--tasks->run_count]);
    }
}

static bool asks_any(const struct tasks *tasks, enum ask first, enum ask end) {
    for (enum ask ask = first; ask < end; ask++) {
        if (tasks->asks[ask]) {
            return true;
        }
    }
    return false;
}

static void override_asks(struct tasks *tasks, const struct tasks *later, enum ask first,
                          enum ask end) {
    if (asks_any(later, first, end)) {
        memcpy(tasks->asks + first, later->asks + first, (end - first) * sizeof *tasks->asks);
    }
}

void tasks_override(struct tasks *tasks, const struct tasks *later) {
    if (later->run_count > 0) {
        drop_runs(tasks);
    }
    for (size_t i = 0; i < later->run_count; i++) {
        tasks->lines[i] = later->lines[i];
        tasks->runs[tasks->run_count++] = memory_copy_text(later->runs[i]);
    }
    override_asks(tasks, later, ASK_ADMISSIBLE, ASK_ORDER);
    override_asks(tasks, later, ASK_ORDER, ASK_COUNT);
}

void tasks_free(struct tasks *tasks) {
    drop_runs(tasks);
    *tasks = (struct tasks){0};
}

bool tasks_ask_about_h(const struct tasks *tasks) {
    return asks_any(tasks, ASK_ADMISSIBLE, ASKS_ABOUT_H);
}

bool tasks_ask_about_trace(const struct tasks *tasks) {
    return asks_any(tasks, ASK_ORDER, ASK_COUNT);
}

bool tasks_list(const struct tasks *tasks, const astar_map *map, const struct setup *base,
                const char *file, struct task_list *list, struct diagnostic *error) {
    *list = (struct task_list){0};
    if (tasks->run_count == 0) {
        ARRAY_PUSH(list, (struct task){.setup = *base});
    }
    for (size_t i = 0; i < tasks->run_count; i++) {
        ARRAY_PUSH(list, (struct task){.setup = *base});
        struct task *task = &list->items[i];
        struct place place = {tasks->lines[i] > 0 ? file : NULL, tasks->lines[i]};
        if (!settings_parse_run(tasks->runs[i], place, &task->own, error) ||
            !settings_apply(&task->own, map, &task->setup, error)) {
            return false;
        }
    }
    return true;
}

const struct setup *task_list_h(const struct task_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        if (astar_uses_h(list->items[i].setup.options.algorithm)) {
            return &list->items[i].setup;
        }
    }
    return &list->items[0].setup;
}

void task_list_free(struct task_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        settings_free(&list->items[i].own);
    }
    ARRAY_FREE(list);
}
