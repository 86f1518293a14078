#include "teach/words.h"

#include "maps/node_name.h"
#include "search/cost.h"
#include "text/number.h"

static const struct structure_words a_set = {MSG_OPEN_SET, MSG_COLUMN_OPEN, MSG_ORDER_NEXT,
                                             MSG_NONE};
static const struct structure_words a_queue = {MSG_QUEUE_SET, MSG_COLUMN_OPEN_QUEUE,
                                               MSG_ORDER_FRONT, MSG_WHY_BEHIND_IN_QUEUE};
static const struct structure_words a_stack = {MSG_STACK_SET, MSG_COLUMN_OPEN_STACK, MSG_ORDER_TOP,
                                               MSG_NONE};

#define ENTRY_WORDS(way) MSG_WHY_START##way, MSG_WHY_EXPANDED##way, MSG_WHY_TOOK##way
#define OPENED_WITH_F MSG_WHY_ADDED, MSG_CODE_OPEN, MSG_BEAT_SELECT, MSG_BEAT_OPEN
static const struct entry_words by_f = {true, MSG_VALUE_F, ENTRY_WORDS(), OPENED_WITH_F, &a_set};
static const struct entry_words by_queue = {true, MSG_VALUE_F, ENTRY_WORDS(_QUEUE), OPENED_WITH_F,
                                            &a_queue};
static const struct entry_words by_f_on_a_side = {
    true, MSG_VALUE_F, MSG_WHY_START_SIDES, MSG_WHY_EXPANDED, MSG_WHY_TOOK, OPENED_WITH_F, &a_set};
static const struct entry_words by_stack = {
    false,         MSG_VALUE_DEPTH,       ENTRY_WORDS(_STACK), MSG_WHY_ADDED_STACK,
    MSG_CODE_PUSH, MSG_BEAT_SELECT_DEPTH, MSG_BEAT_PUSH,       &a_stack};
static const struct entry_words by_stack_and_f = {
    true,          MSG_VALUE_F,     ENTRY_WORDS(_STACK_F), MSG_WHY_ADDED_STACK_F,
    MSG_CODE_PUSH, MSG_BEAT_SELECT, MSG_BEAT_PUSH,         &a_stack};
static const struct entry_words by_depth_and_h = {
    false,         MSG_VALUE_H,       ENTRY_WORDS(_LEVEL), MSG_WHY_ADDED_LEVEL,
    MSG_CODE_OPEN, MSG_BEAT_SELECT_H, MSG_BEAT_OPEN_H,     &a_set};

const struct algorithm_words *algorithm_words(enum astar_algorithm algorithm) {
#define NAMED(id) MSG_NAME_##id, MSG_WHY_PLAN_##id
    static const struct algorithm_words rows[] = {
        [ASTAR_ASTAR] = {&by_f, NAMED(ASTAR), MSG_CODE_SELECT, MSG_QUESTION_F_SUM,
                         .cheapest = MSG_END_CHEAPEST},
        [ASTAR_DIJKSTRA] = {&by_f, NAMED(DIJKSTRA), MSG_CODE_SELECT, MSG_QUESTION_F_DIJKSTRA,
                            .cheapest = MSG_END_CHEAPEST},
        [ASTAR_GREEDY] = {&by_f, NAMED(GREEDY), MSG_CODE_SELECT, MSG_QUESTION_F_GREEDY,
                          MSG_END_LUCKY, .misses = MSG_CAUSE_GREEDY},
        [ASTAR_BFS] = {&by_queue, NAMED(BFS), MSG_CODE_SELECT_OLDEST, MSG_QUESTION_F_BFS,
                       MSG_END_CHEAPEST, MSG_CAUSE_BFS, .ignores = MSG_WHY_IGNORED_BFS},
        [ASTAR_DFS] = {&by_stack, NAMED(DFS), MSG_CODE_POP, MSG_NONE, MSG_END_BY_LUCK,
                       MSG_CAUSE_DFS, MSG_WHY_IGNORED_SEEN, .rule = MSG_RULE_DEEPEST},
        [ASTAR_HILL_CLIMBING] = {&by_depth_and_h, NAMED(HILL_CLIMBING), MSG_CODE_SELECT_CLIMB,
                                 MSG_NONE, MSG_END_BY_LUCK, MSG_CAUSE_HILL_CLIMBING,
                                 MSG_WHY_IGNORED_SEEN, .rule = MSG_RULE_CLIMB},
        [ASTAR_IDS] = {&by_stack, NAMED(IDS), MSG_CODE_POP, MSG_NONE, MSG_END_CHEAPEST,
                       MSG_CAUSE_IDS, MSG_NONE, .rule = MSG_RULE_DEEPEST},
        [ASTAR_IDASTAR] = {&by_stack_and_f, NAMED(IDASTAR), MSG_CODE_POP, MSG_QUESTION_F_SUM,
                           MSG_END_CHEAPEST, .rule = MSG_RULE_DEEPEST_F},
        [ASTAR_BEAM] = {&by_depth_and_h, NAMED(BEAM), MSG_CODE_SELECT_BEAM, MSG_NONE,
                        MSG_END_BY_LUCK, MSG_CAUSE_BEAM, MSG_NONE, .rule = MSG_RULE_BEAM},
        [ASTAR_BIDIRECTIONAL] = {&by_f_on_a_side, NAMED(BIDIRECTIONAL), MSG_CODE_SELECT,
                                 MSG_QUESTION_F_HALFWAY, MSG_END_CHEAPEST,
                                 .misses = MSG_CAUSE_SPEEDUP},
        [ASTAR_JPS] = {&by_f, NAMED(JPS), MSG_CODE_SELECT, MSG_QUESTION_F_SUM, MSG_END_CHEAPEST,
                       .misses = MSG_CAUSE_SPEEDUP},
    };
    return &rows[algorithm];
}

