/* "Which node comes next?" */
#include "teach/question/kinds.h"
#include "teach/words.h"
#include "text/number.h"
#include "text/unicode.h"

struct contender {
    astar_node node;
    struct node_name name;
    struct astar_info info;
    struct astar_values values;
};

static struct contender contender_in(struct snapshot now, entry_id id) {
    struct astar_values values = run_values(now.run, id);
    entry_id parent = run_parent(now.run, id);
    struct astar_info info = {ASTAR_OPEN, values.g, values.h, values.f,
                              parent == NO_ENTRY ? ASTAR_NO_NODE
                                                 : run_values(now.run, parent).node};
    return (struct contender){values.node, node_name(run_map(now.run), values.node), info, values};
}

/* A node's first open entry. If it has none, only the node and its state are of use. */
static struct contender contender_of(struct snapshot now, astar_node node) {
    struct contender found = {node, node_name(run_map(now.run), node),
                              .info = snapshot_inspect(now, node)};
    struct entry_ids open = {0};
    snapshot_open_entries(now, snapshot_counters(now).open, &open);
    for (size_t i = open.count; i-- > 0;) {
        if (run_values(now.run, open.items[i]).node == node) {
            found = contender_in(now, open.items[i]);
        }
    }
    ARRAY_FREE(&open);
    return found;
}

/* The open entry of this rank, from 0. Its node is ASTAR_NO_NODE if there are too few. */
static struct contender ranked(struct snapshot now, size_t rank) {
    struct entry_ids head = {0};
    snapshot_open_entries(now, rank + 1, &head);
    struct contender found = {.node = ASTAR_NO_NODE};
    if (head.count > rank) {
        found = contender_in(now, head.items[rank]);
    }
    ARRAY_FREE(&head);
    return found;
}

static enum astar_order order_of(struct snapshot now) {
    return astar_rules_of(run_setup(now.run)->options.algorithm)->order;
}

static bool is_queue(struct snapshot now) {
    return astar_formula_of(run_setup(now.run)->options.algorithm) == ASTAR_F_DEPTH &&
           order_of(now) == ASTAR_LOWEST_F;
}

static struct sentence why_queued_first(enum language language, const struct contender *best,
                                        const struct contender *other) {
    return SAY(language, MSG_QUESTION_QUEUED_FIRST, {"best", best->name.text},
               {"node", other->name.text});
}

static struct sentence why_by_depth(enum language language, struct snapshot now,
                                    const struct contender *best, const struct contender *other) {
    return depth_order_words(language, run_map(now.run), &run_setup(now.run)->options, best->values,
                             other->values);
}

/* The letter that a search ranks by: Dijkstra's f is only g, and greedy's only h. */
static const char *key_of(struct snapshot now) {
    enum astar_formula formula = astar_formula_of(run_setup(now.run)->options.algorithm);
    return formula == ASTAR_F_G ? "g" : (formula == ASTAR_F_H ? "h" : "f");
}

static struct sentence f_sum(enum language language, struct snapshot now,
                             const struct astar_info *info, int decimals) {
    if (key_of(now)[0] == 'f') {
        return f_in_words(language, &run_setup(now.run)->options, *info, decimals, F_NAMED);
    }
    struct sentence value = {""};
    sentence_add(&value, number_cost(info->f, decimals).text);
    return value;
}

static struct sentence why_tie_went(enum language language, struct snapshot now,
                                    const struct contender *best, const struct contender *other) {
    enum message rule =
        tie_words(run_map(now.run), &run_setup(now.run)->options, best->info.h == other->info.h)
            ->question;
    rule = best->values.side != other->values.side ? MSG_QUESTION_TIE_SIDES : rule;
    int decimals = number_decimals_for_pair(best->info.h, other->info.h);
    return SAY(language, rule, {"best", best->name.text}, {"node", other->name.text},
               {"f", number_shown(best->info.f).text},
               {"best_h", number_cost(best->info.h, decimals).text},
               {"h", number_cost(other->info.h, decimals).text});
}

struct answer_key next_key(enum language language, struct snapshot now) {
    struct contender best = ranked(now, 0);
    struct contender second = ranked(now, 1);
    struct answer_key key = {.node = best.node};
    sentence_add(&key.text, best.name.text);
    if (second.node == best.node) {
        unicode_copy(second.name.text, sizeof second.name.text,
                     SAY(language, MSG_OTHER_ENTRY, {"node", best.name.text}).text);
    }
    if (second.node == ASTAR_NO_NODE) {
        key.reason = SAY(language, MSG_QUESTION_ONLY_OPEN, {"best", best.name.text});
    } else if (order_of(now) != ASTAR_LOWEST_F) {
        key.reason = why_by_depth(language, now, &best, &second);
    } else if (is_queue(now)) {
        key.reason = why_queued_first(language, &best, &second);
    } else if (second.info.f == best.info.f) {
        key.reason = why_tie_went(language, now, &best, &second);
    } else {
        int decimals = number_decimals_for_pair(best.info.f, second.info.f);
        key.reason =
            SAY(language, MSG_QUESTION_LOWEST, {"best", best.name.text}, {"key", key_of(now)},
                {"sum", f_sum(language, now, &best.info, decimals).text},
                {"node", second.name.text}, {"f", number_cost(second.info.f, decimals).text});
    }
    return key;
}

