#include "teach/describe.h"

#include "maps/node_name.h"
#include "text/number.h"

#include <string.h>

const char *describe_algorithm(enum language language, enum astar_algorithm algorithm) {
    static const enum message names[] = {MSG_NAME_ASTAR, MSG_NAME_DIJKSTRA, MSG_NAME_GREEDY,
                                         MSG_NAME_BFS};
    return message_text(language, names[algorithm]);
}

bool algorithm_uses_h(enum astar_algorithm algorithm) {
    return algorithm == ASTAR_ASTAR || algorithm == ASTAR_GREEDY;
}

struct sentence describe_run(enum language language, const struct setup *setup,
                             const struct settings *own) {
    struct sentence name = {""};
    sentence_add(&name, describe_algorithm(language, setup->options.algorithm));
    for (size_t i = 0; own != NULL && i < own->count; i++) {
        if (own->items[i].option != OPTION_ALGORITHM) {
            sentence_add(&name, " ");
            sentence_add(&name, option_info(own->items[i].option)->name);
            sentence_add(&name, "=");
            sentence_add(&name, own->items[i].value);
        }
    }
    return name;
}

struct sentence describe_formula(enum language language, const struct astar_options *options) {
    static const enum message formulas[] = {MSG_FORMULA_ASTAR, MSG_FORMULA_DIJKSTRA,
                                            MSG_FORMULA_GREEDY, MSG_FORMULA_BFS};
    bool is_weighted = options->algorithm == ASTAR_ASTAR && options->weight != ASTAR_UNIT;
    return SAY(language, is_weighted ? MSG_FORMULA_WEIGHTED : formulas[options->algorithm],
               {"weight", number_exact(options->weight).text});
}

static void add_sentence(struct sentence *all, enum language language, const char *text) {
    sentence_add(all, all->text[0] == '\0' ? "" : message_text(language, MSG_BETWEEN_SENTENCES));
    sentence_add(all, text);
}

static void add_message(struct sentence *all, enum language language, enum message message) {
    add_sentence(all, language, message_text(language, message));
}

static struct sentence describe_moves(enum language language, const astar_map *map,
                                      const struct setup *setup) {
    static const enum message with_diagonals[] = {MSG_RULE_CUT_NEVER, MSG_RULE_CUT_ONE,
                                                  MSG_RULE_CUT_ALWAYS};
    const struct astar_options *options = &setup->options;
    struct sentence all = option_value(setup, map, OPTION_NEIGHBORS);
    struct sentence order = {""};
    char *rest = NULL;
    for (char *word = strtok_r(all.text, ",", &rest); word; word = strtok_r(NULL, ",", &rest)) {
        if (options->moves == 8 || strlen(word) == 1) {
            sentence_add(&order, order.text[0] == '\0' ? "" : ", ");
            sentence_add(&order, word);
        }
    }
    return SAY(language,
               options->moves == 4 ? MSG_RULE_4_MOVES : with_diagonals[options->cut_corners],
               {"order", order.text}, {"straight", number_exact(options->straight_cost).text},
               {"diagonal", number_exact(options->diagonal_cost).text});
}

static enum message tie_rule(const astar_map *map, const struct astar_options *options) {
    static const enum message rules[] = {MSG_RULE_LOW_H, MSG_RULE_HIGH_H, MSG_RULE_FIFO,
                                         MSG_RULE_LIFO, MSG_RULE_NAME};
    if (options->ties <= ASTAR_TIES_HIGH_H && options->algorithm != ASTAR_ASTAR) {
        return MSG_RULE_FIFO;
    }
    return options->ties == ASTAR_TIES_NAME && astar_map_is_grid(map) ? MSG_RULE_NAME_CELLS
                                                                      : rules[options->ties];
}

static enum message offer_rule(const struct astar_options *options) {
    if (!options->update) {
        return MSG_RULE_NO_UPDATE;
    }
    if (options->algorithm == ASTAR_DIJKSTRA) {
        return MSG_RULE_UPDATE;
    }
    return options->reopen ? MSG_RULE_REOPEN : MSG_RULE_NO_REOPEN;
}

struct sentence describe_conventions(enum language language, const astar_map *map,
                                     const struct setup *setup) {
    struct astar_options options = astar_options_in_force(map, setup->options);
    struct sentence all =
        SAY(language, algorithm_uses_h(options.algorithm) ? MSG_RULE_F_AND_H : MSG_RULE_F,
            {"algorithm", describe_algorithm(language, options.algorithm)},
            {"formula", describe_formula(language, &options).text},
            {"heuristic", option_word(OPTION_HEURISTIC, options.heuristic)});
    if (astar_map_is_grid(map)) {
        add_sentence(&all, language, describe_moves(language, map, setup).text);
    }
    add_message(&all, language, tie_rule(map, &options));
    add_message(&all, language, offer_rule(&options));
    add_message(&all, language,
                options.goal_test == ASTAR_TEST_ON_EXPAND ? MSG_RULE_EXPAND : MSG_RULE_GENERATE);
    return all;
}

struct sentence describe_query(enum language language, const astar_map *map,
                               const struct setup *setup) {
    enum message several = setup->goal_count <= 4 ? MSG_QUERY_ANY : MSG_QUERY_MANY;
    return SAY(language, setup->goal_count == 1 ? MSG_QUERY : several,
               {"start", node_name(map, setup->start).text},
               {"goal", option_value(setup, map, OPTION_GOAL).text},
               {"count", number_count(setup->goal_count).text});
}

struct sentence describe_path(const astar_map *map, const astar_node *path, size_t length) {
    const size_t room = 400;
    const size_t tail = 3;
    struct sentence text = {""};
    for (size_t i = 0; i < length; i++) {
        sentence_add(&text, i > 0 ? " -> " : "");
        if (strlen(text.text) > room && i + tail + 1 < length) {
            sentence_add(&text, "... -> ");
            i = length - tail;
        }
        sentence_add(&text, node_name(map, path[i]).text);
    }
    return text;
}

const char *outcome_word(enum astar_outcome outcome) {
    return describe_outcome(LANGUAGE_EN, outcome);
}

const char *describe_outcome(enum language language, enum astar_outcome outcome) {
    static const enum message words[] = {MSG_ADDED, MSG_KEPT, MSG_UPDATED, MSG_REOPENED,
                                         MSG_IGNORED};
    return message_text(language, words[outcome]);
}

const char *status_word(enum astar_status status) {
    static const char *const words[] = {"running", "found", "no-path", "step-limit", "overflow"};
    return words[status];
}
