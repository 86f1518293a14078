/* The kinds of question whose answers come from the search. */
#ifndef TEACH_QUESTION_KINDS_H
#define TEACH_QUESTION_KINDS_H

#include "teach/question.h"

struct judgment next_judge(enum language language, struct snapshot now, astar_node node);
struct answer_key next_key(enum language language, struct snapshot now);

/* All that goes into one node's g, h and f. */
struct workings {
    enum language language;
    enum question_kind kind;
    const struct run *run;
    const struct setup *setup;
    const astar_map *map;
    astar_node node;
    bool is_backward; /* its values are those of the backward side */
    struct astar_info info;
    astar_cost parent_g; /* when it made its offer: it may have been reopened since */
    astar_cost move;
    int across; /* to the goal, if h is measured */
    int down;
    int decimals;
};

struct workings workings_of(enum language language, const struct question *question,
                            struct snapshot now);
enum astar_formula workings_formula(const struct workings *workings);
/* Whether h comes from counting the cells to one goal, so that a reader can work it out. */
bool workings_measure_h(const struct workings *workings);
/* Whether the value asked for is h, as greedy's f is. */
bool workings_ask_h(const struct workings *workings);
astar_cost workings_value(const struct workings *workings);
struct sentence workings_prompt(const struct workings *workings);
/* The arithmetic that gives the value. */
struct sentence workings_explain(const struct workings *workings);
struct judgment workings_judge(const struct workings *workings, const char *typed);

#endif
