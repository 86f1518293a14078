/* Compares the numbers and the parent that an answer gives a node with those of an entry. */
#include "exercises/marking/walk.h"

#include "search/cost.h"

enum quantity bare_quantity(int form, int count, int index) {
    static const char *const forms[MOST_BARE_NUMBERS][BARE_FORMS] = {
        {"f", "g", "h", "f", "g", "h"},
        {"gf", "gh", "fg", "hf", "hg", "fh"},
        {"ghf", "fgh", "fhg", "hgf", "gfh", "hfg"},
    };
    char letter = forms[count - 1][form][index];
    return letter == 'f' ? QUANTITY_F : (letter == 'g' ? QUANTITY_G : QUANTITY_H);
}

struct written_value value_of(const struct mention *mention, int form, enum quantity quantity) {
    for (int i = 0; i < mention->bare_count && !mention->values[quantity].is_given; i++) {
        if (bare_quantity(form, mention->bare_count, i) == quantity) {
            return mention->bare[i];
        }
    }
    return mention->values[quantity];
}

/* Some fill in the map's h where the search has none, or count moves where it has a cost. */
static bool is_other_convention(const struct rules *rules, const struct mention *mention,
                                struct fault fault) {
    enum astar_algorithm algorithm = rules->options.algorithm;
    bool has_h = value_of(mention, 0, QUANTITY_H).value > 0;
    return (!astar_uses_h(algorithm) && has_h && fault.quantity != QUANTITY_G) ||
           (astar_formula_of(algorithm) == ASTAR_F_DEPTH && fault.quantity == QUANTITY_G &&
            fault.number.value == fault.written.values[QUANTITY_DEPTH]);
}

/* Whether an offer of the same cost replaces a route is a tie like any other. */
bool may_be_parent(const struct rules *rules, astar_node parent, struct standing standing) {
    if (parent == standing.parent || standing.parent == ASTAR_NO_NODE) {
        return parent == standing.parent || parent == standing.node;
    }
    if (parent == ASTAR_NO_NODE || !rules->ties_are_free || !rules->options.update ||
        rules->options.repeats != ASTAR_MERGE) {
        return false;
    }
    struct astar_info info = astar_inspect(rules->search, parent);
    astar_cost move = cheapest_move(astar_get_space(rules->search), parent, standing.node);
    return info.state == ASTAR_CLOSED && cost_add(info.g, move) == standing.values[QUANTITY_G];
}

struct fault compare_values(const struct rules *rules, const struct mention *mention, int form,
                            struct standing standing) {
    for (int i = 0; i < QUANTITY_COUNT + mention->bare_count; i++) {
        bool is_bare = i >= QUANTITY_COUNT;
        enum quantity quantity = is_bare
                                     ? bare_quantity(form, mention->bare_count, i - QUANTITY_COUNT)
                                     : (enum quantity)i;
        struct written_value written =
            is_bare ? mention->bare[i - QUANTITY_COUNT] : mention->values[i];
        bool is_ignored =
            (rules->ignores_h_and_f && (quantity == QUANTITY_H || quantity == QUANTITY_F)) ||
            (quantity == QUANTITY_BOUND && standing.values[quantity] == ASTAR_INFINITY);
        if (written.is_given && !is_ignored &&
            !written_value_agrees(written, standing.values[quantity])) {
            struct fault fault = {
                FAULT_VALUE,       ASPECT_VALUES,      .written = standing,    .quantity = quantity,
                .number = written, .is_bare = is_bare, .expected = {standing}, .expected_count = 1};
            fault.is_doubtful = is_other_convention(rules, mention, fault);
            return fault;
        }
    }
    bool has_other_route = rules->options.mistake == ASTAR_NO_MISTAKE &&
                           !written_value_agrees(mention->route_cost, standing.values[QUANTITY_G]);
    if (has_other_route ||
        (mention->has_parent && !may_be_parent(rules, mention->parent, standing))) {
        struct fault fault = {FAULT_PARENT, ASPECT_VALUES, .written = standing,
                              .expected = {standing}, .expected_count = 1};
        fault.written.parent = mention->parent;
        return fault;
    }
    return (struct fault){FAULT_NONE, ASPECT_VALUES, .step = 0};
}
