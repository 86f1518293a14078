/*
 * Options as they were written, kept as text until there is a map to read them against. A map, a
 * lesson and the command line each give one list, and a later list overrides an earlier one.
 */
#ifndef MAPS_SETTINGS_H
#define MAPS_SETTINGS_H

#include "maps/options.h"

struct setting {
    enum option option;
    char *value;
    struct place place; /* the file's name is borrowed */
};

struct settings {
    ARRAY_OF(struct setting);
};

void settings_add(struct settings *settings, enum option option, const char *value,
                  struct place place);
/* Adds a later list's settings, so that applying the result is like applying each in turn. */
void settings_override(struct settings *settings, const struct settings *later);
void settings_remove(struct settings *settings, enum option option);
/* The last setting of an option, or NULL. */
const struct setting *settings_find(const struct settings *settings, enum option option);
void settings_free(struct settings *settings);

/* The list's goals, if it has any, replace the setup's. On failure the setup is unchanged. */
bool settings_apply(const struct settings *settings, const astar_map *map, struct setup *setup,
                    struct diagnostic *error);
/* Reads one run of a comparison, such as "astar heuristic=dx + dy ties=fifo". */
bool settings_parse_run(const char *text, struct place place, struct settings *settings,
                        struct diagnostic *error);

#endif
