/*
 * A step in two rows: what was taken, with its sum, and why that entry won. Each row is tried in
 * several wordings, from the fullest to the barest, and gets the first that fits.
 */
#include "draw/view/views.h"
#include "teach/describe.h"
#include "teach/words.h"

struct reason {
    struct canvas *canvas;
    const struct study *study;
    const struct scene *scene;
    entry_id taken; /* the start, at step 0 */
    struct astar_values values;
    entry_id rival; /* the entry that would have been taken without it, or NO_ENTRY */
    bool was_first; /* false only in a run that someone else has written */
    int decimals;
};

/* By what f is: the sum, its result alone, and the rule of a search that takes the lowest. */
static const struct formula_words {
    enum message sum;
    enum message result;
    enum message rule;
} formulas[] = {
    [ASTAR_F_SUM] = {MSG_BRIEF_SUM, MSG_BRIEF_F, MSG_BRIEF_LOWEST_F},
    [ASTAR_F_G] = {MSG_BRIEF_G, MSG_BRIEF_G, MSG_BRIEF_LOWEST_G},
    [ASTAR_F_H] = {MSG_BRIEF_H, MSG_BRIEF_H, MSG_BRIEF_LOWEST_H},
    [ASTAR_F_DEPTH] = {MSG_BRIEF_DEPTH, MSG_BRIEF_DEPTH, MSG_BRIEF_FRONT},
    [ASTAR_F_HALFWAY] = {MSG_BRIEF_HALFWAY, MSG_BRIEF_F, MSG_BRIEF_LOWEST_HALFWAY},
};

static const struct astar_options *options_of(const struct reason *reason) {
    return &reason->scene->setup->options;
}

static const struct formula_words *formula_of(const struct reason *reason) {
    return &formulas[astar_formula_of(options_of(reason)->algorithm)];
}

static struct reason reason_for(const struct pane *pane) {
    const struct scene *scene = &pane->scene;
    const struct run *run = scene->now.run;
    size_t step = snapshot_step(scene->now);
    struct reason reason = {pane->canvas, pane->study, scene, .rival = NO_ENTRY, .was_first = true};
    struct entry_ids head = {0};
    if (step > 0) {
        reason.taken = run_entry_taken_at(run, step);
        snapshot_open_entries(snapshot_of_step(run, step - 1), 2, &head);
        reason.was_first = head.count > 0 && head.items[0] == reason.taken;
        reason.rival = head.count > 1 ? head.items[1] : NO_ENTRY;
    }
    reason.values = run_values(run, reason.taken);
    reason.decimals = scene_decimals(scene, head.items, head.count);
    ARRAY_FREE(&head);
    return reason;
}

static struct sentence numbers_of(const struct reason *reason, enum message form,
                                  struct astar_values values) {
    struct sentence times = {""};
    if (options_of(reason)->weight != ASTAR_UNIT) {
        sentence_add(&times, number_exact(options_of(reason)->weight).text);
        sentence_add(&times, "*");
    }
    return SAY(reason->canvas->language, form, {"times", times.text},
               {"g", number_cost(values.g, reason->decimals).text},
               {"h", number_cost(values.h, reason->decimals).text},
               {"f", number_cost(values.f, reason->decimals).text});
}

/* A lesson may hide some values, and a sum would give them away. */
static bool shows_numbers(const struct reason *reason) {
    static const unsigned parts[] = {[ASTAR_F_SUM] = PART_VALUES,
                                     [ASTAR_F_G] = PART_G,
                                     [ASTAR_F_H] = PART_H,
                                     [ASTAR_F_DEPTH] = PART_F,
                                     [ASTAR_F_HALFWAY] = PART_VALUES};
    return (reason->study->hidden & parts[astar_formula_of(options_of(reason)->algorithm)]) == 0;
}

/* ---- What was taken ---- */

static enum message verb_for(const struct reason *reason) {
    static const enum message by_state[ENTRY_TO_COME + 1] = {[ENTRY_STALE] = MSG_BRIEF_STALE,
                                                             [ENTRY_CUT_OFF] = MSG_BRIEF_CUT_OFF,
                                                             [ENTRY_OPEN] = MSG_BRIEF_START};
    enum message verb = by_state[snapshot_entry_state(reason->scene->now, reason->taken)];
    return verb != MSG_NONE ? verb : MSG_BRIEF_TOOK;
}

static void draw_taken(const struct reason *reason, struct rect row) {
    struct canvas *canvas = reason->canvas;
    const struct run *run = reason->scene->now.run;
    const struct formula_words *words = formula_of(reason);
    bool adds_up = words->sum != MSG_BRIEF_SUM || scene_f_is_sum(reason->scene, reason->values);
    const enum message forms[] = {adds_up ? words->sum : words->result, words->result, MSG_NONE};
    const char *verb = canvas_message(canvas, verb_for(reason));
    const char *sign =
        reason->values.side == ASTAR_BACKWARD ? canvas_glyph(canvas, GLYPH_LEFT) : "";
    draw_spaced(canvas, &row, ROLE_STRONG, verb, 1);
    draw_word(canvas, &row, ROLE_DIM, sign);

    int shortest = unicode_width(entry_short_name(canvas, run, reason->taken).text);
    size_t form = shows_numbers(reason) ? 0 : COUNT_OF(forms) - 1;
    struct sentence sum = numbers_of(reason, forms[form], reason->values);
    while (form + 1 < COUNT_OF(forms) && shortest + 1 + unicode_width(sum.text) > row.width) {
        sum = numbers_of(reason, forms[++form], reason->values);
    }
    int room = row.width - unicode_width(sum.text) - (sum.text[0] != '\0');
    struct node_name name = entry_name(canvas, run, reason->taken, room);
    struct rect spot = draw_word(
        canvas, &row, scene_entry_look(reason->scene, reason->taken, true).role, name.text);
    canvas_set_entry(canvas, spot, reason->values.node, reason->taken);
    rect_cut_left(&row, 1);
    draw_word(canvas, &row, ROLE_STRONG, sum.text);
}

