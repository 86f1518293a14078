/*
 * The rows around a view. The title bar also has the options that hold for every run on show, and
 * the audit's verdict. The legend and the timeline go below.
 */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/describe.h"

#include <string.h>

enum {
    LONGEST_TITLE = 48 /* past this, the options get the room */
};

/* Options that change results silently come first, and only when they are not at their defaults. */
static const struct {
    enum option option;
    bool is_always_shown;
} conventions[] = {
    {OPTION_WEIGHT, false},    {OPTION_UPDATE, false},     {OPTION_GOAL_TEST, false},
    {OPTION_REOPEN, false},    {OPTION_STEP_COSTS, false}, {OPTION_CUT_CORNERS, false},
    {OPTION_MOVES, true},      {OPTION_HEURISTIC, true},   {OPTION_TIES, true},
    {OPTION_NEIGHBORS, false}, {OPTION_MAX_STEPS, false},
};

/* Empty unless all the runs on show that it applies to have the same value. */
static struct sentence shared_value(const struct study *study, enum option option) {
    struct sentence shared = {""};
    for (size_t i = 0; i < study->race.count; i++) {
        const struct setup *setup = run_setup(study->race.runs[i]);
        if (study_shows_run(study, i) && option_acts(option, study->problem.map, &setup->options)) {
            struct sentence value = option_value(setup, study->problem.map, option);
            if (shared.text[0] != '\0' && strcmp(shared.text, value.text) != 0) {
                return (struct sentence){""};
            }
            shared = value;
        }
    }
    return shared;
}

/* An option that is not at its default may take up to `most` columns, at the title's expense. */
static struct sentence list_conventions(enum language language, const struct study *study, int room,
                                        int most) {
    const astar_map *map = study->problem.map;
    struct setup usual = setup_default();
    struct sentence all = {""};
    if (!study_shows(study, PART_OPTIONS)) {
        return all;
    }
    if (study->view == VIEW_STEP) {
        sentence_add(&all, "  ");
        sentence_add(&all,
                     describe_run(language, run_setup(study->race.runs[study->focus]), NULL).text);
    }
    for (size_t i = 0; i < COUNT_OF(conventions); i++) {
        enum option option = conventions[i].option;
        struct sentence value = shared_value(study, option);
        bool is_usual = strcmp(value.text, option_value(&usual, map, option).text) == 0;
        enum message form = option == OPTION_HEURISTIC ? MSG_HEADER_HEURISTIC : MSG_HEADER_OPTION;
        struct sentence item = SAY(language, option == OPTION_MOVES ? MSG_HEADER_MOVES : form,
                                   {"name", option_label(language, option)}, {"value", value.text});
        if (value.text[0] != '\0' && (conventions[i].is_always_shown || !is_usual) &&
            unicode_width(all.text) + 2 + unicode_width(item.text) <=
                (is_usual || conventions[i].is_always_shown ? room : most)) {
            sentence_add(&all, "  ");
            sentence_add(&all, item.text);
        }
    }
    return all;
}

static void draw_verdict(struct canvas *canvas, struct rect *row, const struct study *study) {
    const struct audit *audit = study_worst_audit(study);
    if (audit == NULL || study->is_asking || !study_shows(study, PART_VERDICT)) {
        return;
    }
    /* Where the runs differ in h, a failing one is named. A pass is no promise once h is weighted.
     */
    enum message form =
        audit->consistent && study_is_weighted(study) ? MSG_HEADER_UNWEIGHTED : MSG_HEADER_VERDICT;
    if (!audit->consistent && shared_value(study, OPTION_HEURISTIC).text[0] == '\0') {
        form = MSG_HEADER_NAMED_VERDICT;
    }
    struct sentence verdict =
        SAY(canvas->language, form,
            {"sign", canvas_glyph(canvas, audit->consistent ? GLYPH_YES : GLYPH_NO)},
            {"heuristic", option_word(OPTION_HEURISTIC, audit->heuristic)},
            {"verdict", audit_verdict(canvas->language, audit)});
    draw_at_end(canvas, row, audit->consistent ? ROLE_BAR_GOOD : ROLE_BAR_BAD, verdict.text, 2);
}

void draw_title_bar(struct canvas *canvas, struct rect row, const struct study *study,
                    const char *title) {
    canvas_fill(canvas, row, ROLE_BAR, " ");
    rect_cut_left(&row, 1);
    rect_cut_right(&row, 1);
    draw_verdict(canvas, &row, study);
    int room = row.width - min_int(unicode_width(title), LONGEST_TITLE);
    struct sentence options =
        list_conventions(canvas->language, study, room, max_int(room, row.width / 2));
    draw_at_end(canvas, &row, ROLE_BAR, options.text, 0);
    draw_word(canvas, &row, ROLE_BAR_STRONG, title);
}

static void draw_swatch(struct canvas *canvas, struct rect *row, enum role role, const char *mark,
                        const char *text) {
    if (row->width >= unicode_width(mark) + 2 + unicode_width(text)) {
        draw_word(canvas, row, role, mark);
        draw_spaced(canvas, row, role, " ", 1);
        draw_spaced(canvas, row, ROLE_DIM, text, 2);
    }
}

