/* "Which node comes next?" */
#include "teach/question/kinds.h"
#include "teach/words.h"
#include "text/number.h"
#include "text/unicode.h"

struct contender {
    struct node_name name;
    struct astar_values values;
    astar_node parent;
};

/* A question, with the entry that is its answer. */
struct contest {
    enum language language;
    struct snapshot now;
    const struct astar_options *options;
    enum astar_order order;
    const char *key; /* the letter that it ranks by: Dijkstra's f is only g, and greedy's only h */
    struct contender best;
};

/* The first open entry of a node, or for ASTAR_NO_NODE the one of this rank, from 0. If there is
 * none, its node is ASTAR_NO_NODE. */
static struct contender contender_of(struct snapshot now, astar_node node, size_t rank) {
    struct entry_ids open = {0};
    snapshot_open_entries(now, node == ASTAR_NO_NODE ? rank + 1 : snapshot_counters(now).open,
                          &open);
    while (node != ASTAR_NO_NODE && rank < open.count &&
           run_node(now.run, open.items[rank]) != node) {
        rank++;
    }
    struct contender found = {.values.node = ASTAR_NO_NODE};
    if (rank < open.count) {
        entry_id id = open.items[rank];
        found = (struct contender){node_name(run_map(now.run), run_node(now.run, id)),
                                   run_values(now.run, id), run_parent_node(now.run, id)};
    }
    ARRAY_FREE(&open);
    return found;
}

static struct contest contest_at(enum language language, struct snapshot now) {
    const struct astar_options *options = &run_setup(now.run)->options;
    const struct astar_rules *rules = astar_rules_of(options->algorithm);
    const char *key = rules->f == ASTAR_F_G ? "g" : (rules->f == ASTAR_F_H ? "h" : "f");
    return (struct contest){language,     now, options,
                            rules->order, key, contender_of(now, ASTAR_NO_NODE, 0)};
}

static struct sentence f_sum(const struct contest *contest, struct astar_values values,
                             int decimals) {
    if (contest->key[0] == 'f') {
        return f_in_words(contest->language, contest->options, values, decimals, F_NAMED);
    }
    struct sentence value = {""};
    sentence_add(&value, number_cost(values.f, decimals).text);
    return value;
}

static bool is_queue(const struct contest *contest) {
    return astar_formula_of(contest->options->algorithm) == ASTAR_F_DEPTH;
}

/* Why the best goes before another open entry. */
static struct sentence why_first(const struct contest *contest, const struct contender *rival) {
    const astar_map *map = run_map(contest->now.run);
    struct astar_values best = contest->best.values;
    struct astar_values other = rival->values;
    if (contest->order != ASTAR_LOWEST_F) {
        return depth_order_words(contest->language, map, contest->options, best, other);
    }
    bool is_tie = other.f == best.f;
    enum message why = is_queue(contest) ? MSG_QUESTION_QUEUED_FIRST : MSG_QUESTION_LOWEST;
    if (is_tie && !is_queue(contest)) {
        why = best.side != other.side
                  ? MSG_QUESTION_TIE_SIDES
                  : tie_words(map, contest->options, best.h == other.h)->question;
    }
    int decimals = number_decimals_for_pair(best.f, other.f);
    int h_decimals = number_decimals_for_pair(best.h, other.h);
    return SAY(contest->language, why, {"best", contest->best.name.text},
               {"node", rival->name.text}, {"key", contest->key},
               {"sum", f_sum(contest, best, decimals).text},
               {"f", number_cost(other.f, decimals).text},
               {"best_h", number_cost(best.h, h_decimals).text},
               {"h", number_cost(other.h, h_decimals).text});
}

struct answer_key next_key(enum language language, struct snapshot now) {
    struct contest contest = contest_at(language, now);
    const char *name = contest.best.name.text;
    struct contender second = contender_of(now, ASTAR_NO_NODE, 1);
    struct answer_key key = {.node = contest.best.values.node};
    sentence_add(&key.text, name);
    if (second.values.node == key.node) {
        unicode_copy(second.name.text, sizeof second.name.text,
                     SAY(language, MSG_OTHER_ENTRY, {"node", name}).text);
    }
    key.reason = second.values.node == ASTAR_NO_NODE
                     ? SAY(language, MSG_QUESTION_ONLY_OPEN, {"best", name})
                     : why_first(&contest, &second);
    return key;
}