/* ---- Why ---- */

static enum message rule_for(const struct reason *reason, struct astar_values rival) {
    static const enum message by_order[] = {[ASTAR_DEEPEST] = MSG_BRIEF_TOP,
                                            [ASTAR_DEEPEST_THEN_F] = MSG_BRIEF_CLIMB,
                                            [ASTAR_SHALLOWEST_THEN_F] = MSG_BRIEF_LEVEL};
    enum astar_order order = astar_rules_of(options_of(reason)->algorithm)->order;
    enum message rule = order == ASTAR_LOWEST_F ? formula_of(reason)->rule : by_order[order];
    /* Others of that f may have lost on h, before the runner-up lost on something else. */
    bool ties_twice = reason->rival != NO_ENTRY && rival.f == reason->values.f &&
                      rival.h == reason->values.h && options_of(reason)->ties == ASTAR_TIES_LOW_H;
    return rule == MSG_BRIEF_LOWEST_F && ties_twice ? MSG_BRIEF_LOWEST_F_AND_H : rule;
}

/* What decided between two entries of equal f. */
static enum message tie_break(const struct reason *reason, struct astar_values rival) {
    static const enum message by_rule[] = {[ASTAR_TIES_LOW_H] = MSG_BRIEF_LOWEST_H_TIE,
                                           [ASTAR_TIES_HIGH_H] = MSG_BRIEF_HIGHEST_H,
                                           [ASTAR_TIES_FIFO] = MSG_BRIEF_OLDEST,
                                           [ASTAR_TIES_LIFO] = MSG_BRIEF_NEWEST,
                                           [ASTAR_TIES_NAME] = MSG_BRIEF_BY_NAME};
    enum astar_ties ties = options_of(reason)->ties;
    if (rival.side != reason->values.side) {
        return MSG_SIDE_FORWARD;
    }
    bool is_idle = ties <= ASTAR_TIES_HIGH_H
                       ? rival.h == reason->values.h
                       : ties == ASTAR_TIES_NAME && rival.node == reason->values.node;
    return is_idle ? MSG_BRIEF_OLDEST : by_rule[ties];
}

/* The wordings of the second row, fullest first. The last is the rule alone. */
static const enum message *wordings_for(const struct reason *reason, struct astar_values rival) {
    static const enum message plain[] = {MSG_BRIEF_RULE};
    static const enum message start[] = {MSG_BRIEF_PLAN, MSG_BRIEF_RULE};
    static const enum message bounded[] = {MSG_BRIEF_BOUNDED, MSG_BRIEF_RULE};
    static const enum message alone[] = {MSG_BRIEF_ALONE, MSG_BRIEF_ALONE_SHORT, MSG_BRIEF_RULE};
    static const enum message tied[] = {MSG_BRIEF_TIED, MSG_BRIEF_TIED_BARE, MSG_BRIEF_RULE};
    static const enum message ahead[] = {MSG_BRIEF_AHEAD, MSG_BRIEF_AHEAD_SHORT,
                                         MSG_BRIEF_AHEAD_BARE, MSG_BRIEF_AHEAD_UNNAMED,
                                         MSG_BRIEF_RULE};
    enum astar_algorithm algorithm = options_of(reason)->algorithm;
    if (snapshot_step(reason->scene->now) == 0) {
        return start;
    }
    if (snapshot_bound(reason->scene->now) != ASTAR_INFINITY) {
        return bounded;
    }
    if (!takes_lowest_first(algorithm) || !shows_numbers(reason)) {
        return plain;
    }
    if (reason->rival == NO_ENTRY) {
        return alone;
    }
    return rival.f == reason->values.f ? tied : ahead;
}

static void draw_why(const struct reason *reason, struct rect row) {
    struct canvas *canvas = reason->canvas;
    const struct run *run = reason->scene->now.run;
    entry_id other = reason->rival != NO_ENTRY ? reason->rival : reason->taken;
    struct astar_values rival = run_values(run, other);
    struct sentence rule = SAY(canvas->language, rule_for(reason, rival),
                               {"depth", number_count(reason->values.depth).text});
    struct node_name name = entry_short_name(canvas, run, other);
    struct node_name whole = entry_name(canvas, run, other, row.width / 2);
    struct sentence result = numbers_of(reason, formula_of(reason)->result, rival);
    struct sentence bound = describe_bound(canvas->language, reason->scene->now);
    const enum message *wording = wordings_for(reason, rival);
    struct sentence why;
    do {
        why = SAY(canvas->language, *wording, {"rule", rule.text}, {"rival", name.text},
                  {"rival_in_full", whole.text}, {"result", result.text},
                  {"value", number_cost(rival.f, reason->decimals).text},
                  {"tie", canvas_message(canvas, tie_break(reason, rival))}, {"bound", bound.text});
    } while (*wording++ != MSG_BRIEF_RULE && unicode_width(why.text) > row.width);
    draw_word(canvas, &row, ROLE_TEXT, why.text);
}

void draw_reason(const struct pane *pane, struct rect area) {
    if (area.height < 1 || snapshot_entry_count(pane->scene.now) == 0) {
        return;
    }
    struct reason reason = reason_for(pane);
    draw_taken(&reason, rect_cut_top(&area, 1));
    if (area.height > 0 && reason.was_first) {
        draw_why(&reason, rect_cut_top(&area, 1));
    }
}
