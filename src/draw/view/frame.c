/* The header, the legend and the timeline. */
#include "base/minmax.h"
#include "draw/graph/signs.h"
#include "draw/view/views.h"
#include "draw/widgets.h"
#include "teach/describe.h"

#include <string.h>

enum {
    SHORTEST_TITLE = 24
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

/* The step view has one run's options, and the comparison has those that the runs start from. */
static struct setup setup_on_show(const struct study *study) {
    struct setup setup = study->problem.setup;
    struct diagnostic unused;
    if (study->view == VIEW_STEP) {
        settings_apply(&study->lineup.runs[study->focus], study->problem.map, &setup, &unused);
    } else {
        setup.options.algorithm = ASTAR_ASTAR;
    }
    struct astar_options in_force = astar_options_in_force(study->problem.map, setup.options);
    setup.options.heuristic = in_force.heuristic;
    setup.options.weight = in_force.weight;
    setup.options.ties = in_force.ties;
    return setup;
}

static struct sentence list_conventions(const struct canvas *canvas, const struct study *study,
                                        int room) {
    const astar_map *map = study->problem.map;
    struct setup setup = setup_on_show(study);
    struct setup usual = setup_default();
    struct sentence all = {""};
    if (study->view == VIEW_STEP) {
        sentence_add(&all, "  ");
        sentence_add(&all, describe_algorithm(canvas->language, setup.options.algorithm));
    }
    for (size_t i = 0; i < COUNT_OF(conventions); i++) {
        enum option option = conventions[i].option;
        struct sentence value = option_value(&setup, map, option);
        bool is_usual = strcmp(value.text, option_value(&usual, map, option).text) == 0;
        enum message form = option == OPTION_HEURISTIC ? MSG_HEADER_HEURISTIC : MSG_HEADER_OPTION;
        struct sentence item =
            SAY(canvas->language, option == OPTION_MOVES ? MSG_HEADER_MOVES : form,
                {"name", option_info(option)->name}, {"value", value.text});
        if ((conventions[i].is_always_shown || !is_usual) &&
            (astar_map_is_grid(map) || !option_info(option)->grid_only) &&
            unicode_width(all.text) + 2 + unicode_width(item.text) <= room) {
            sentence_add(&all, "  ");
            sentence_add(&all, item.text);
        }
    }
    return all;
}

static void draw_verdict(struct canvas *canvas, struct rect *row, const struct study *study) {
    const struct astar_options *options = &run_setup(study->race.runs[study->focus])->options;
    if (study->audit.true_costs == NULL || study->is_asking ||
        (study->view == VIEW_STEP && !algorithm_uses_h(options->algorithm))) {
        return;
    }
    bool is_good = study->audit.consistent;
    struct sentence verdict = SAY(canvas->language, MSG_HEADER_VERDICT,
                                  {"sign", canvas_glyph(canvas, is_good ? GLYPH_YES : GLYPH_NO)},
                                  {"verdict", audit_verdict(canvas->language, &study->audit)});
    struct rect spot = rect_cut_right(row, unicode_width(verdict.text) + 2);
    canvas_text_right(canvas, spot.x, spot.y, spot.width, is_good ? ROLE_BAR_GOOD : ROLE_BAR_BAD,
                      verdict.text);
}

void draw_header(struct canvas *canvas, struct rect row, const struct study *study,
                 const char *title) {
    canvas_fill(canvas, row, ROLE_BAR, " ");
    rect_cut_left(&row, 1);
    rect_cut_right(&row, 1);
    draw_verdict(canvas, &row, study);
    int room = row.width - min_int(unicode_width(title), 2 * SHORTEST_TITLE);
    struct sentence options = list_conventions(canvas, study, max_int(room, row.width / 3));
    struct rect spot = rect_cut_right(&row, unicode_width(options.text));
    draw_word(canvas, &spot, ROLE_BAR, options.text);
    draw_word(canvas, &row, ROLE_BAR_STRONG, title);
}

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

void draw_legend(struct canvas *canvas, struct rect row, const struct study *study) {
    draw_extent(canvas, &row, study);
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
    size_t last = study->is_asking ? SIZE_MAX : study_last_step(study);
    struct sentence text = SAY(canvas->language, MSG_TIMELINE, {"step", number_count(step).text},
                               {"last", last == SIZE_MAX ? "?" : number_count(last).text});
    size_t length = last != SIZE_MAX
                        ? last
                        : max_size(study->is_asking ? 2 * step : race_reach(&study->race), 1);
    int padding = unicode_width(number_count(length).text) - unicode_width(number_count(step).text);
    struct rect label = rect_cut_right(&row, unicode_width(text.text) + padding + 1);
    canvas_text_right(canvas, label.x, label.y, label.width, ROLE_TEXT, text.text);
    if (state[0] != '\0') {
        label = rect_cut_right(&row, unicode_width(state) + 2);
        canvas_text(canvas, label.x + 1, label.y, label.width - 1, ROLE_KEY, state);
    }
    for (int x = 0; x < row.width; x++) {
        bool is_done = ((size_t)x + 1) * length <= step * (size_t)row.width;
        struct rect spot = {row.x + x, row.y, 1, 1};
        size_t under =
            ((size_t)x * length + (size_t)row.width / 2) / max_size(1, (size_t)row.width - 1);
        canvas_fill(canvas, spot, is_done ? ROLE_KEY : ROLE_RULE,
                    canvas_glyph(canvas, is_done ? GLYPH_TRACK_DONE : GLYPH_RULE));
        canvas_set_target(canvas, spot,
                          (struct target){TARGET_STEP, (uint32_t)min_size(under, length)});
    }
}
