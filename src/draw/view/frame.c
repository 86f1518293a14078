/* The legend and the timeline. */
#include "base/minmax.h"
#include "draw/graph/signs.h"
#include "draw/view/views.h"
#include "draw/widgets.h"

static void draw_swatch(struct canvas *canvas, struct rect *row, enum role role, const char *mark,
                        enum message meaning) {
    const char *text = canvas_message(canvas, meaning);
    if (row->width >= unicode_width(mark) + 2 + unicode_width(text)) {
        draw_word(canvas, row, role, mark);
        draw_word(canvas, row, role, " ");
        rect_cut_left(row, 1);
        draw_word(canvas, row, ROLE_DIM, text);
        rect_cut_left(row, 2);
    }
}

static void draw_band_legend(struct canvas *canvas, struct rect *row) {
    draw_word(canvas, row, ROLE_DIM, canvas_message(canvas, MSG_LEGEND_LOW_F));
    rect_cut_left(row, 1);
    for (unsigned band = 0; band < BAND_COUNT; band++) {
        char text[] = {' ', (char)(canvas->has_rich_color ? ' ' : '1' + band), '\0'};
        draw_word(canvas, row, ROLE_BAND + band, text);
    }
    rect_cut_left(row, 1);
    draw_word(canvas, row, ROLE_DIM, canvas_message(canvas, MSG_LEGEND_HIGH_F));
    rect_cut_left(row, 2);
}

static void draw_extent(struct canvas *canvas, struct rect *row, const struct study *study) {
    if (!study->framing.is_partial) {
        return;
    }
    bool is_grid = astar_map_is_grid(study->problem.map);
    enum message following = is_grid ? MSG_PART_OF_GRID : MSG_PART_OF_GRAPH;
    struct sentence text =
        SAY(canvas->language,
            study->panned_to != ASTAR_NO_NODE && study->cursor == ASTAR_NO_NODE ? MSG_PANNED
                                                                                : following,
            {"shown", number_count(study->framing.nodes_shown).text},
            {"count", number_count(astar_map_node_count(study->problem.map)).text});
    struct rect spot = rect_cut_right(row, unicode_width(text.text));
    draw_word(canvas, &spot, ROLE_TEXT, text.text);
}

/* A bare number on a node is its f, unless this says otherwise. */
static void draw_overlay_name(struct canvas *canvas, struct rect *row, const struct study *study) {
    static const enum message names[OVERLAY_COUNT] = {
        [OVERLAY_G] = MSG_SHOWS_G, [OVERLAY_H] = MSG_SHOWS_H, [OVERLAY_ORDER] = MSG_SHOWS_ORDER};
    const char *name = canvas_message(canvas, names[study->overlay]);
    if (name[0] != '\0' && study->framing.shows_values) {
        struct rect spot = rect_cut_right(row, unicode_width(name) + 2);
        draw_word(canvas, &spot, ROLE_KEY, name);
    }
}

void draw_legend(struct canvas *canvas, struct rect row, const struct study *study) {
    draw_extent(canvas, &row, study);
    draw_overlay_name(canvas, &row, study);
    if (study->flagging != FLAG_NOTHING) {
        draw_swatch(canvas, &row, ROLE_FLAGGED, "!",
                    study->flagging == FLAG_LONE ? MSG_LEGEND_LONE : MSG_LEGEND_OFFENDER);
    }
    if (study->overlay == OVERLAY_CONTOURS) {
        draw_band_legend(canvas, &row);
    } else {
        draw_swatch(canvas, &row, ROLE_OPEN, "o", MSG_LEGEND_OPEN);
        draw_swatch(canvas, &row, ROLE_CLOSED, "x", MSG_LEGEND_CLOSED);
        draw_swatch(canvas, &row, ROLE_CURRENT, "@", MSG_LEGEND_CURRENT);
        draw_swatch(canvas, &row, ROLE_PATH, "*", MSG_LEGEND_PATH);
    }
    bool is_grid = astar_map_is_grid(study->problem.map);
    draw_swatch(canvas, &row, ROLE_START, is_grid ? "S" : graph_sign(canvas->glyphs, SIGN_START),
                MSG_LEGEND_START);
    draw_swatch(canvas, &row, ROLE_GOAL, is_grid ? "G" : graph_sign(canvas->glyphs, SIGN_GOAL),
                MSG_LEGEND_GOAL);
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
    struct rect label = rect_cut_right(&row, unicode_width(text.text) + padding + 1);
    canvas_text_right(canvas, label.x, label.y, label.width, ROLE_TEXT, text.text);
    if (state[0] != '\0') {
        label = rect_cut_right(&row, unicode_width(state) + 2);
        canvas_text(canvas, label.x + 1, label.y, label.width - 1, ROLE_KEY, state);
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