/* What the reader probably went by, in picking an open node whose f is not the lowest. */
static enum message slip(struct snapshot now, const struct contender *picked,
                         const struct contender *best) {
    if (run_has_two_sides(now.run)) {
        return picked->values.side != best->values.side ? MSG_QUESTION_SLIP_SIDE : MSG_NONE;
    }
    if (run_is_goal(now.run, picked->node)) {
        return MSG_QUESTION_SLIP_GOAL;
    }
    /* In a search with a mistake, the reader may have worked rightly. */
    if (run_setup(now.run)->options.mistake != ASTAR_NO_MISTAKE) {
        return MSG_NONE;
    }
    bool has_lowest_g = picked->info.g < best->info.g;
    bool has_lowest_h = picked->info.h < best->info.h;
    struct nodes open = {0};
    snapshot_open_unsorted(now, &open);
    for (size_t i = 0; i < open.count; i++) {
        struct astar_info info = snapshot_inspect(now, open.items[i]);
        has_lowest_g = has_lowest_g && picked->info.g <= info.g;
        has_lowest_h = has_lowest_h && picked->info.h <= info.h;
    }
    ARRAY_FREE(&open);
    if (has_lowest_h || has_lowest_g) {
        return has_lowest_h ? MSG_QUESTION_SLIP_LOWEST_H : MSG_QUESTION_SLIP_LOWEST_G;
    }
    astar_node current = snapshot_current(now);
    bool walks_on = picked->info.parent == current && best->info.parent != current;
    return walks_on ? MSG_QUESTION_SLIP_WALK : MSG_NONE;
}

static struct judgment judge_higher(enum language language, struct snapshot now,
                                    const struct contender *picked, const struct contender *best) {
    int decimals = number_decimals_for_pair(picked->info.f, best->info.f);
    struct sentence sum = f_sum(language, now, &picked->info, decimals);
    struct judgment judgment = {
        ANSWER_WRONG,
        SAY(language, MSG_QUESTION_HIGHER, {"node", picked->name.text}, {"key", key_of(now)},
            {"sum", sum.text}, {"best", best->name.text},
            {"f", f_sum(language, now, &best->info, decimals).text}),
        SAY(language, MSG_QUESTION_HINT_HIGHER, {"node", picked->name.text}, {"key", key_of(now)},
            {"sum", sum.text}),
    };
    enum message mistake = slip(now, picked, best);
    if (mistake != MSG_NONE) {
        struct sentence said = SAY(language, mistake, {"node", picked->name.text});
        sentence_join(&judgment.reason, language, said.text);
        sentence_join(&judgment.hint, language, said.text);
    }
    return judgment;
}

static struct judgment judge_not_open(enum language language, struct snapshot now,
                                      const struct contender *picked) {
    enum message why =
        picked->info.state == ASTAR_UNSEEN ? MSG_QUESTION_IS_UNSEEN : MSG_QUESTION_IS_CLOSED;
    why = astar_is_tree_search(&run_setup(now.run)->options) ? MSG_QUESTION_NOT_OPEN : why;
    struct sentence hint = SAY(language, why, {"node", picked->name.text});
    struct judgment judgment = {ANSWER_WRONG, hint, hint};
    sentence_join(&judgment.reason, language, next_key(language, now).reason.text);
    return judgment;
}

static struct judgment judge_by_depth(enum language language, struct snapshot now,
                                      const struct contender *picked,
                                      const struct contender *best) {
    bool is_level = picked->values.depth == best->values.depth;
    bool is_equal = is_level && (order_of(now) == ASTAR_DEEPEST || picked->info.f == best->info.f);
    enum message hint = order_of(now) == ASTAR_SHALLOWEST_THEN_F ? MSG_QUESTION_HINT_LEVEL
                                                                 : MSG_QUESTION_HINT_DEEPER;
    if (is_level) {
        hint = is_equal ? MSG_QUESTION_HINT_SIBLING : MSG_QUESTION_HINT_LOWER_H;
    }
    /* Where an order of siblings has been set, keeping to it is the whole question. */
    const bool *given = run_setup(now.run)->given;
    bool is_tied = is_equal && !given[OPTION_TIES] && !given[OPTION_NEIGHBORS];
    return (struct judgment){is_tied ? ANSWER_TIED : ANSWER_WRONG,
                             why_by_depth(language, now, best, picked),
                             SAY(language, hint, {"node", picked->name.text})};
}

struct judgment next_judge(enum language language, struct snapshot now, astar_node node) {
    if (!astar_map_is_passable(run_map(now.run), node)) {
        return (struct judgment){ANSWER_UNREADABLE,
                                 .reason = SAY(language, MSG_QUESTION_PICK_NODE, NO_FILLS)};
    }
    struct contender picked = contender_of(now, node);
    struct contender best = ranked(now, 0);
    if (node == best.node) {
        return (struct judgment){ANSWER_RIGHT, .reason = next_key(language, now).reason};
    }
    if (picked.info.state != ASTAR_OPEN) {
        return judge_not_open(language, now, &picked);
    }
    if (order_of(now) != ASTAR_LOWEST_F) {
        return judge_by_depth(language, now, &picked, &best);
    }
    if (is_queue(now)) {
        return (struct judgment){
            picked.info.f == best.info.f ? ANSWER_TIED : ANSWER_WRONG,
            why_queued_first(language, &best, &picked),
            SAY(language, MSG_QUESTION_HINT_QUEUE, {"node", picked.name.text})};
    }
    if (picked.info.f == best.info.f) {
        return (struct judgment){ANSWER_TIED,
                                 .reason = why_tie_went(language, now, &best, &picked)};
    }
    return judge_higher(language, now, &picked, &best);
}
