#include "figures/panel.h"

#include "teach/words.h"

/* The hues are those of the screen, from the blues and oranges that color-blind eyes tell apart. */
const struct tone_style tone_styles[ROLE_COUNT] = {
    [ROLE_UNSEEN_NODE] = {{COLOR_PAPER, 0x666666, 1.2, false}, COLOR_INK, MSG_FIGURE_UNSEEN},
    [ROLE_ROUGH] = {{0xebe3d3, NO_COLOR, 0, false}, COLOR_INK, MSG_FIGURE_ROUGH},
    [ROLE_WATER] = {{0xd8cdea, NO_COLOR, 0, false}, COLOR_INK, MSG_FIGURE_WATER},
    [ROLE_WALL] = {{0x262626, NO_COLOR, 0, false}, COLOR_PAPER, MSG_FIGURE_WALL},
    [ROLE_REPLACED] = {{0xf0f0f0, 0x888888, 1, true}, COLOR_FAINT_INK, MSG_LEGEND_REPLACED},
    [ROLE_STALE] = {{0xbdbdbd, NO_COLOR, 0, false}, COLOR_INK, MSG_LEGEND_STALE},
    [ROLE_CUT_OFF] = {{0xf9dcdc, 0x9c1c1c, 1.5, false}, COLOR_INK, MSG_LEGEND_CUT_OFF},
    [ROLE_CLOSED] = {{0x2b74ad, NO_COLOR, 0, false}, COLOR_PAPER, MSG_FIGURE_CLOSED},
    [ROLE_OPEN] = {{0xa9e0f2, 0x0b4f7c, 1.5, true}, COLOR_INK, MSG_FIGURE_OPEN},
    [ROLE_CLOSED_BACKWARD] = {{0x1e6b34, NO_COLOR, 0, false},
                              COLOR_PAPER,
                              MSG_FIGURE_CLOSED_BACKWARD},
    [ROLE_OPEN_BACKWARD] = {{0xb9ecb0, 0x14501f, 1.5, true}, COLOR_INK, MSG_FIGURE_OPEN_BACKWARD},
    [ROLE_MET] = {{0xcfaef0, NO_COLOR, 0, false}, COLOR_INK, MSG_LEGEND_MET},
    [ROLE_SCANNED] = {{0xdcdcf7, NO_COLOR, 0, false}, COLOR_INK, MSG_LEGEND_SCANNED},
    [ROLE_FORCING_WALL] = {{0x9c1c1c, NO_COLOR, 0, false}, COLOR_PAPER, MSG_LEGEND_FORCING},
    [ROLE_CURRENT] = {{0xfaee5a, COLOR_INK, 3.2, false}, COLOR_INK, MSG_FIGURE_CURRENT},
    [ROLE_TILE_HOME] = {{0x8fbf8f, NO_COLOR, 0, false}, COLOR_INK, MSG_LEGEND_TILE_HOME},
    [ROLE_TILE] = {{0xe4e4e4, NO_COLOR, 0, false}, COLOR_INK, MSG_LEGEND_TILE_AWAY},
    [ROLE_TILE_MOVED] = {{0xf2a93b, 0x7a3e00, 1.5, false}, COLOR_INK, MSG_LEGEND_TILE_MOVED},
};

struct figure_panel panel_open(const struct figure_request *request, struct snapshot now) {
    static const enum overlay overlays[VALUES_NONE + 1] = {
        [VALUES_G] = OVERLAY_G, [VALUES_H] = OVERLAY_H, [VALUES_ORDER] = OVERLAY_ORDER};
    struct scene scene = scene_open(now);
    scene.overlay = overlays[request->values];
    return (struct figure_panel){
        request, scene, scene.current != ASTAR_NO_NODE ? scene.current : scene.setup->start};
}

struct paint edge_paint(enum role role) {
    static const struct paint paints[] = {[ROLE_EDGE] = {NO_COLOR, 0x808080, 1.2, false},
                                          [ROLE_EDGE_TREE] = {NO_COLOR, 0x2b74ad, 2.8, false},
                                          [ROLE_EDGE_PATH] = {NO_COLOR, COLOR_PATH, 5, false}};
    return paints[role];
}

enum role panel_tone(const struct figure_panel *panel, const struct look *look) {
    return panel->request->is_unsolved ? ROLE_UNSEEN_NODE : look->state;
}

struct number panel_value(const struct figure_panel *panel, astar_node node,
                          const struct look *look) {
    return panel->request->values == VALUES_NONE ? (struct number){""}
                                                 : scene_value(&panel->scene, node, look);
}

/* ---- The legend ---- */

enum {
    FONT_SIZE = 13,
    ROW = 24,
    SAMPLE = 22,
    AFTER_SAMPLE = 6,
    AFTER_ENTRY = 16
};

struct figure_legend legend_open(struct figure *figure, const struct figure_request *request,
                                 double width, double zoom) {
    struct figure_legend legend = {figure, request, width, .zoom = zoom};
    for (size_t i = 0; i < request->race->count; i++) {
        const struct astar_options *options = &run_setup(request->race->runs[i])->options;
        legend.has_formula[astar_formula_of(options->algorithm)] = true;
        legend.has_tree_search |= astar_is_tree_search(options);
        legend.lacks_f |= !algorithm_words(options->algorithm)->entries->has_f;
    }
    return legend;
}

