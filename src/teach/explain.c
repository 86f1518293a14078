#include "teach/explain.h"

#include "base/minmax.h"
#include "teach/describe.h"
#include "teach/tellers.h"
#include "teach/words.h"
#include "text/number.h"
#include "text/unicode.h"

#include <stdio.h>

struct remark *explanation_add(struct explanation *explanation, enum remark_kind kind,
                               struct sentence words) {
    ARRAY_PUSH(explanation, (struct remark){kind, ASTAR_NO_NODE, .words = words});
    return &explanation->items[explanation->count - 1];
}

struct node_name remark_label(const struct remark *remark, const astar_map *map,
                              enum language language) {
    struct node_name label = node_name(map, remark->node);
    if (remark->slide.tile != 0) {
        unicode_copy(
            label.text, sizeof label.text,
            SAY(language, MSG_BLANK_GOES, {"way", slide_word(language, remark->slide.way)}).text);
    }
    return label;
}

struct sentence remark_text(const struct remark *remark, const astar_map *map,
                            enum language language) {
    if (remark->kind != REMARK_NEIGHBOR) {
        return remark->words;
    }
    return SAY(language, MSG_WHY_NEIGHBOR, {"node", node_name(map, remark->node).text},
               {"outcome", describe_outcome(language, remark->outcome)},
               {"reason", remark->words.text});
}

struct sentence explain_f(const struct astar_options *options, struct astar_values entry,
                          int decimals) {
    /* The brief form has no words, so it is the same in every language. */
    return f_in_words(LANGUAGE_EN, options, entry, decimals, F_BRIEF);
}

struct sentence explain_entry(enum language language, struct snapshot now, enum message message,
                              struct astar_values entry, int decimals) {
    const struct astar_options *options = &run_setup(now.run)->options;
    astar_cost bound = snapshot_bound(now);
    decimals = max_int(decimals, number_decimals_for_pair(entry.f, bound));
    return SAY(
        language, message, {"node", node_name(run_map(now.run), entry.node).text},
        {"depth", number_count(entry.depth).text}, {"g", number_cost(entry.g, decimals).text},
        {"h", number_cost(entry.h, decimals).text}, {"f", explain_f(options, entry, decimals).text},
        {"bound", number_cost(bound, decimals).text},
        {"limit", number_count(options->depth_limit).text},
        {"width", number_count(options->beam_width).text});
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
        explanation_add(explanation, REMARK_ASIDE,
                        explain_entry(explanation->language, now, MSG_WHY_BACKED_UP,
                                      run_values(now.run, parent), 0));
    }
}

void explain_choice(struct snapshot now, struct rivals rivals, struct explanation *explanation) {
    entry_id id = run_entry_taken_at(now.run, snapshot_step(now));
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
    explanation_add(explanation, REMARK_HEADLINE,
                    explain_entry(explanation->language, now, headline, taken, decimals));
    if (order == ASTAR_DEEPEST || order == ASTAR_DEEPEST_THEN_F) {
        explain_backing_up(now, id, explanation);
    }
    if (!is_alone && words->structure->behind != MSG_NONE) {
        explanation_add(explanation, REMARK_ASIDE,
                        explain_entry(explanation->language, now, words->structure->behind,
                                      rivals.runner_up, 0));
    } else if (!is_alone && order == ASTAR_LOWEST_F) {
        explain_lowest_f(now, taken, rivals, decimals, explanation);
    } else if (!is_alone && rivals.runner_up.depth == taken.depth) {
        explanation_add(explanation, REMARK_ASIDE,
                        depth_order_words(explanation->language, run_map(now.run), options, taken,
                                          rivals.runner_up));
    }
}

struct sentence explain_drop(enum language language, struct snapshot now, entry_id id) {
    struct astar_values taken = run_values(now.run, id);
    if (snapshot_entry_state(now, id) == ENTRY_CUT_OFF) {
        return explain_entry(language, now, cutoff_words(&run_setup(now.run)->options)->cut, taken,
                             0);
    }
    return SAY(language, MSG_WHY_STALE, {"node", node_name(run_map(now.run), taken.node).text},
               {"step", number_count(snapshot_expanded_at(now, taken.node)).text});
}

struct sentence explain_deepening(enum language language, struct snapshot now) {
    struct run_event event = run_event_at(now.run, now.at);
    int decimals = number_decimals_for_pair(event.bound, snapshot_bound(now));
    return SAY(language, cutoff_words(&run_setup(now.run)->options)->deepened,
               {"node", node_name(run_map(now.run), event.values.node).text},
               {"iteration", number_count(snapshot_iteration(now) + 1).text},
               {"bound", number_cost(event.bound, decimals).text});
}

