/* A graph in a figure: named boxes and costs if it is small, and dots if it is large. */
#include "figures/panel.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "text/unicode.h"

#include <stdio.h>
#include <string.h>

enum {
    NAME_FONT_SIZE = 16,
    VALUE_FONT_SIZE = 13,
    NAME_COLUMNS = 12,
    LONGEST_WORD = 22,
    NAME_LINE = 19,
    VALUE_LINE = 15,
    PADDING = 8,
    NARROWEST = 40,
    TAG_WIDTH = 38,
    TAG_HEIGHT = 14,
    DOT = 8
};

static bool can_show(const astar_map *map, struct diagnostic *error) {
    return (astar_map_node_count(map) <= FIGURE_MAX_NODES &&
            astar_graph_edge_count(map) <= FIGURE_MAX_EDGES) ||
           FAIL(error, NOWHERE, MSG_FIGURE_TOO_LARGE,
                {"nodes", number_count(FIGURE_MAX_NODES).text},
                {"edges", number_count(FIGURE_MAX_EDGES).text});
}

static bool can_label(const astar_map *map) {
    return astar_map_node_count(map) <= MOST_LABELED_NODES &&
           astar_graph_edge_count(map) <= MOST_LABELED_EDGES;
}

/* A name breaks at its spaces, and within a word only if that is very long. */
static struct spans name_lines(const char *name) {
    struct spans lines = {0};
    int columns = NAME_COLUMNS;
    for (struct span word = {name, 0}; *word.text != '\0'; word.text += word.length) {
        word.text += strspn(word.text, " ");
        word.length = strcspn(word.text, " ");
        columns = clamp_int(unicode_span_width(word), columns, LONGEST_WORD);
    }
    unicode_wrap(name, unicode_width(name) > 2 * LONGEST_WORD ? LONGEST_WORD : columns, &lines);
    return lines;
}

/* "140+253=393", or one number with its name, as in "h=253". */
static struct sentence value_text(const struct figure_panel *panel, astar_node node,
                                  const struct look *look) {
    const struct scene *scene = &panel->scene;
    const struct astar_options *options = &scene->setup->options;
    enum figure_values values = panel->request->values;
    struct sentence text = {""};
    if (scene_has_h(scene) &&
        (values == VALUES_H || (values == VALUES_ALL && look->info.state == ASTAR_UNSEEN))) {
        snprintf(text.text, sizeof text.text, "h=%s", scene_number(scene, node, look->info.h).text);
    } else if (values == VALUES_ALL && look_is_sum(scene, look)) {
        bool is_weighted = options->weight != ASTAR_UNIT;
        snprintf(text.text, sizeof text.text, "%s+%s%s%s=%s",
                 number_cost(look->info.g, scene->decimals).text,
                 is_weighted ? number_exact(options->weight).text : "", is_weighted ? "×" : "",
                 number_cost(look->info.h, scene->decimals).text,
                 number_cost(look->info.f, scene->decimals).text);
    } else {
        struct number value = panel_value(panel, node, look);
        sentence_add(&text, value.text[0] != '\0' ? scene_value_name(scene) : "");
        sentence_add(&text, value.text);
    }
    return text;
}

static double widest_value(const struct figure_request *request, const struct run *run,
                           astar_node node) {
    struct milestones history = {0};
    run_history(run, node, &history);
    ARRAY_PUSH(&history, (struct milestone){.step = 0});
    double widest = 0;
    for (size_t i = 0; i < history.count; i++) {
        struct figure_panel panel =
            panel_open(request, snapshot_of_step(run, history.items[i].step));
        struct look look = scene_look(&panel.scene, node);
        widest = larger(widest, text_width(value_text(&panel, node, &look).text, VALUE_FONT_SIZE));
        scene_close(&panel.scene);
    }
    ARRAY_FREE(&history);
    return widest;
}

/* With room for whatever any of the runs will write in it. */
static struct vector box_size_for(const struct figure_request *request, astar_node node) {
    const struct race *race = request->race;
    struct spans lines = name_lines(astar_graph_name(run_map(race->runs[0]), node));
    double width = 0;
    for (size_t i = 0; i < lines.count; i++) {
        char *line = memory_copy_span(lines.items[i].text, lines.items[i].length);
        width = larger(width, BOLD_WIDENING * text_width(line, NAME_FONT_SIZE));
        free(line);
    }
    for (size_t i = 0; i < race->count; i++) {
        width = larger(width, widest_value(request, race->runs[i], node));
    }
    double height =
        NAME_LINE * (double)lines.count + (request->values == VALUES_NONE ? 4 : VALUE_LINE);
    ARRAY_FREE(&lines);
    return (struct vector){larger(NARROWEST, width + 2 * PADDING), height + PADDING + 2};
}

