/* The teaching properties that a problem can have, judged under its own options. */
#ifndef EXERCISES_WORKSHEETS_TRAITS_H
#define EXERCISES_WORKSHEETS_TRAITS_H

#include "maps/options.h"

enum {
    SHEET_MOST_STEPS = 200
};

enum trait {
    TRAIT_NO_TIES,
    TRAIT_UPDATE,
    TRAIT_REOPEN,
    TRAIT_GREEDY_WRONG,
    TRAIT_EARLY_GOAL_WRONG,
    TRAIT_INADMISSIBLE,
    TRAIT_COUNT
};

/* The words of --require, in that order, ending with NULL. */
extern const char *const trait_words[];

struct traits {
    bool has[TRAIT_COUNT];
};

struct survey {
    struct traits traits;
    /* Those that change the answer: an updated node is taken later, or a bad h costs the path. */
    struct traits telling;
    bool is_found;
    size_t steps;
    size_t tied_steps;
    size_t path_length;
};

/* How many steps a search takes. It stops counting at one more than a sheet holds. */
size_t steps_by_hand(const astar_map *map, const struct setup *setup);
/* The search is followed only as far as a sheet could hold it. */
bool survey_take(const astar_map *map, const struct setup *setup, struct survey *survey,
                 struct diagnostic *error);
/* Adds the traits of a list such as "update,no-ties". */
bool traits_parse(const char *list, struct traits *traits, struct diagnostic *error);
/* Fails, with the reason, if a wanted trait is ruled out by the options whatever the map is. */
bool traits_allowed(const struct traits *wanted, const astar_map *map, const struct setup *setup,
                    struct diagnostic *error);
/* Fails on the first wanted trait that the survey did not find. */
bool traits_present(const struct traits *wanted, const struct survey *survey, struct place place,
                    struct diagnostic *error);
/* A sentence for the key, on a trait that the problem has. */
const char *trait_description(enum language language, enum trait trait);

#endif
