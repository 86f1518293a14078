#include "teach/describe.h"

#include "maps/node_name.h"
#include "teach/tellers.h"
#include "teach/words.h"
#include "text/number.h"

#include <string.h>

const char *describe_algorithm(enum language language, const struct setup *setup) {
    const struct algorithm_words *words = algorithm_words(setup->options.algorithm);
    return message_text(language, setup->is_called_ucs && words->name == MSG_NAME_DIJKSTRA
                                      ? MSG_NAME_UCS
                                      : words->name);
}

struct sentence describe_run(enum language language, const struct setup *setup,
                             const struct settings *own) {
    struct sentence name = {""};
    sentence_add(&name, describe_algorithm(language, setup));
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
    const struct entry_words *words = algorithm_words(options->algorithm)->entries;
    return words->has_f ? f_in_words(language, options, (struct astar_values){0}, 0, F_FORMULA)
                        : SAY(language, words->value, NO_FILLS);
}

struct sentence describe_bound(enum language language, struct snapshot now) {
    return SAY(language,
               astar_deepens(run_setup(now.run)->options.algorithm) ? MSG_BOUND : MSG_NONE,
               {"bound", number_shown(snapshot_bound(now)).text});
}

static struct sentence describe_moves(enum language language, const astar_map *map,
                                      const struct astar_options *options) {
    struct setup listed = {.options = *options};
    listed.options.neighbors_by_name = false;
    struct sentence all = option_value(&listed, map, OPTION_NEIGHBORS);
    struct sentence order = {""};
    char *rest = NULL;
    for (char *word = strtok_r(all.text, ",", &rest); word; word = strtok_r(NULL, ",", &rest)) {
        if ((options->moves == 8 && map_kind(map)->has_cells) || strlen(word) == 1) {
            sentence_add(&order, order.text[0] == '\0' ? "" : ", ");
            sentence_add(&order, word);
        }
    }
    return SAY(language, kind_teller(map)->moves(options), {"order", order.text},
               {"straight", number_exact(options->straight_cost).text},
               {"diagonal", number_exact(options->diagonal_cost).text});
}

struct sentence describe_conventions(enum language language, const astar_map *map,
                                     const struct setup *setup) {
    struct astar_options options = astar_options_in_force(map, setup->options);
    enum message own = algorithm_words(options.algorithm)->rule;
    enum message by_f = astar_uses_h(options.algorithm) ? MSG_RULE_F_AND_H : MSG_RULE_F;
    struct sentence all = SAY(language, own != MSG_NONE ? own : by_f,
                              {"algorithm", describe_algorithm(language, setup)},
                              {"formula", describe_formula(language, &options).text},
                              {"heuristic", heuristic_shown(language, &options).text});
    if (heuristic_uses_offsets(&options)) {
        sentence_join(&all, language, message_text(language, MSG_RULE_OFFSETS));
    }
    sentence_join(&all, language, describe_moves(language, map, &options).text);
    const enum message rules[] = {
        step_teller(&options)->rule,
        tie_words(map, &options, false)->rule,
        cutoff_words(&options)->rule,
        repeat_words(&options)->rule,
        setup->goal_count > 0 ? step_teller(&options)->stop_rule[options.goal_test]
                              : MSG_RULE_NO_GOAL,
        mistake_words(options.mistake),
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i] != MSG_NONE) {
            sentence_join(&all, language,
                          SAY(language, rules[i], {"limit", number_count(options.depth_limit).text},
                              {"width", number_count(options.beam_width).text})
                              .text);
        }
    }
    return all;
}

struct sentence describe_query(enum language language, const astar_map *map,
                               const struct setup *setup) {
    enum message several = setup->goal_count <= 4 ? MSG_QUERY_ANY : MSG_QUERY_MANY;
    enum message few = setup->goal_count == 1 ? MSG_QUERY : MSG_QUERY_NO_GOAL;
    return SAY(language, setup->goal_count <= 1 ? few : several,
               {"start", node_name(map, setup->start).text},
               {"goal", option_value(setup, map, OPTION_GOAL).text},
               {"count", number_count(setup->goal_count).text});
}

struct sentence describe_entry_name(enum language language, const astar_map *map,
                                    struct astar_values entry) {
    return SAY(language, entry.side == ASTAR_BACKWARD ? MSG_ENTRY_BACKWARD : MSG_ENTRY_FORWARD,
               {"node", node_name(map, entry.node).text});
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

const char *side_word(enum astar_side side) {
    return side == ASTAR_FORWARD ? "forward" : "backward";
}

const char *describe_side(enum language language, enum astar_side side) {
    return message_text(language, side == ASTAR_FORWARD ? MSG_SIDE_FORWARD : MSG_SIDE_BACKWARD);
}

const char *outcome_word(enum astar_outcome outcome) {
    static const char *const words[] = {"added",    "kept",    "updated",
                                        "reopened", "ignored", "skipped"};
    return words[outcome];
}

const char *describe_outcome(enum language language, enum astar_outcome outcome) {
    static const enum message words[] = {MSG_ADDED,    MSG_KEPT,    MSG_UPDATED,
                                         MSG_REOPENED, MSG_IGNORED, MSG_SKIPPED};
    return message_text(language, words[outcome]);
}

const char *const status_words[] = {"running", "found",        "no-path", "step-limit", "overflow",
                                    "cutoff",  "memory-limit", "done",    NULL};

const char *status_word(enum astar_status status) {
    return status_words[status];
}

const char *describe_status(enum language language, enum run_status status) {
    static const enum message words[] = {
        MSG_PANE_SEARCHING, MSG_STATUS_FOUND,     MSG_STATUS_NO_PATH,      MSG_STATUS_STEP_LIMIT,
        MSG_PANE_OVERFLOW,  MSG_STATUS_CUTOFF,    MSG_STATUS_MEMORY_LIMIT, MSG_STATUS_DONE,
        MSG_PANE_LOG_FULL,  MSG_STATUS_UNFINISHED};
    return message_text(language, words[status]);
}

const char *result_word(enum astar_result result) {
    static const char *const words[] = {"expanded", "goal", "stale", "cutoff"};
    return words[result];
}
