/* All the sets that a run keeps, and how they share their room. */
#include "base/minmax.h"
#include "draw/view/views.h"

enum {
    MOST_SETS = 3,
    WIDTH_FOR_TWO_COLUMNS = 56,
    ROWS_TO_SAY_NONE = 5
};

struct sets {
    enum set_name open[MOST_SETS]; /* the open set, or its sides */
    int open_count;
    bool has_closed;
    bool says_none; /* it keeps no closed set */
};

void share_rows(struct share *shares, int count) {
    int spare = 0;
    for (int i = 0; i < count; i++) {
        spare += max_int(0, shares[i].rows - shares[i].needed);
    }
    int lent = 0;
    for (int i = 0; i < count; i++) {
        int more = clamp_int(shares[i].needed - shares[i].rows, 0, spare - lent);
        shares[i].rows += more;
        lent += more;
    }
    for (int i = count - 1; i >= 0; i--) {
        int less = clamp_int(shares[i].rows - shares[i].needed, 0, lent);
        shares[i].rows -= less;
        lent -= less;
    }
}

static struct sets sets_on_show(const struct study *study, const struct run *run) {
    struct sets sets = {.open_count = 0};
    int count = (int)sets_kept(run, sets.open);
    bool keeps_closed = sets.open[count - 1] == CLOSED_SET;
    sets.open_count = count - keeps_closed;
    /* A question lists both sides together, by name. */
    if (study->is_asking) {
        sets.open[0] = OPEN_SET;
        sets.open_count = 1;
    }
    sets.open_count = study_shows(study, PART_OPEN_SET) ? sets.open_count : 0;
    sets.has_closed = keeps_closed && study_shows(study, PART_CLOSED_SET);
    sets.says_none = !keeps_closed && study_shows(study, PART_CLOSED_SET);
    return sets;
}

int sets_fewest_rows(const struct study *study, const struct run *run) {
    struct sets sets = sets_on_show(study, run);
    return 2 * sets.open_count + sets.has_closed;
}

static bool is_side_by_side(const struct sets *sets, int width) {
    return width >= WIDTH_FOR_TWO_COLUMNS && sets->has_closed && sets->open_count > 0;
}

static int open_rows_needed(const struct sets *sets, const struct pane *pane, int width) {
    int rows = 0;
    for (int i = 0; i < sets->open_count; i++) {
        rows += set_rows_as_table(pane, sets->open[i], width);
    }
    return rows;
}

int sets_rows_needed(const struct pane *pane, int width) {
    struct sets sets = sets_on_show(pane->study, pane->scene.now.run);
    bool is_beside = is_side_by_side(&sets, width);
    width = is_beside ? (width - GUTTER) / 2 : width;
    int open = open_rows_needed(&sets, pane, width);
    int closed = sets.has_closed ? set_rows_as_table(pane, CLOSED_SET, width) : sets.says_none;
    return is_beside ? max_int(open, closed) : open + closed;
}

int sets_rows_at_least(const struct pane *pane, struct rect area) {
    struct sets sets = sets_on_show(pane->study, pane->scene.now.run);
    int open = open_rows_needed(&sets, pane, area.width);
    if (!sets.has_closed || is_side_by_side(&sets, area.width) || open >= area.height) {
        return sets_rows_needed(pane, area.width);
    }
    rect_cut_top(&area, open);
    return open + set_rows_as_list(pane, area, CLOSED_SET);
}

/* The closed set gives way to the open set as far as it can by becoming a list of names. */
static struct rect cut_closed(const struct pane *pane, struct rect *area, const struct sets *sets) {
    if (is_side_by_side(sets, area->width)) {
        struct rect closed = rect_cut_right(area, (area->width - GUTTER) / 2);
        rect_cut_right(area, GUTTER);
        return closed;
    }
    if (sets->open_count == 0 || area->height <= sets->open_count) {
        return rect_cut_bottom(area, sets->open_count == 0 ? area->height : 0);
    }
    int usual = max_int(1, area->height * 2 / (3 + 2 * sets->open_count + (area->height < 10)));
    struct share shares[] = {{area->height - usual, open_rows_needed(sets, pane, area->width)},
                             {usual, set_rows_as_table(pane, CLOSED_SET, area->width)}};
    if (shares[0].needed > shares[0].rows && usual > 1) {
        shares[1].needed =
            min_int(shares[1].needed,
                    set_rows_as_list(pane, (struct rect){0, 0, area->width, usual}, CLOSED_SET));
    }
    share_rows(shares, COUNT_OF(shares));
    return rect_cut_bottom(area, shares[1].rows);
}

void draw_sets(const struct pane *pane, struct rect area) {
    struct sets sets = sets_on_show(pane->study, pane->scene.now.run);
    struct rect closed = {0};
    if (sets.has_closed) {
        closed = cut_closed(pane, &area, &sets);
    } else if (sets.says_none && area.height >= ROWS_TO_SAY_NONE) {
        struct rect row = rect_cut_bottom(&area, 1);
        draw_word(pane->canvas, &row, ROLE_DIM, canvas_message(pane->canvas, MSG_NO_CLOSED_SET));
    }
    struct share shares[MOST_SETS];
    for (int i = 0; i < sets.open_count; i++) {
        shares[i] = (struct share){(area.height + sets.open_count - 1 - i) / sets.open_count,
                                   set_rows_as_table(pane, sets.open[i], area.width)};
    }
    share_rows(shares, sets.open_count);
    for (int i = 0; i < sets.open_count; i++) {
        draw_set_panel(pane, rect_cut_top(&area, shares[i].rows), sets.open[i]);
    }
    draw_set_panel(pane, closed, CLOSED_SET);
}