struct box legend_add_entry(struct figure_legend *legend, const char *words, double sample_width) {
    struct font font = {FONT_SIZE * legend->zoom, COLOR_INK, ALIGN_LEFT, false};
    double lead = sample_width > 0 ? (sample_width + AFTER_SAMPLE) * legend->zoom : 0;
    double width = lead + text_width(words, font.size);
    if (legend->pen.x == 0) {
        legend->pen.y = ROW * legend->zoom / 2;
    } else if (legend->pen.x + width > legend->width) {
        legend->pen = (struct vector){0, legend->pen.y + ROW * legend->zoom};
    }
    struct vector at = legend->pen;
    legend->height = at.y + ROW * legend->zoom / 2;
    figure_fit_text(legend->figure, (struct vector){at.x + lead, at.y}, font, legend->width - lead,
                    words);
    legend->pen.x += width + AFTER_ENTRY * legend->zoom;
    struct vector size = vector_scale((struct vector){sample_width, 15}, legend->zoom);
    return box_around((struct vector){at.x + size.x / 2, at.y}, size);
}

void legend_add_note(struct figure_legend *legend, enum message note) {
    legend_add_entry(legend, message_text(legend->request->language, note), 0);
}

void legend_add_tone(struct figure_legend *legend, enum role tone, double radius) {
    const struct tone_style *style = &tone_styles[tone];
    enum message name =
        tone == ROLE_CLOSED && legend->has_tree_search ? MSG_LEGEND_EXPANDED : style->name;
    struct box sample =
        legend_add_entry(legend, message_text(legend->request->language, name), SAMPLE);
    figure_add_box(legend->figure, sample, radius, style->paint);
}

void legend_add_edge(struct figure_legend *legend, enum role role, enum message name) {
    struct box sample =
        legend_add_entry(legend, message_text(legend->request->language, name), SAMPLE);
    double y = box_center(sample).y;
    struct vector ends[] = {{sample.low.x, y}, {sample.high.x, y}};
    figure_add(legend->figure, SHAPE_LINE, ends, 2, edge_paint(role));
}

/* The tones that a run can give, in the picture asked for, beyond those that every run can. */
static void note_tones(const struct astar_options *options, bool is_tree, bool *is_used) {
    /* By step: on a map, and then in a tree. */
    static const enum role own[ASTAR_STEP_KIND_COUNT][2][3] = {
        [ASTAR_STEP_TWO_SIDED] = {{ROLE_OPEN_BACKWARD, ROLE_CLOSED_BACKWARD, ROLE_MET},
                                  {ROLE_OPEN_BACKWARD, ROLE_CLOSED_BACKWARD}},
        [ASTAR_STEP_JUMPING] = {{ROLE_SCANNED, ROLE_FORCING_WALL}},
    };
    for (size_t i = 0; i < COUNT_OF(own[0][0]); i++) {
        is_used[own[astar_step_kind_of(options)][is_tree][i]] = true;
    }
    is_used[ROLE_UNSEEN_NODE] = !is_tree;
    is_used[ROLE_REPLACED] |= is_tree && options->update;
    is_used[ROLE_STALE] |= is_tree && options->repeats == ASTAR_SKIP_CLOSED;
    is_used[ROLE_CUT_OFF] |= astar_cuts_off(options);
}

void legend_add_states(struct figure_legend *legend, double radius) {
    static const enum role states[] = {ROLE_UNSEEN_NODE, ROLE_OPEN,          ROLE_CLOSED,
                                       ROLE_CURRENT,     ROLE_REPLACED,      ROLE_STALE,
                                       ROLE_CUT_OFF,     ROLE_OPEN_BACKWARD, ROLE_CLOSED_BACKWARD,
                                       ROLE_MET,         ROLE_SCANNED,       ROLE_FORCING_WALL};
    const struct figure_request *request = legend->request;
    if (request->is_unsolved) {
        return;
    }
    bool is_used[ROLE_COUNT] = {[ROLE_OPEN] = true, [ROLE_CLOSED] = true, [ROLE_CURRENT] = true};
    for (size_t i = 0; i < request->race->count; i++) {
        note_tones(&run_setup(request->race->runs[i])->options, request->shows_tree, is_used);
    }
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        if (is_used[states[i]]) {
            legend_add_tone(legend, states[i], radius);
        }
    }
    legend_add_edge(legend, ROLE_EDGE_PATH, MSG_FIGURE_PATH);
}

void legend_add_values(struct figure_legend *legend, enum message all) {
    const struct figure_request *request = legend->request;
    const enum message messages[] = {[VALUES_ALL] = all,
                                     [VALUES_F] = MSG_FIGURE_VALUES_F,
                                     [VALUES_G] = MSG_FIGURE_VALUES_G,
                                     [VALUES_H] = MSG_FIGURE_VALUES_H,
                                     [VALUES_ORDER] = MSG_FIGURE_VALUES_ORDER};
    if (request->values != VALUES_NONE) {
        bool is_other = request->values <= VALUES_F && legend->lacks_f;
        legend_add_note(legend, is_other ? MSG_FIGURE_VALUES_OWN : messages[request->values]);
    }
}
