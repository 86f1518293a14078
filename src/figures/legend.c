#include "figures/legend.h"

#include "teach/describe.h"

enum {
    FONT_SIZE = 13,
    ROW = 24,
    SAMPLE = 22,
    AFTER_SAMPLE = 6,
    AFTER_ENTRY = 16
};

struct legend {
    struct figure *figure;
    enum language language;
    double width;
    double zoom;
    struct vector pen; /* halfway up the row */
};

/* Writes an entry's words, and returns the box before them that its sample goes in. */
static struct box add_entry(struct legend *legend, const char *words, double sample_width) {
    struct font font = {FONT_SIZE * legend->zoom, COLOR_INK, ALIGN_LEFT, false};
    double lead = sample_width > 0 ? (sample_width + AFTER_SAMPLE) * legend->zoom : 0;
    double width = lead + text_width(words, font.size);
    if (legend->pen.x > 0 && legend->pen.x + width > legend->width) {
        legend->pen = (struct vector){0, legend->pen.y + ROW * legend->zoom};
    }
    struct vector at = legend->pen;
    figure_fit_text(legend->figure, (struct vector){at.x + lead, at.y}, font, legend->width - lead,
                    words);
    legend->pen.x += width + AFTER_ENTRY * legend->zoom;
    struct vector size = vector_scale((struct vector){sample_width, 15}, legend->zoom);
    return box_around((struct vector){at.x + size.x / 2, at.y}, size);
}

static void add_note(struct legend *legend, enum message message) {
    add_entry(legend, message_text(legend->language, message), 0);
}

static void add_tone(struct legend *legend, enum tone tone, double radius) {
    const struct tone_style *style = tone_style(tone);
    struct box sample = add_entry(legend, message_text(legend->language, style->name), SAMPLE);
    figure_add_box(legend->figure, sample, radius, style->paint);
}

static void add_edge(struct legend *legend, enum role role, enum message name) {
    struct box sample = add_entry(legend, message_text(legend->language, name), SAMPLE);
    double y = box_center(sample).y;
    struct vector ends[] = {{sample.low.x, y}, {sample.high.x, y}};
    figure_add(legend->figure, SHAPE_LINE, ends, 2, edge_paint(role));
}

static void add_ground(struct legend *legend, const struct figure_plan *plan) {
    bool has[TONE_COUNT] = {false};
    for (astar_node cell = 0; cell < astar_map_node_count(plan->map); cell++) {
        has[tone_of_ground(plan->map, cell)] = true;
    }
    for (enum tone tone = TONE_WALL; tone > TONE_UNSEEN; tone--) {
        if (has[tone]) {
            add_tone(legend, tone, 0);
        }
    }
    add_note(legend, MSG_FIGURE_BADGES);
    if (plan->grid.cells_in_tile > 1) {
        add_entry(legend,
                  SAY(legend->language, MSG_FIGURE_TILES,
                      {"side", number_count((uint64_t)plan->grid.cells_in_tile).text})
                      .text,
                  0);
    }
}

static enum message values_message(const struct figure_plan *plan) {
    static const enum message plain[] = {
        [VALUES_ALL] = MSG_FIGURE_VALUES_F,       [VALUES_F] = MSG_FIGURE_VALUES_F,
        [VALUES_G] = MSG_FIGURE_VALUES_G,         [VALUES_H] = MSG_FIGURE_VALUES_H,
        [VALUES_ORDER] = MSG_FIGURE_VALUES_ORDER,
    };
    const struct figure_request *request = &plan->request;
    bool has_sums = false;
    bool has_h = false;
    for (size_t i = 0; i < request->race->count; i++) {
        enum astar_algorithm algorithm = run_setup(request->race->runs[i])->options.algorithm;
        has_sums = has_sums || algorithm == ASTAR_ASTAR;
        has_h = has_h || algorithm_uses_h(algorithm);
    }
    if (request->values == VALUES_ALL && astar_map_is_grid(plan->map)) {
        return has_h ? MSG_FIGURE_VALUES_CELL : MSG_FIGURE_VALUES_CELL_NO_H;
    }
    return request->values == VALUES_ALL && has_sums ? MSG_FIGURE_VALUES_SUM
                                                     : plain[request->values];
}

double legend_draw(struct figure *figure, const struct figure_plan *plan, double width,
                   double zoom) {
    static const enum tone states[] = {TONE_UNSEEN, TONE_OPEN, TONE_CLOSED, TONE_PATH,
                                       TONE_CURRENT};
    const struct figure_request *request = &plan->request;
    struct legend legend = {figure, request->language, width, zoom, {0, ROW * zoom / 2}};
    bool is_grid = astar_map_is_grid(plan->map);
    for (size_t i = 0; !request->is_unsolved && i < COUNT_OF(states); i++) {
        add_tone(&legend, states[i], is_grid ? 0 : 4);
    }
    if (is_grid) {
        add_ground(&legend, plan);
    } else if (!request->is_unsolved) {
        add_edge(&legend, ROLE_EDGE_TREE, MSG_FIGURE_TREE);
    }
    bool is_self_evident = !is_grid && request->values == VALUES_H;
    if (panel_can_label(plan->map) && request->values != VALUES_NONE && !is_self_evident) {
        add_note(&legend, values_message(plan));
    }
    return legend.pen.x > 0 ? legend.pen.y + ROW * zoom / 2 : 0;
}
