/* What a worksheet sets on its map: the `run:` and `ask:` lines. With no run, the map's own search
 * is set. */
#ifndef MAPS_TASKS_H
#define MAPS_TASKS_H

#include "maps/settings.h"

enum {
    TASKS_MOST_RUNS = 12
};

/* The first two are answered with yes or no, and the last six are the parts of a trace. */
enum ask {
    ASK_ADMISSIBLE,
    ASK_CONSISTENT,
    ASK_TREE,
    ASK_ORDER,
    ASK_VALUES,
    ASK_OPEN,
    ASK_CLOSED,
    ASK_PATH,
    ASK_COST,
    ASK_COUNT,
    ASKS_ABOUT_H = ASK_TREE
};

/* The words of --ask, in that order, ending with NULL. */
extern const char *const ask_words[];

/* A zeroed one sets nothing more than the map's own search. */
struct tasks {
    char *runs[TASKS_MOST_RUNS];   /* as written: "astar weight=2" */
    size_t lines[TASKS_MOST_RUNS]; /* of the map's file, or 0 */
    size_t run_count;
    bool asks[ASK_COUNT];
};

bool tasks_add_run(struct tasks *tasks, const char *text, struct place place,
                   struct diagnostic *error);
/* Adds the questions of a list such as "admissible,tree". */
bool tasks_add_asks(struct tasks *tasks, const char *list, struct place place,
                    struct diagnostic *error);
/* Takes the later runs if there are any; likewise the later questions, and parts of a trace. */
void tasks_override(struct tasks *tasks, const struct tasks *later);
void tasks_free(struct tasks *tasks);
bool tasks_ask_about_h(const struct tasks *tasks);
/* Whether any part of a trace is asked for by name. If none is, a bare order is a whole answer. */
bool tasks_ask_about_trace(const struct tasks *tasks);

/* One search to trace. */
struct task {
    struct setup setup;
    struct settings own; /* what its run adds to the map's setup */
};

struct task_list {
    ARRAY_OF(struct task);
};

/* There is always one at least. `file` is for errors, and may be NULL. Free the list either way. */
bool tasks_list(const struct tasks *tasks, const astar_map *map, const struct setup *base,
                const char *file, struct task_list *list, struct diagnostic *error);
/* The setup whose h is on the sheet and is asked about: the first that uses one, else the first. */
const struct setup *task_list_h(const struct task_list *list);
void task_list_free(struct task_list *list);

#endif
