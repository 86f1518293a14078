/* The search tree in a figure. One that is too large for a slide follows the current entry. */
#include "figures/panel.h"

#include "draw/tree_picture.h"

enum {
    MOST_SLOTS = 24,
    MOST_LEVELS = 14,
    SLOTS_AROUND = 10,
    LEVELS_AROUND = 6,
    ITERATIONS_MEASURED = 200,
    NAME_FONT_SIZE = 16,
    VALUE_FONT_SIZE = 13,
    NAME_LINE = 19,
    VALUE_LINE = 16,
    PADDING = 7,
    WIDEST_BOX = 150,
    GAP = 16,
    BETWEEN_LEVELS = 34,
    BADGE = 18
};

static struct tree_layout lay_out(const struct scene *scene) {
    struct tree_layout layout = tree_layout_whole(scene->now);
    if (layout.count == 0 || layout.width > MOST_SLOTS || layout.levels > MOST_LEVELS) {
        struct descendants descendants = {0};
        ARRAY_FREE(&layout);
        layout = tree_layout_around(scene->now, tree_focus(scene), SLOTS_AROUND, LEVELS_AROUND,
                                    &descendants);
        ARRAY_FREE(&descendants);
    }
    return layout;
}

static struct sentence value_text(const struct figure_panel *panel, entry_id id) {
    struct entry_values values = tree_entry_values(&panel->scene, id);
    enum figure_values wanted = panel->request->values;
    bool has_sum = wanted == VALUES_ALL && values.sum[0] != '\0';
    struct sentence text = {""};
    sentence_add(&text, has_sum ? values.sum : "");
    sentence_add(&text, has_sum ? "=" : (wanted < VALUES_ORDER ? values.name : ""));
    sentence_add(&text, wanted < VALUES_ORDER ? values.value : "");
    return text;
}

/* Makes the plan's boxes and `size`, in slots and levels, large enough for the tree at a step. */
static void measure(struct figure_plan *plan, struct snapshot now, struct vector *size) {
    struct figure_panel panel = panel_open(&plan->request, now);
    struct tree_layout layout = lay_out(&panel.scene);
    for (size_t i = 1; i < layout.count; i++) {
        entry_id id = layout.items[i].entry;
        if (id != NO_ENTRY) {
            double name =
                BOLD_WIDENING * text_width(node_label_row(plan->map, run_node(now.run, id), 0).text,
                                           NAME_FONT_SIZE);
            double value = text_width(value_text(&panel, id).text, VALUE_FONT_SIZE);
            plan->box.x =
                larger(plan->box.x, smaller(WIDEST_BOX, larger(name, value) + 2 * PADDING));
        }
    }
    size->x = larger(size->x, layout.is_whole ? layout.width : SLOTS_AROUND);
    size->y = larger(size->y, layout.is_whole ? layout.levels : LEVELS_AROUND + 0.4);
    ARRAY_FREE(&layout);
    scene_close(&panel.scene);
}

static void plan_tree(struct figure_plan *plan) {
    const struct race *race = plan->request.race;
    struct vector size = {1, 1};
    plan->box =
        (struct vector){2 * BADGE, NAME_LINE * node_label_rows(plan->map) + PADDING +
                                       (plan->request.values < VALUES_ORDER ? VALUE_LINE : 0)};
    for (size_t i = 0; i < race->count; i++) {
        /* From the last iteration back, since those are the largest. */
        struct snapshot now = snapshot_of_step(race->runs[i], SIZE_MAX);
        for (int count = 0; count < ITERATIONS_MEASURED; count++) {
            measure(plan, now, &size);
            if (snapshot_iteration(now) == 1) {
                break;
            }
            now = snapshot_of_step(now.run, snapshot_entry_step(now, snapshot_root(now)) - 1);
        }
    }
    plan->picture =
        (struct vector){size.x * (plan->box.x + GAP) + BADGE,
                        size.y * (plan->box.y + BETWEEN_LEVELS) - BETWEEN_LEVELS + BADGE};
}

static struct box box_of(const struct figure_plan *plan, const struct tree_layout *layout,
                         size_t index) {
    const struct tree_spot *spot = &layout->items[index];
    return box_around(
        (struct vector){plan->picture.x / 2 + (spot->x - layout->width / 2) * (plan->box.x + GAP),
                        (BADGE + plan->box.y) / 2 + spot->level * (plan->box.y + BETWEEN_LEVELS)},
        plan->box);
}

