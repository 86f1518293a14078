#include "teach/explain.h"

#include "teach/describe.h"
#include "teach/words.h"
#include "text/number.h"

#include "base/minmax.h"
#include "teach/speedups.h"
#include "text/unicode.h"
#include <stdio.h>

struct remark *explanation_add(struct explanation *explanation, enum remark_kind kind,
                               enum message message, const struct fill *fills) {
    struct remark remark = {.kind = kind, .node = ASTAR_NO_NODE};
    diagnostic_set(&remark.words, NOWHERE, message, fills);
    ARRAY_PUSH(explanation, remark);
    return &explanation->items[explanation->count - 1];
}

struct node_name remark_label(const struct remark *remark, const astar_map *map,
                              enum language language) {
    struct node_name label = node_name(map, remark->node);
    if (remark->slide.tile != 0) {
        unicode_copy(label.text, sizeof label.text, slide_word(language, remark->slide.way));
    }
    return label;
}

struct sentence remark_reason(const struct remark *remark, enum language language) {
    struct sentence reason = diagnostic_reason(&remark->words, language);
    return remark->slide.effect == MSG_NONE
               ? reason
               : SAY(language, remark->slide.effect,
                     {"tile", number_count((uint64_t)remark->slide.tile).text},
                     {"reason", reason.text});
}

struct sentence remark_text(const struct remark *remark, const astar_map *map,
                            enum language language) {
    struct sentence words = remark_reason(remark, language);
    if (remark->kind != REMARK_NEIGHBOR) {
        return words;
    }
    return SAY(language, MSG_WHY_NEIGHBOR, {"node", node_name(map, remark->node).text},
               {"outcome", describe_outcome(language, remark->outcome)}, {"reason", words.text});
}

struct sentence explain_f(const struct astar_options *options, struct astar_info info,
                          int decimals) {
    /* The brief form has no words, so a remark can hold it before it has a language. */
    return f_in_words(LANGUAGE_EN, options, info, decimals, F_BRIEF);
}

struct diagnostic explain_entry(struct snapshot now, enum message message,
                                struct astar_values entry, int decimals) {
    const struct astar_options *options = &run_setup(now.run)->options;
    astar_cost bound = snapshot_bound(now);
    struct astar_info info = {.g = entry.g, .h = entry.h, .f = entry.f};
    decimals = max_int(decimals, number_decimals_for_pair(entry.f, bound));
    struct diagnostic words;
    (void)FAIL(
        &words, NOWHERE, message, {"node", node_name(run_map(now.run), entry.node).text},
        {"depth", number_count(entry.depth).text}, {"g", number_cost(entry.g, decimals).text},
        {"h", number_cost(entry.h, decimals).text}, {"f", explain_f(options, info, decimals).text},
        {"bound", number_cost(bound, decimals).text},
        {"limit", number_count(options->depth_limit).text},
        {"width", number_count(options->beam_width).text});
    return words;
}

static void add_words(struct explanation *explanation, enum remark_kind kind,
                      struct diagnostic words) {
    ARRAY_PUSH(explanation, (struct remark){kind, ASTAR_NO_NODE, .words = words});
}

static void explain_lowest_f(struct snapshot now, struct astar_values taken, struct rivals rivals,
                             int decimals, struct explanation *explanation) {
    const astar_map *map = run_map(now.run);
    struct astar_values rival = rivals.runner_up;
    if (rival.f != taken.f) {
        REMARK(explanation, REMARK_ASIDE,
               rival.node == taken.node ? MSG_WHY_RUNNER_UP_SAME : MSG_WHY_RUNNER_UP,
               {"node", node_name(map, rival.node).text},
               {"f", number_cost(rival.f, decimals).text});
    } else {
        REMARK(explanation, REMARK_ASIDE,
               tie_words(map, &run_setup(now.run)->options, taken.h == rival.h)->step,
               {"count", number_count(rivals.tied).text},
               {"h", number_cost(taken.h, number_decimals_for_pair(taken.h, rival.h)).text});
    }
}

static void explain_backing_up(struct snapshot now, entry_id id, struct explanation *explanation) {
    entry_id parent = run_parent(now.run, id);
    if (parent != NO_ENTRY && parent != run_entry_taken_at(now.run, snapshot_step(now) - 1)) {
        add_words(explanation, REMARK_ASIDE,
                  explain_entry(now, MSG_WHY_BACKED_UP, run_values(now.run, parent), 0));
    }
}

