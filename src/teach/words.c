#include "teach/words.h"

#include "maps/node_name.h"
#include "text/number.h"

const struct algorithm_words *algorithm_words(enum astar_algorithm algorithm) {
    static const struct algorithm_words rows[] = {
        [ASTAR_ASTAR] = {MSG_NAME_ASTAR, MSG_WHY_PLAN_ASTAR, MSG_CODE_SELECT, MSG_QUESTION_F_SUM,
                         .cheapest = MSG_END_CHEAPEST},
        [ASTAR_DIJKSTRA] = {MSG_NAME_DIJKSTRA, MSG_WHY_PLAN_DIJKSTRA, MSG_CODE_SELECT,
                            MSG_QUESTION_F_DIJKSTRA, .cheapest = MSG_END_CHEAPEST},
        [ASTAR_GREEDY] = {MSG_NAME_GREEDY, MSG_WHY_PLAN_GREEDY, MSG_CODE_SELECT,
                          MSG_QUESTION_F_GREEDY, MSG_END_LUCKY, .misses = MSG_CAUSE_GREEDY},
        [ASTAR_BFS] = {MSG_NAME_BFS, MSG_WHY_PLAN_BFS, MSG_CODE_SELECT_OLDEST, MSG_QUESTION_F_BFS,
                       MSG_END_CHEAPEST, MSG_WHY_IGNORED_BFS, MSG_CAUSE_BFS},
    };
    return &rows[algorithm];
}

struct sentence f_in_words(enum language language, const struct astar_options *options,
                           struct astar_info info, int decimals, enum f_form form) {
    static const enum message forms[][F_WHOLE + 1] = {
        [ASTAR_F_SUM] = {MSG_F_SUM, MSG_F_SUM_BRIEF, MSG_F_SUM_NAMED, MSG_F_SUM_WHOLE},
        [ASTAR_F_G] = {MSG_F_G, MSG_F_G_NAMED, MSG_F_G_NAMED, MSG_F_G_WHOLE},
        [ASTAR_F_H] = {MSG_F_H, MSG_F_H_NAMED, MSG_F_H_NAMED, MSG_F_H_WHOLE},
        [ASTAR_F_DEPTH] = {MSG_F_DEPTH, MSG_F_DEPTH_BRIEF, MSG_F_DEPTH_NAMED, MSG_F_DEPTH_WHOLE},
    };
    struct sentence times = {""};
    if (options->weight != ASTAR_UNIT) {
        sentence_add(&times, number_exact(options->weight).text);
        sentence_add(&times, "*");
    }
    return SAY(language, forms[astar_formula_of(options->algorithm)][form], {"times", times.text},
               {"g", number_cost(info.g, decimals).text}, {"h", number_cost(info.h, decimals).text},
               {"f", number_cost(info.f, decimals).text});
}

const struct tie_words *tie_words(const astar_map *map, const struct astar_options *options,
                                  bool have_same_h) {
    static const struct tie_words by_rule[] = {
        [ASTAR_TIES_LOW_H] = {MSG_RULE_LOW_H, MSG_WHY_TIE_LOW_H, MSG_QUESTION_TIE_LOW_H},
        [ASTAR_TIES_HIGH_H] = {MSG_RULE_HIGH_H, MSG_WHY_TIE_HIGH_H, MSG_QUESTION_TIE_HIGH_H},
        [ASTAR_TIES_FIFO] = {MSG_RULE_FIFO, MSG_WHY_TIE_FIRST, MSG_QUESTION_TIE_FIFO},
        [ASTAR_TIES_LIFO] = {MSG_RULE_LIFO, MSG_WHY_TIE_LAST, MSG_QUESTION_TIE_LIFO},
        [ASTAR_TIES_NAME] = {MSG_RULE_NAME, MSG_WHY_TIE_NAME, MSG_QUESTION_TIE_NAME},
    };
    static const struct tie_words after_equal_h[] = {
        [ASTAR_TIES_LOW_H] = {MSG_RULE_LOW_H, MSG_WHY_TIE_LOW_H_FIRST, MSG_QUESTION_TIE_SAME_H},
        [ASTAR_TIES_HIGH_H] = {MSG_RULE_HIGH_H, MSG_WHY_TIE_HIGH_H_FIRST, MSG_QUESTION_TIE_SAME_H},
    };
    static const struct tie_words by_cell = {MSG_RULE_NAME_CELLS, MSG_WHY_TIE_CELL,
                                             MSG_QUESTION_TIE_CELL};
    if (options->ties > ASTAR_TIES_HIGH_H) {
        bool is_by_cell = options->ties == ASTAR_TIES_NAME && map_kind(map)->names_are_pairs;
        return is_by_cell ? &by_cell : &by_rule[options->ties];
    }
    /* Unless f is a sum, equal f means equal h, and h decides nothing. */
    if (astar_formula_of(options->algorithm) != ASTAR_F_SUM) {
        return &by_rule[ASTAR_TIES_FIFO];
    }
    return have_same_h ? &after_equal_h[options->ties] : &by_rule[options->ties];
}