static enum message reason_for(const struct astar_options *options, const struct run_event *event,
                               struct astar_info before) {
    const struct astar_rules *rules = astar_rules_of(options->algorithm);
    if (event->outcome == ASTAR_SKIPPED) {
        return repeat_words(options)->skipped;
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
    bool is_compared = event.outcome != ASTAR_ADDED && event.outcome != ASTAR_SKIPPED;
    struct astar_info old = is_compared ? snapshot_inspect(before, event.values.node)
                                        : (struct astar_info){.g = event.values.g};
    astar_cost from = run_offer_base(after.run, &event);
    int decimals = number_decimals((astar_cost[]){from, event.values.g, old.g}, 3);
    char offer[128];
    snprintf(offer, sizeof offer, "%s + %s = %s", number_cost(from, decimals).text,
             number_cost(event.move_cost, decimals).text,
             number_cost(event.values.g, decimals).text);
    struct remark *remark = REMARK(explanation, REMARK_NEIGHBOR, reason_for(options, &event, old),
                                   {"offer", offer}, {"g", number_cost(old.g, decimals).text},
                                   {"h", number_cost(event.values.h, decimals).text},
                                   {"depth", number_count(event.values.depth).text},
                                   {"f", explain_f(options, event.values, decimals).text});
    remark->node = event.values.node;
    remark->outcome = event.outcome;
    if (kind_teller(run_map(after.run))->tell_move != NULL) {
        kind_teller(run_map(after.run))->tell_move(explanation->language, after, &event, remark);
    }
}

static void explain_h(struct snapshot now, entry_id id, struct explanation *explanation) {
    struct sentence words = explain_node_h(explanation->language, now.run, run_node(now.run, id));
    if (words.text[0] != '\0') {
        explanation_add(explanation, REMARK_ASIDE, words);
    }
}

static void explain_start(struct snapshot now, struct explanation *explanation) {
    const struct astar_options *options = &run_setup(now.run)->options;
    const struct algorithm_words *words = algorithm_words(options->algorithm);
    struct astar_values start = run_values(now.run, 0);
    explanation_add(explanation, REMARK_HEADLINE,
                    explain_entry(explanation->language, now, words->entries->start, start,
                                  number_decimals(&start.f, 1)));
    explain_h(now, 0, explanation);
    if (!astar_space_is_hopeless(run_space(now.run))) {
        explanation_add(explanation, REMARK_DETAIL,
                        explain_entry(explanation->language, now, words->plan, start, 0));
    }
    if (run_setup(now.run)->goal_count == 0) {
        REMARK(explanation, REMARK_DETAIL, MSG_WHY_PLAN_NO_GOAL, NO_FILLS);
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
    step_teller(&run_setup(now.run)->options)->expansion(now, explanation);
    if (untold > 0) {
        REMARK(explanation, REMARK_DETAIL, MSG_WHY_UNTOLD, {"count", number_count(untold).text});
    }
    for (size_t i = untold; i < offers; i++) {
        explain_neighbor((struct snapshot){now.run, tested + (moment)i + 1}, explanation);
    }
}

void explain_step(enum language language, struct snapshot now, const struct optimum *optimum,
                  size_t most_neighbors, struct explanation *explanation) {
    explain_step_among(language, now, rivals_at(now), optimum, most_neighbors, explanation);
}

void explain_step_among(enum language language, struct snapshot now, struct rivals rivals,
                        const struct optimum *optimum, size_t most_neighbors,
                        struct explanation *explanation) {
    size_t step = snapshot_step(now);
    explanation->language = language;
    if (step == 0) {
        explain_start(now, explanation);
        explain_ending(language, now, optimum, explanation);
        return;
    }
    entry_id taken = run_entry_taken_at(now.run, step);
    enum entry_state state = snapshot_entry_state(now, taken);
    step_teller(&run_setup(now.run)->options)->choice(now, rivals, explanation);
    if (run_side(now.run, taken) == ASTAR_FORWARD) {
        explain_h(now, taken, explanation);
    }
    if (state == ENTRY_EXPANDED) {
        explain_offers(now, run_end_of_step(now.run, step - 1) + 2, most_neighbors, explanation);
    } else if (state == ENTRY_STALE || state == ENTRY_CUT_OFF) {
        explanation_add(explanation, REMARK_DETAIL, explain_drop(language, now, taken));
    }
    if (run_event_at(now.run, now.at).kind == ASTAR_DEEPEN) {
        explanation_add(explanation, REMARK_HEADLINE, explain_deepening(language, now));
    }
    explain_ending(language, now, optimum, explanation);
}