static void explain_choice(struct snapshot now, entry_id id, struct rivals rivals,
                           struct explanation *explanation) {
    const struct astar_options *options = &run_setup(now.run)->options;
    const struct entry_words *words = algorithm_words(options->algorithm)->entries;
    enum astar_order order = astar_rules_of(options->algorithm)->order;
    struct astar_values taken = run_values(now.run, id);
    bool is_alone = rivals.runner_up.node == ASTAR_NO_NODE;
    bool is_expanded = snapshot_entry_state(now, id) == ENTRY_EXPANDED;
    int decimals = number_decimals_for_pair(taken.f, is_alone ? taken.f : rivals.runner_up.f);
    enum message headline = is_expanded ? words->expanded : words->took;
    if (is_alone && order == ASTAR_LOWEST_F) {
        headline = is_expanded ? MSG_WHY_EXPANDED_ALONE : MSG_WHY_TOOK_ALONE;
    }
    add_words(explanation, REMARK_HEADLINE, explain_entry(now, headline, taken, decimals));
    if (order == ASTAR_DEEPEST || order == ASTAR_DEEPEST_THEN_F) {
        explain_backing_up(now, id, explanation);
    }
    if (!is_alone && words->structure->behind != MSG_NONE) {
        add_words(explanation, REMARK_ASIDE,
                  explain_entry(now, words->structure->behind, rivals.runner_up, 0));
    } else if (!is_alone && order == ASTAR_LOWEST_F) {
        explain_lowest_f(now, taken, rivals, decimals, explanation);
    } else if (!is_alone && rivals.runner_up.depth == taken.depth) {
        add_words(explanation, REMARK_ASIDE,
                  depth_order_words(run_map(now.run), options, taken, rivals.runner_up));
    }
}

struct diagnostic explain_drop(struct snapshot now, entry_id id) {
    struct astar_values taken = run_values(now.run, id);
    if (snapshot_entry_state(now, id) == ENTRY_CUT_OFF) {
        return explain_entry(now, cutoff_words(&run_setup(now.run)->options)->cut, taken, 0);
    }
    struct diagnostic words;
    (void)FAIL(&words, NOWHERE, MSG_WHY_STALE,
               {"node", node_name(run_map(now.run), taken.node).text},
               {"step", number_count(snapshot_expanded_at(now, taken.node)).text});
    return words;
}

struct diagnostic explain_deepening(struct snapshot now) {
    struct run_event event = run_event_at(now.run, now.at);
    int decimals = number_decimals_for_pair(event.bound, snapshot_bound(now));
    struct diagnostic words;
    (void)FAIL(&words, NOWHERE, cutoff_words(&run_setup(now.run)->options)->deepened,
               {"node", node_name(run_map(now.run), event.values.node).text},
               {"iteration", number_count(snapshot_iteration(now) + 1).text},
               {"bound", number_cost(event.bound, decimals).text});
    return words;
}

static enum message reason_for(const struct astar_options *options, const struct run_event *event,
                               struct astar_info before) {
    const struct astar_rules *rules = astar_rules_of(options->algorithm);
    if (event->outcome == ASTAR_SKIPPED) {
        return repeat_words(options->repeats)->skipped;
    }
    if (event->outcome != ASTAR_ADDED && !rules->updates) {
        return algorithm_words(options->algorithm)->ignores;
    }
    switch (event->outcome) {
    case ASTAR_ADDED:
        return algorithm_words(options->algorithm)->entries->added;
    case ASTAR_KEPT:
        return event->values.g == before.g ? MSG_WHY_KEPT_EQUAL : MSG_WHY_KEPT;
    case ASTAR_UPDATED:
        return options->mistake == ASTAR_OLD_PRIORITY ? MSG_WHY_UPDATED_OLD_F : MSG_WHY_UPDATED;
    case ASTAR_REOPENED:
        return MSG_WHY_REOPENED;
    default:
        return options->update || (before.state == ASTAR_CLOSED && !rules->reopens)
                   ? MSG_WHY_IGNORED_CLOSED
                   : MSG_WHY_IGNORED_NO_UPDATE;
    }
}