static int tags_on(const struct setup *setup, astar_node node) {
    return (node == setup->start) + setup_is_goal(setup, node);
}

static void plan_graph(struct figure_plan *plan) {
    const astar_map *map = plan->map;
    const struct race *race = plan->request.race;
    const struct setup *setup = run_setup(race->runs[0]);
    size_t count = astar_map_node_count(map);
    bool has_labels = can_label(map);
    struct vector *sizes = memory_new(count, sizeof *sizes);
    for (astar_node node = 0; node < count; node++) {
        sizes[node] = has_labels ? box_size_for(&plan->request, node) : (struct vector){DOT, DOT};
        if (tags_on(setup, node) > 0) {
            sizes[node].x = larger(sizes[node].x, TAG_WIDTH + PADDING);
            sizes[node].y += tags_on(setup, node) * (TAG_HEIGHT + 1);
        }
    }
    double aspect = race->count == 1 ? 1.9 : 1.15;
    /* A straight-line h can be judged by eye only if distances keep their proportions. */
    bool is_to_scale = setup->options.heuristic == ASTAR_H_EUCLIDEAN;
    plan->chart = chart_new(map, setup, sizes, is_to_scale ? 0 : aspect, has_labels);
    plan->picture = plan->chart.size;
    free(sizes);
}

static bool extends(const struct run *run, entry_id id, astar_node parent, astar_cost cost) {
    return id != NO_ENTRY && run_parent_node(run, id) == parent &&
           run_values(run, id).g - run_values(run, run_parent(run, id)).g == cost;
}

static bool leads_from_parent(const struct scene *scene, astar_node from, astar_node to,
                              astar_cost cost) {
    /* The backward side follows an edge from its end to its start. */
    entry_id back = scene->style->entry_on(scene, ASTAR_BACKWARD, from);
    entry_id on = scene->style->entry_on(scene, ASTAR_FORWARD, to);
    return extends(scene->now.run, on, from, cost) || extends(scene->now.run, back, to, cost);
}

/* The scene judges a pair of nodes. Of the edges between them, only the one taken stands out. */
static enum role role_of_edge(const struct scene *scene, struct astar_edge edge) {
    bool is_taken = leads_from_parent(scene, edge.from, edge.to, edge.cost) ||
                    (edge.both_ways && leads_from_parent(scene, edge.to, edge.from, edge.cost));
    return is_taken ? scene_edge_role(scene, edge.from, edge.to) : ROLE_EDGE;
}

static void draw_edge(struct figure *figure, const struct chart *chart, size_t index,
                      enum role role) {
    const struct chart_edge *drawn = &chart->edges[index];
    struct paint paint = edge_paint(role);
    paint.width *= chart->has_labels ? 1 : 0.6;
    figure_add(figure, SHAPE_CURVE, drawn->curve, COUNT_OF(drawn->curve), paint);
    if (astar_graph_edge(chart->map, index).both_ways) {
        return;
    }
    struct vector base = point_along(drawn->tip, drawn->curve[3], 1.1);
    struct vector half = vector_scale(vector_between(base, drawn->tip), 0.33 + paint.width / 18);
    struct vector corners[] = {
        drawn->tip, {base.x - half.y, base.y + half.x}, {base.x + half.y, base.y - half.x}};
    int color = role == ROLE_EDGE ? COLOR_FAINT_INK : paint.stroke;
    figure_add(figure, SHAPE_POLYGON, corners, 3, (struct paint){color, NO_COLOR, 0, false});
}

static void draw_edges(struct figure *figure, const struct chart *chart,
                       const struct scene *scene) {
    static const enum role back_to_front[] = {ROLE_EDGE, ROLE_EDGE_TREE, ROLE_EDGE_PATH};
    size_t count = astar_graph_edge_count(chart->map);
    for (size_t layer = 0; layer < COUNT_OF(back_to_front); layer++) {
        for (size_t i = 0; i < count; i++) {
            if (role_of_edge(scene, astar_graph_edge(chart->map, i)) == back_to_front[layer]) {
                draw_edge(figure, chart, i, back_to_front[layer]);
            }
        }
    }
    for (size_t i = 0; chart->has_labels && i < count; i++) {
        struct box label = chart->edges[i].label;
        figure_add_box(figure, label, 5, (struct paint){COLOR_PAPER, NO_COLOR, 0, false});
        figure_add_text(figure, box_center(label),
                        (struct font){COST_FONT_SIZE, COLOR_INK, ALIGN_CENTER, false},
                        number_exact(astar_graph_edge(chart->map, i).cost).text);
    }
}