const struct cutoff_words *cutoff_words(const struct astar_options *options) {
    static const struct cutoff_words rows[] = {
        [ASTAR_DEPTH_LIMIT] = {MSG_RULE_DEPTH_LIMIT, MSG_NONE, MSG_CODE_DEPTH_LIMIT,
                               MSG_CUT_DEPTH_LIMIT, MSG_SPARED_DEPTH_LIMIT,
                               .ending = MSG_END_DEPTH_LIMIT},
        [ASTAR_DEPTH_BOUND] = {MSG_RULE_DEPTH_BOUND, MSG_NONE, MSG_CODE_DEPTH_BOUND,
                               MSG_CUT_DEPTH_BOUND, MSG_SPARED_DEPTH_BOUND, MSG_CODE_DEEPEN_DEPTH,
                               MSG_DEEPENED_DEPTH, MSG_NONE},
        [ASTAR_F_BOUND] = {MSG_RULE_F_BOUND, MSG_CODE_F_BOUND, MSG_NONE, MSG_CUT_F_BOUND,
                           MSG_SPARED_F_BOUND, MSG_CODE_DEEPEN_F, MSG_DEEPENED_F, MSG_NONE},
        [ASTAR_BEAM_WIDTH] = {MSG_RULE_BEAM_WIDTH, MSG_CODE_BEAM_WIDTH, MSG_NONE,
                              MSG_CUT_BEAM_WIDTH, MSG_SPARED_BEAM_WIDTH,
                              .ending = MSG_END_BEAM_WIDTH},
    };
    return &rows[astar_cuts_off(options) ? astar_rules_of(options->algorithm)->cutoff
                                         : ASTAR_NO_CUTOFF];
}

const struct repeat_words *repeat_words(const struct astar_options *options) {
#define SKIPPING(what) \
    MSG_RULE_SKIP_##what, MSG_CODE_SKIP_##what, MSG_PASSED_##what, MSG_SKIPPED_##what
    static const struct repeat_words rows[] = {
        [ASTAR_SKIP_CLOSED] = {SKIPPING(CLOSED)},
        [ASTAR_SKIP_PATH] = {SKIPPING(PATH)},
        [ASTAR_SKIP_PARENT] = {SKIPPING(PARENT)},
        [ASTAR_ALLOW] = {MSG_RULE_ALLOW, MSG_CODE_ALLOW, MSG_PASSED_ALWAYS, MSG_NONE},
    };
    static const struct repeat_words merging[] = {
        {MSG_RULE_NO_UPDATE, MSG_CODE_IF_NEW, MSG_BEAT_NEW, MSG_NONE},
        {MSG_RULE_UPDATE, MSG_CODE_IF_CHEAPER, MSG_BEAT_NEW, MSG_NONE},
        {MSG_RULE_NO_REOPEN, MSG_CODE_IF_OPEN_CHEAPER, MSG_BEAT_NEW, MSG_NONE},
        {MSG_RULE_REOPEN, MSG_CODE_IF_CHEAPER, MSG_BEAT_NEW, MSG_NONE},
    };
    /* Without an h, no closed node is ever offered a cheaper route. */
    size_t when_updating = astar_uses_h(options->algorithm) ? 2 + options->reopen : 1;
    return options->repeats == ASTAR_MERGE ? &merging[options->update ? when_updating : 0]
                                           : &rows[options->repeats];
}