static void explain_neighbor(struct snapshot after, struct explanation *explanation) {
    const struct astar_options *options = &run_setup(after.run)->options;
    struct snapshot before = {after.run, after.at - 1};
    struct run_event event = run_event_at(after.run, after.at);
    struct astar_info old = snapshot_inspect(before, event.values.node);
    astar_cost from = run_offer_base(after.run, &event);
    struct astar_info offered = {.g = event.values.g, .h = event.values.h, .f = event.values.f};
    int decimals = number_decimals((astar_cost[]){from, event.values.g, old.g}, 3);
    char offer[128];
    snprintf(offer, sizeof offer, "%s + %s = %s", number_cost(from, decimals).text,
             number_cost(event.move_cost, decimals).text,
             number_cost(event.values.g, decimals).text);
    struct remark *remark = REMARK(explanation, REMARK_NEIGHBOR, reason_for(options, &event, old),
                                   {"offer", offer}, {"g", number_cost(old.g, decimals).text},
                                   {"h", number_cost(offered.h, decimals).text},
                                   {"depth", number_count(event.values.depth).text},
                                   {"f", explain_f(options, offered, decimals).text});
    remark->node = event.values.node;
    remark->outcome = event.outcome;
    if (map_kind(run_map(after.run))->has_boards) {
        remark->slide = slide_between(run_map(after.run), run_node(after.run, event.taken),
                                      remark->node, snapshot_target(after));
        remark->slide.effect = event.outcome == ASTAR_ADDED && astar_uses_h(options->algorithm)
                                   ? remark->slide.effect
                                   : MSG_NONE;
    }
}

static void explain_h(struct snapshot now, entry_id id, struct explanation *explanation) {
    if (map_kind(run_map(now.run))->has_boards) {
        struct diagnostic words = explain_tiles(now.run, run_node(now.run, id));
        if (words.message != MSG_NONE) {
            add_words(explanation, REMARK_ASIDE, words);
        }
    }
}

static void explain_start(struct snapshot now, struct explanation *explanation) {
    const struct astar_options *options = &run_setup(now.run)->options;
    const struct algorithm_words *words = algorithm_words(options->algorithm);
    struct astar_values start = run_values(now.run, 0);
    add_words(explanation, REMARK_HEADLINE,
              explain_entry(now, words->entries->start, start, number_decimals(&start.f, 1)));
    explain_h(now, 0, explanation);
    if (!astar_space_is_hopeless(run_space(now.run))) {
        add_words(explanation, REMARK_DETAIL, explain_entry(now, words->plan, start, 0));
    }
    if (options->mistake != ASTAR_NO_MISTAKE) {
        REMARK(explanation, REMARK_BAD, mistake_words(options->mistake), NO_FILLS);
    }
}

static void explain_offers(struct snapshot now, moment tested, size_t most_neighbors,
                           struct explanation *explanation) {
    bool deepens = run_event_at(now.run, now.at).kind == ASTAR_DEEPEN;
    size_t offers = now.at - tested - deepens;
    size_t untold = offers > most_neighbors ? offers - most_neighbors : 0;
    if (untold > 0) {
        REMARK(explanation, REMARK_DETAIL, MSG_WHY_UNTOLD, {"count", number_count(untold).text});
    }
    for (size_t i = untold; i < offers; i++) {
        explain_neighbor((struct snapshot){now.run, tested + (moment)i + 1}, explanation);
    }
    if (offers == 0 && !run_jumps(now.run) &&
        (deepens || run_end_of_step(now.run, snapshot_step(now)) == tested)) {
        REMARK(explanation, REMARK_DETAIL, MSG_WHY_DEAD_END, NO_FILLS);
    }
}

void explain_step(struct snapshot now, const struct optimum *optimum, size_t most_neighbors,
                  struct explanation *explanation) {
    explain_step_among(now, rivals_at(now), optimum, most_neighbors, explanation);
}

void explain_step_among(struct snapshot now, struct rivals rivals, const struct optimum *optimum,
                        size_t most_neighbors, struct explanation *explanation) {
    size_t step = snapshot_step(now);
    if (step == 0) {
        explain_start(now, explanation);
        explain_ending(now, optimum, explanation);
        return;
    }
    entry_id taken = run_entry_taken_at(now.run, step);
    enum entry_state state = snapshot_entry_state(now, taken);
    if (run_has_two_sides(now.run)) {
        explain_side(now, rivals, explanation);
    } else {
        explain_choice(now, taken, rivals, explanation);
    }
    if (run_side(now.run, taken) == ASTAR_FORWARD) {
        explain_h(now, taken, explanation);
    }
    if (state == ENTRY_EXPANDED) {
        explain_scans(now, explanation);
        explain_offers(now, run_end_of_step(now.run, step - 1) + 2, most_neighbors, explanation);
    } else if (state == ENTRY_STALE || state == ENTRY_CUT_OFF) {
        add_words(explanation, REMARK_DETAIL, explain_drop(now, taken));
    }
    if (run_event_at(now.run, now.at).kind == ASTAR_DEEPEN) {
        add_words(explanation, REMARK_HEADLINE, explain_deepening(now));
    }
    explain_ending(now, optimum, explanation);
}