static void draw_step(struct figure *figure, struct box box, size_t step) {
    struct font font = {11, COLOR_PAPER, ALIGN_CENTER, true};
    struct number number = number_count(step);
    struct vector size = {larger(BADGE, BOLD_WIDENING * text_width(number.text, font.size) + 6),
                          BADGE};
    struct vector at = {box.high.x + BADGE / 3.0 - size.x / 2, box.low.y};
    figure_add_box(figure, box_around(at, size), BADGE / 2.0,
                   (struct paint){COLOR_INK, NO_COLOR, 0, false});
    figure_add_text(figure, at, font, number.text);
}

static void draw_entry(struct figure *figure, const struct figure_panel *panel, struct box box,
                       entry_id id, bool is_on_path) {
    const struct scene *scene = &panel->scene;
    struct look look = scene_entry_look(scene, id, is_on_path);
    const struct tone_style *style = &tone_styles[panel_tone(panel, &look)];
    double width = box_size(box).x - PADDING;
    struct vector at = {box_center(box).x, box.low.y + (PADDING + NAME_LINE) / 2.0};
    figure_add_box(figure, box, 7, style->paint);
    if (id == snapshot_current_entry(scene->now)) {
        figure->focus = vector_add(figure->origin, box_center(box));
    }
    const struct panel_kind *kind = panel_kind_of(scene->map);
    struct font font = {NAME_FONT_SIZE, style->ink, ALIGN_CENTER, true};
    astar_node node = run_node(scene->now.run, id);
    for (int row = 0; row < node_label_rows(scene->map); row++, at.y += NAME_LINE) {
        if (kind->add_label_row != NULL) {
            kind->add_label_row(figure, at, font, width, scene->map, node, row);
        } else {
            figure_fit_text(figure, at, font, width, node_label_row(scene->map, node, row).text);
        }
    }
    at.y -= (NAME_LINE - VALUE_LINE) / 2.0 + 1;
    figure_fit_text(figure, at, (struct font){VALUE_FONT_SIZE, style->ink, ALIGN_CENTER, false},
                    width, value_text(panel, id).text);
    if (snapshot_entry_step(scene->now, id) > 0) {
        draw_step(figure, box, snapshot_entry_step(scene->now, id));
    }
}

static void draw_tree(struct figure *figure, const struct figure_plan *plan,
                      const struct figure_panel *panel) {
    struct tree_layout layout = lay_out(&panel->scene);
    bool *is_on_path = tree_path_spots(&layout, &panel->scene);
    for (size_t i = 1; i < layout.count; i++) {
        struct box box = box_of(plan, &layout, i);
        struct box parent = box_of(plan, &layout, layout.items[i].parent);
        struct vector ends[] = {{box_center(parent).x, parent.high.y},
                                {box_center(box).x, box.low.y}};
        if (layout.items[i].parent != 0 && tree_spot_exists(&layout.items[i], panel->scene.now)) {
            figure_add(figure, SHAPE_LINE, ends, 2,
                       edge_paint(is_on_path[i] ? ROLE_EDGE_PATH : ROLE_EDGE));
        }
    }
    for (size_t i = 1; i < layout.count; i++) {
        const struct tree_spot *spot = &layout.items[i];
        struct box box = box_of(plan, &layout, i);
        if (spot->entry != NO_ENTRY && tree_spot_exists(spot, panel->scene.now)) {
            draw_entry(figure, panel, box, spot->entry, is_on_path[i]);
        }
        double y = (spot->entry != NO_ENTRY ? box.high.y : box.low.y) + VALUE_LINE * 0.7;
        figure_add_text(figure, (struct vector){box_center(box).x, y},
                        (struct font){VALUE_FONT_SIZE, COLOR_FAINT_INK, ALIGN_CENTER, false},
                        tree_folded_text(spot).text);
    }
    free(is_on_path);
    ARRAY_FREE(&layout);
}

static void draw_legend(struct figure_legend *legend, const struct figure_plan *plan) {
    legend_add_states(legend, 4);
    if (plan->request.values <= VALUES_F && legend->has_formula[ASTAR_F_SUM]) {
        legend_add_note(legend, plan->request.values == VALUES_ALL ? MSG_FIGURE_VALUES_SUM
                                                                   : MSG_FIGURE_VALUES_F);
    }
    legend_add_note(legend, MSG_FIGURE_STEP_BADGES);
}

const struct panel_kind tree_panel_kind = {NULL, NULL, plan_tree, draw_tree, draw_legend, NULL};