static void draw_words(struct figure *figure, struct box box, const char *name, const char *value,
                       int ink) {
    struct spans lines = name_lines(name);
    double height = NAME_LINE * (double)lines.count + (*value != '\0' ? VALUE_LINE : 0);
    struct vector at = box_center(box);
    at.y += (NAME_LINE - height) / 2 + 1;
    for (size_t i = 0; i < lines.count; i++) {
        char *line = memory_copy_span(lines.items[i].text, lines.items[i].length);
        figure_add_text(figure, at, (struct font){NAME_FONT_SIZE, ink, ALIGN_CENTER, true}, line);
        free(line);
        at.y += NAME_LINE;
    }
    at.y -= (NAME_LINE - VALUE_LINE) / 2.0;
    figure_fit_text(figure, at, (struct font){VALUE_FONT_SIZE, ink, ALIGN_CENTER, false},
                    box_size(box).x - PADDING, value);
    ARRAY_FREE(&lines);
}

/* A tag stands inside its box, where it can hide no arrowhead. Returns the rest of the box. */
static struct box draw_tag(struct figure *figure, struct box box, const char *word) {
    struct font font = {10.5, COLOR_PAPER, ALIGN_CENTER, true};
    struct vector at = {box_center(box).x, box.low.y + TAG_HEIGHT / 2.0 + 4};
    figure_add_box(figure, box_around(at, (struct vector){TAG_WIDTH, TAG_HEIGHT}), 7,
                   (struct paint){COLOR_INK, NO_COLOR, 0, false});
    figure_add_text(figure, at, font, word);
    box.low.y += TAG_HEIGHT + 1;
    return box;
}

static void draw_node(struct figure *figure, const struct chart *chart,
                      const struct figure_panel *panel, astar_node node) {
    enum language language = panel->request->language;
    struct look look = scene_look(&panel->scene, node);
    const struct tone_style *style = &tone_styles[panel_tone(panel, &look)];
    struct box box = chart->boxes[node];
    figure_add_box(figure, box, chart->has_labels ? 7 : DOT / 2.0, style->paint);
    if (look.is_start) {
        box = draw_tag(figure, box, message_text(language, MSG_FIGURE_START));
    }
    if (look.is_goal) {
        box = draw_tag(figure, box, message_text(language, MSG_FIGURE_GOAL));
    }
    if (chart->has_labels) {
        draw_words(figure, box, astar_graph_name(chart->map, node),
                   value_text(panel, node, &look).text, style->ink);
    }
}

static void draw_graph(struct figure *figure, const struct figure_plan *plan,
                       const struct figure_panel *panel) {
    const struct chart *chart = &plan->chart;
    const struct setup *setup = panel->scene.setup;
    figure->origin = vector_between(chart->corner, figure->origin);
    figure->focus = vector_add(figure->origin, box_center(chart->boxes[panel->subject]));
    draw_edges(figure, chart, &panel->scene);
    /* Dots may overlap, so the start and the goals are drawn last. */
    for (int tags = 0; tags <= 2; tags++) {
        for (astar_node node = 0; node < astar_map_node_count(chart->map); node++) {
            if (tags_on(setup, node) == tags) {
                draw_node(figure, chart, panel, node);
            }
        }
    }
}

static void draw_legend(struct figure_legend *legend, const struct figure_plan *plan) {
    legend_add_states(legend, 4);
    if (!plan->request.is_unsolved) {
        legend_add_edge(legend, ROLE_EDGE_TREE, MSG_FIGURE_TREE);
    }
    /* A value that is written with its name, as in "h=5", needs no note. */
    enum figure_values values = plan->request.values;
    bool needs_note =
        values == VALUES_ORDER || (values <= VALUES_F && legend->has_formula[ASTAR_F_DEPTH]);
    bool has_sums = values == VALUES_ALL && legend->has_formula[ASTAR_F_SUM];
    if (plan->chart.has_labels && (needs_note || has_sums)) {
        legend_add_values(legend, has_sums ? MSG_FIGURE_VALUES_SUM : MSG_FIGURE_VALUES_F);
    }
}

const struct panel_kind graph_panel_kind = {can_show,   can_label,   plan_graph,
                                            draw_graph, draw_legend, NULL};