static void draw_band_legend(struct canvas *canvas, struct rect *row) {
    draw_spaced(canvas, row, ROLE_DIM, canvas_message(canvas, MSG_LEGEND_LOW_F), 1);
    for (unsigned band = 0; band < BAND_COUNT; band++) {
        char text[] = {' ', (char)(canvas->has_rich_color ? ' ' : '1' + band), '\0'};
        draw_word(canvas, row, ROLE_BAND + band, text);
    }
    rect_cut_left(row, 1);
    draw_spaced(canvas, row, ROLE_DIM, canvas_message(canvas, MSG_LEGEND_HIGH_F), 2);
}

static void draw_extent(struct canvas *canvas, struct rect *row, const struct display *display) {
    const struct study *study = display->study;
    if (!display->framing.is_partial) {
        return;
    }
    enum message following = map_style(study->problem.map)->part;
    struct sentence text =
        SAY(canvas->language,
            study->panned_to != ASTAR_NO_NODE && study->cursor == ASTAR_NO_NODE ? MSG_PANNED
                                                                                : following,
            {"shown", number_count(display->framing.nodes_shown).text},
            {"count", number_count(astar_map_node_count(study->problem.map)).text});
    draw_at_end(canvas, row, ROLE_TEXT, text.text, 0);
}

/* A bare number on a node is its f, unless this says otherwise. */
static void draw_overlay_name(struct canvas *canvas, struct rect *row,
                              const struct display *display) {
    static const enum message names[OVERLAY_COUNT] = {
        [OVERLAY_G] = MSG_SHOWS_G, [OVERLAY_H] = MSG_SHOWS_H, [OVERLAY_ORDER] = MSG_SHOWS_ORDER};
    const char *name = canvas_message(canvas, names[study_overlay(display->study)]);
    if (name[0] != '\0' && display->framing.shows_values &&
        study_shows(display->study, PART_VALUES)) {
        struct rect spot = rect_cut_right(row, unicode_width(name) + 2);
        draw_word(canvas, &spot, ROLE_KEY, name);
    }
}

void draw_legend(struct canvas *canvas, struct rect row, const struct display *display) {
    const struct study *study = display->study;
    if (!study_shows(study, PART_LEGEND)) {
        return;
    }
    draw_extent(canvas, &row, display);
    draw_overlay_name(canvas, &row, display);
    if (study->flagging == FLAG_MARKED) {
        draw_swatch(canvas, &row, ROLE_FLAGGED, "!", study->mark_label.text);
    } else if (study->flagging != FLAG_NOTHING) {
        draw_swatch(canvas, &row, ROLE_FLAGGED, "!",
                    canvas_message(canvas, study->flagging == FLAG_LONE ? MSG_LEGEND_LONE
                                                                        : MSG_LEGEND_OFFENDER));
    }
    if (study_overlay(study) == OVERLAY_CONTOURS) {
        draw_band_legend(canvas, &row);
    } else {
        draw_swatch(canvas, &row, ROLE_OPEN, "o", canvas_message(canvas, MSG_LEGEND_OPEN));
        draw_swatch(canvas, &row, ROLE_CLOSED, "x", canvas_message(canvas, MSG_LEGEND_CLOSED));
        draw_swatch(canvas, &row, ROLE_CURRENT, "@", canvas_message(canvas, MSG_LEGEND_CURRENT));
        draw_swatch(canvas, &row, ROLE_PATH, "*", canvas_message(canvas, MSG_LEGEND_PATH));
    }
    bool has_signs = map_style(study->problem.map)->has_signs;
    draw_swatch(canvas, &row, ROLE_START, has_signs ? canvas_glyph(canvas, GLYPH_START) : "S",
                canvas_message(canvas, MSG_LEGEND_START));
    draw_swatch(canvas, &row, ROLE_GOAL, has_signs ? canvas_glyph(canvas, GLYPH_GOAL) : "G",
                canvas_message(canvas, MSG_LEGEND_GOAL));
}

void draw_timeline(struct canvas *canvas, struct rect row, const struct study *study,
                   const char *state) {
    size_t step = study_step(study);
    /* Knowing that the next step is the last would tell which node it takes. */
    bool is_veiled = study->is_asking && study->asked_at < study_last_step(study);
    size_t last = is_veiled ? SIZE_MAX : study_last_step(study);
    struct sentence text = SAY(canvas->language, MSG_TIMELINE, {"step", number_count(step).text},
                               {"last", last == SIZE_MAX ? "?" : number_count(last).text});
    size_t length = last != SIZE_MAX
                        ? last
                        : max_size(is_veiled ? study->asked_at : race_reach(&study->race), 1);
    int padding = unicode_width(number_count(length).text) - unicode_width(number_count(step).text);
    draw_at_end(canvas, &row, ROLE_TEXT, text.text, padding + 1);
    if (state[0] != '\0') {
        rect_cut_right(&row, 1);
        draw_at_end(canvas, &row, ROLE_KEY, state, 1);
    }
    for (int x = 0; x < row.width; x++) {
        bool is_done = !is_veiled && ((size_t)x + 1) * length <= step * (size_t)row.width;
        struct rect spot = {row.x + x, row.y, 1, 1};
        size_t under =
            ((size_t)x * length + (size_t)row.width / 2) / max_size(1, (size_t)row.width - 1);
        canvas_fill(canvas, spot, is_done ? ROLE_KEY : ROLE_RULE,
                    canvas_glyph(canvas, is_done ? GLYPH_TRACK_DONE : GLYPH_RULE));
        canvas_set_target(canvas, spot,
                          (struct target){TARGET_STEP, (uint32_t)min_size(under, length)});
    }
}
