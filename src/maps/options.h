/*
 * The one table of search options. Flags, lines in maps and lessons, the options screen, help and
 * completion all come from it.
 */
#ifndef MAPS_OPTIONS_H
#define MAPS_OPTIONS_H

#include "maps/heuristic.h"
#include "search/astar.h"
#include "text/diagnostic.h"

enum option {
    OPTION_ALGORITHM,
    OPTION_START,
    OPTION_GOAL,
    OPTION_COURSE,
    OPTION_HEURISTIC,
    OPTION_WEIGHT,
    OPTION_DEPTH_LIMIT,
    OPTION_BEAM_WIDTH,
    OPTION_TIES,
    OPTION_REPEATS,
    OPTION_REOPEN,
    OPTION_UPDATE,
    OPTION_GOAL_TEST,
    OPTION_MOVES,
    OPTION_NEIGHBORS,
    OPTION_CUT_CORNERS,
    OPTION_STEP_COSTS,
    OPTION_MAX_STEPS,
    OPTION_MISTAKE,
    OPTION_COUNT
};

/* Everything that a search needs besides its map. It owns no memory: copy it freely. */
struct setup {
    struct astar_options options;
    enum astar_course course; /* which has set the options that were not given */
    bool is_called_ucs;       /* Dijkstra was asked for by its other name */
    astar_node start;
    astar_node goals[ASTAR_MAX_GOALS];
    size_t goal_count;
    bool given[OPTION_COUNT]; /* set by a map, a lesson or a flag, and not by default */
};

struct option_info {
    const char *name;
    const char *placeholder;    /* stands for the value in help */
    const char *const *choices; /* ends with NULL; NULL if the value is no word from a list */
    enum message label;         /* its name on the screen */
    enum message help;
    bool grid_only;
    bool is_fixed_in_speedups; /* so it does not act on bidirectional or jump point search */
    enum message shown; /* its choices for people, split by commas; MSG_NONE if they are the same */
};

const struct option_info *option_info(enum option option);
const char *option_label(enum language language, enum option option);
/* Whether an option can make any difference to this algorithm on this map. */
bool option_acts(enum option option, const astar_map *map, const struct astar_options *options);
/* In any letter case. */
bool option_find(const char *name, enum option *option);
/* The same, with an error that suggests the nearest option or one of `others`, which may be NULL.
 */
bool option_parse_name(const char *name, const char *const *others, struct place place,
                       enum option *option, struct diagnostic *error);
/* Sets an option from its text. OPTION_GOAL adds a goal to those there are, or is none. */
bool option_set(struct setup *setup, const astar_map *map, enum option option, const char *value,
                struct place place, struct diagnostic *error);
/* The value as option_set reads it. Several goals are split by "; ". */
void option_write(const struct setup *setup, const astar_map *map, enum option option,
                  struct buffer *out);
/* The same, only to be shown: a long list of goals ends in dots. */
struct sentence option_value(const struct setup *setup, const astar_map *map, enum option option);
/* The word for a value of an option that has choices: option_word(OPTION_TIES, options.ties). */
const char *option_word(enum option option, unsigned value);

/* The same for people: in Chinese it is translated. */
struct sentence option_word_shown(enum language language, enum option option, unsigned value);
/* The value for people, likewise. */
struct sentence option_value_shown(enum language language, const struct setup *setup,
                                   const astar_map *map, enum option option);
/* A heuristic as a sentence names it: translated, or a formula in quotes. */
struct sentence heuristic_shown(enum language language, const struct astar_options *options);

/* By its name or an alias. */
bool algorithm_find(const char *name, enum astar_algorithm *algorithm);
/* The moves that an algorithm takes on a grid that sets none: eight if it needs them. */
int usual_moves(enum astar_algorithm algorithm);
/* The default options, with no start and no goal. */
struct setup setup_default(void);
/* The options that A* would have in force. They name the h that "default" stands for. */
struct astar_options options_as_astar(const astar_map *map, struct astar_options options);
/* Whether a goal's text asks for no goal: "none" does, unless a node has just that name. */
bool goal_is_none(const astar_map *map, const char *value);
/* Leaves it with no goal, and so with Dijkstra as its default. */
void setup_drop_goals(struct setup *setup);
bool setup_is_goal(const struct setup *setup, astar_node node);

#endif