enum message mistake_words(enum astar_mistake mistake) {
    static const enum message rows[] = {[ASTAR_LAST_EDGE_G] = MSG_BUG_LAST_EDGE_G,
                                        [ASTAR_G_FROM_F] = MSG_BUG_G_FROM_F,
                                        [ASTAR_OLD_PRIORITY] = MSG_BUG_OLD_PRIORITY};
    return rows[mistake];
}

struct sentence f_in_words(enum language language, const struct astar_options *options,
                           struct astar_values entry, int decimals, enum f_form form) {
    static const enum message forms[][F_WHOLE + 1] = {
        [ASTAR_F_SUM] = {MSG_F_SUM, MSG_F_SUM_BRIEF, MSG_F_SUM_NAMED, MSG_F_SUM_WHOLE},
        [ASTAR_F_G] = {MSG_F_G, MSG_F_G_NAMED, MSG_F_G_NAMED, MSG_F_G_WHOLE},
        [ASTAR_F_H] = {MSG_F_H, MSG_F_H_NAMED, MSG_F_H_NAMED, MSG_F_H_WHOLE},
        [ASTAR_F_DEPTH] = {MSG_F_DEPTH, MSG_F_DEPTH_BRIEF, MSG_F_DEPTH_NAMED, MSG_F_DEPTH_WHOLE},
        [ASTAR_F_HALFWAY] = {MSG_F_HALFWAY, MSG_F_HALFWAY_BRIEF, MSG_F_HALFWAY_NAMED,
                             MSG_F_HALFWAY_WHOLE},
    };
    struct sentence times = {""};
    /* A search that keeps an old priority has an f that no longer follows from its g. */
    if (options->mistake == ASTAR_OLD_PRIORITY && form != F_FORMULA &&
        entry.f != cost_add(entry.g, cost_weighted(entry.h, options->weight))) {
        return SAY(language, forms[ASTAR_F_DEPTH][F_BRIEF],
                   {"f", number_cost(entry.f, decimals).text});
    }
    if (options->weight != ASTAR_UNIT) {
        sentence_add(&times, number_exact(options->weight).text);
        sentence_add(&times, "*");
    }
    return SAY(language, forms[astar_formula_of(options->algorithm)][form], {"times", times.text},
               {"g", number_cost(entry.g, decimals).text},
               {"h", number_cost(entry.h, decimals).text},
               {"f", number_cost(entry.f, decimals).text});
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
    enum astar_formula formula = astar_formula_of(options->algorithm);
    if (formula != ASTAR_F_SUM && formula != ASTAR_F_HALFWAY) {
        return &by_rule[ASTAR_TIES_FIFO];
    }
    return have_same_h ? &after_equal_h[options->ties] : &by_rule[options->ties];
}

static enum message depth_order_reason(const struct astar_options *options,
                                       struct astar_values first, struct astar_values other) {
    static const enum message ties[][2] = {
        [ASTAR_TIES_FIFO] = {MSG_ORDER_DEPTH_FIFO, MSG_ORDER_H_FIFO},
        [ASTAR_TIES_LIFO] = {MSG_ORDER_DEPTH_LIFO, MSG_ORDER_H_LIFO},
        [ASTAR_TIES_NAME] = {MSG_ORDER_DEPTH_NAME, MSG_ORDER_H_NAME},
    };
    bool goes_by_h = astar_rules_of(options->algorithm)->order != ASTAR_DEEPEST;
    if (first.node == other.node) {
        enum message tie =
            options->ties == ASTAR_TIES_LIFO ? MSG_ORDER_SAME_LIFO : MSG_ORDER_SAME_FIFO;
        return first.depth == other.depth ? tie : MSG_ORDER_SAME_DEPTH;
    }
    if (first.depth != other.depth) {
        return first.depth > other.depth ? MSG_ORDER_DEEPER : MSG_ORDER_SHALLOWER;
    }
    if (goes_by_h && first.h != other.h) {
        return MSG_ORDER_LOWER_H;
    }
    return ties[options->ties][goes_by_h];
}

struct sentence depth_order_words(enum language language, const astar_map *map,
                                  const struct astar_options *options, struct astar_values first,
                                  struct astar_values other) {
    int decimals = number_decimals_for_pair(first.h, other.h);
    return SAY(language, depth_order_reason(options, first, other),
               {"best", node_name(map, first.node).text}, {"node", node_name(map, other.node).text},
               {"best_depth", number_count(first.depth).text},
               {"depth", number_count(other.depth).text},
               {"best_h", number_cost(first.h, decimals).text},
               {"h", number_cost(other.h, decimals).text});
}