/* What the reader probably went by, in picking an open node whose f is not the lowest. */
static enum message slip(struct snapshot now, const struct contender *picked,
                         const struct contender *best) {
    if (run_has_two_sides(now.run)) {
        return picked->values.side != best->values.side ? MSG_QUESTION_SLIP_SIDE : MSG_NONE;
    }
    if (run_is_goal(now.run, picked->values.node)) {
        return MSG_QUESTION_SLIP_GOAL;
    }
    /* In a search with a mistake, the reader may have worked rightly. */
    if (run_setup(now.run)->options.mistake != ASTAR_NO_MISTAKE) {
        return MSG_NONE;
    }
    bool has_lowest_g = picked->values.g < best->values.g;
    bool has_lowest_h = picked->values.h < best->values.h;
    struct entry_ids open = {0};
    snapshot_all_open(now, &open);
    for (size_t i = 0; i < open.count; i++) {
        struct astar_info info = snapshot_inspect(now, run_node(now.run, open.items[i]));
        has_lowest_g = has_lowest_g && picked->values.g <= info.g;
        has_lowest_h = has_lowest_h && picked->values.h <= info.h;
    }
    ARRAY_FREE(&open);
    if (has_lowest_h || has_lowest_g) {
        return has_lowest_h ? MSG_QUESTION_SLIP_LOWEST_H : MSG_QUESTION_SLIP_LOWEST_G;
    }
    astar_node current = snapshot_current(now);
    bool walks_on = picked->parent == current && best->parent != current;
    return walks_on ? MSG_QUESTION_SLIP_WALK : MSG_NONE;
}

static struct judgment judge_higher(const struct contest *contest, const struct contender *picked) {
    enum language language = contest->language;
    const struct contender *best = &contest->best;
    int decimals = number_decimals_for_pair(picked->values.f, best->values.f);
    struct sentence sum = f_sum(contest, picked->values, decimals);
    struct judgment judgment = {
        ANSWER_WRONG,
        SAY(language, MSG_QUESTION_HIGHER, {"node", picked->name.text}, {"key", contest->key},
            {"sum", sum.text}, {"best", best->name.text},
            {"f", f_sum(contest, best->values, decimals).text}),
        SAY(language, MSG_QUESTION_HINT_HIGHER, {"node", picked->name.text}, {"key", contest->key},
            {"sum", sum.text}),
    };
    struct sentence said =
        SAY(language, slip(contest->now, picked, best), {"node", picked->name.text});
    sentence_join(&judgment.reason, language, said.text);
    sentence_join(&judgment.hint, language, said.text);
    return judgment;
}

static struct judgment judge_not_open(enum language language, struct snapshot now,
                                      astar_node node) {
    bool is_unseen = snapshot_inspect(now, node).state == ASTAR_UNSEEN;
    enum message why = is_unseen ? MSG_QUESTION_IS_UNSEEN : MSG_QUESTION_IS_CLOSED;
    why = astar_is_tree_search(&run_setup(now.run)->options) ? MSG_QUESTION_NOT_OPEN : why;
    struct sentence hint = SAY(language, why, {"node", node_name(run_map(now.run), node).text});
    struct judgment judgment = {ANSWER_WRONG, hint, hint};
    sentence_join(&judgment.reason, language, next_key(language, now).reason.text);
    return judgment;
}

struct judgment next_judge(enum language language, struct snapshot now, astar_node node) {
    if (!astar_map_is_passable(run_map(now.run), node)) {
        return (struct judgment){ANSWER_UNREADABLE,
                                 .reason = SAY(language, MSG_QUESTION_PICK_NODE, NO_FILLS)};
    }
    struct contest contest = contest_at(language, now);
    struct contender picked = contender_of(now, node, 0);
    if (node == contest.best.values.node) {
        return (struct judgment){ANSWER_RIGHT, .reason = next_key(language, now).reason};
    }
    if (picked.values.node == ASTAR_NO_NODE) {
        return judge_not_open(language, now, node);
    }
    bool is_tied = picked.values.f == contest.best.values.f;
    enum message hint = is_queue(&contest) ? MSG_QUESTION_HINT_QUEUE : MSG_NONE;
    if (contest.order != ASTAR_LOWEST_F) {
        bool is_level = picked.values.depth == contest.best.values.depth;
        bool is_equal = is_level && (contest.order == ASTAR_DEEPEST || is_tied);
        hint = contest.order == ASTAR_SHALLOWEST_THEN_F ? MSG_QUESTION_HINT_LEVEL
                                                        : MSG_QUESTION_HINT_DEEPER;
        if (is_level) {
            hint = is_equal ? MSG_QUESTION_HINT_SIBLING : MSG_QUESTION_HINT_LOWER_H;
        }
        /* Where an order of siblings has been set, keeping to it is the whole question. */
        const bool *given = run_setup(now.run)->given;
        is_tied = is_equal && !given[OPTION_TIES] && !given[OPTION_NEIGHBORS];
    } else if (!is_tied && !is_queue(&contest)) {
        return judge_higher(&contest, &picked);
    }
    return (struct judgment){is_tied ? ANSWER_TIED : ANSWER_WRONG, why_first(&contest, &picked),
                             SAY(language, hint, {"node", picked.name.text})};
}
