#include "draw/tree_picture.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "draw/map_picture.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>

enum {
    MARK_WIDTH = 2,
    SHORTEST_NAME = 3,
    WIDEST_GAP = 4,
    FEWEST_SLOTS_AROUND = 5,
    FEWEST_LEVELS_AROUND = 4
};

/* Where a box has its numbers. */
enum numbers {
    SUM_THEN_VALUE, /* on two rows under the name */
    SUM_AND_VALUE,  /* on one */
    VALUE_BELOW,
    VALUE_BESIDE
};

/* From most detail to least. */
static const struct style {
    enum numbers numbers;
    int widest_name;
} styles[] = {
    {SUM_THEN_VALUE, 14}, {SUM_THEN_VALUE, 9}, {SUM_AND_VALUE, 14}, {SUM_AND_VALUE, 9},
    {SUM_THEN_VALUE, 7},  {VALUE_BELOW, 9},    {VALUE_BESIDE, 9},   {VALUE_BESIDE, 7},
    {VALUE_BELOW, 5},     {VALUE_BESIDE, 3},   {VALUE_BELOW, 3},
};

/* The most columns that each part of a box needs. */
struct extents {
    int name;
    int short_name;
    int name_rows;
    int sum;
    int value;
    int equation;
    int count;
    int step;
    int mark;
};

struct boxes {
    struct style style;
    int width;
    int height;
    int name_rows;
    int slot;    /* with room for a step's number, and for a gap after a long one */
    int padding; /* after a value beside a name, which would run into the step's number */
};

void tree_picture_free(struct tree_picture *picture) {
    ARRAY_FREE(&picture->layout);
    ARRAY_FREE(&picture->descendants);
}

struct entry_values tree_entry_values(const struct scene *scene, entry_id id) {
    const struct astar_options *options = &scene->setup->options;
    struct astar_values entry = run_values(scene->now.run, id);
    struct number g = scene_number(scene, entry.node, entry.g);
    struct number h = scene_number(scene, entry.node, entry.h);
    enum astar_formula formula = astar_formula_of(options->algorithm);
    struct entry_values values = {"", "", ""};
    if (scene->overlay == OVERLAY_H || (scene->overlay != OVERLAY_G && formula == ASTAR_F_H)) {
        if (scene_has_h(scene)) {
            snprintf(values.value, sizeof values.value, "h=%s", h.text);
        }
    } else if (scene->overlay == OVERLAY_G ||
               (formula != ASTAR_F_SUM && formula != ASTAR_F_HALFWAY)) {
        snprintf(values.value, sizeof values.value, "g=%s", g.text);
    } else {
        bool is_weighted = options->weight != ASTAR_UNIT;
        values.name = "f=";
        if (scene_f_is_sum(scene, entry)) {
            snprintf(values.sum, sizeof values.sum, "%.24s+%.12s%s%.24s", g.text,
                     is_weighted ? number_exact(options->weight).text : "", is_weighted ? "*" : "",
                     h.text);
        }
        snprintf(values.value, sizeof values.value, "%s",
                 scene_number(scene, entry.node, entry.f).text);
    }
    return values;
}

entry_id tree_focus(const struct scene *scene) {
    struct snapshot now = scene->now;
    entry_id id = scene->cursor_entry;
    if (!snapshot_has_entry(now, id) && scene->cursor != ASTAR_NO_NODE) {
        id = snapshot_entry_for(now, scene->cursor);
    }
    id = snapshot_has_entry(now, id) ? id : snapshot_current_entry(now);
    return snapshot_has_entry(now, id) ? id : snapshot_roots(now).first;
}

bool *tree_path_spots(const struct tree_layout *layout, const struct scene *scene) {
    bool *is_on_path = memory_new(layout->count, sizeof *is_on_path);
    entry_id id = scene->path.count > 0 ? snapshot_current_entry(scene->now) : NO_ENTRY;
    entry_id last = 0;
    for (size_t i = 1; i < layout->count; i++) {
        entry_id entry = layout->items[i].entry;
        last = entry != NO_ENTRY && entry > last ? entry : last;
    }
    size_t spot = 0;
    for (; spot == 0 && id != NO_ENTRY && id >= layout->items[1].entry;
         id = run_parent(scene->now.run, id)) {
        spot = id <= last ? tree_layout_find(layout, id) : 0;
    }
    for (; spot != 0; spot = layout->items[spot].parent) {
        is_on_path[spot] = true;
    }
    return is_on_path;
}

bool tree_spot_exists(const struct tree_spot *spot, struct snapshot now) {
    return spot->entry == NO_ENTRY || snapshot_entry_state(now, spot->entry) != ENTRY_TO_COME;
}

struct number tree_folded_text(const struct tree_spot *spot) {
    struct number text = {""};
    if (spot->folded > 0) {
        snprintf(text.text, sizeof text.text, "+%zu", spot->folded);
    }
    return text;
}

/* ---- Choosing the boxes ---- */

/* A board takes several rows, and has no short form. */
static struct node_name name_row(const struct canvas *canvas, const struct scene *scene,
                                 entry_id id, int row, int width) {
    return node_label_rows(scene->map) > 1
               ? node_label_row(scene->map, run_node(scene->now.run, id), row)
               : entry_name(canvas, scene->now.run, id, width);
}

static struct extents measure(const struct tree_layout *layout, const struct canvas *canvas,
                              const struct scene *scene) {
    struct snapshot end = snapshot_of_step(scene->now.run, SIZE_MAX);
    struct extents most = {.name_rows = node_label_rows(scene->map),
                           .step = 1,
                           .mark = canvas->hides_marks ? 0 : MARK_WIDTH};
    for (size_t i = 1; i < layout->count; i++) {
        const struct tree_spot *spot = &layout->items[i];
        most.count = max_int(most.count, unicode_width(tree_folded_text(spot).text));
        if (spot->entry == NO_ENTRY) {
            continue;
        }
        struct entry_values values = tree_entry_values(scene, spot->entry);
        size_t step = snapshot_entry_step(layout->is_whole ? end : scene->now, spot->entry);
        most.name = max_int(most.name,
                            unicode_width(name_row(canvas, scene, spot->entry, 0, INT_MAX).text));
        most.short_name = max_int(most.short_name,
                                  unicode_width(name_row(canvas, scene, spot->entry, 0, 0).text));
        most.sum = max_int(most.sum, unicode_width(values.sum));
        most.value = max_int(most.value, unicode_width(values.name) + unicode_width(values.value));
        most.equation =
            max_int(most.equation, unicode_width(values.sum) + 1 + unicode_width(values.value));
        most.step = max_int(most.step, unicode_width(number_count(step).text));
    }
    return most;
}

static struct boxes boxes_for(struct style style, struct extents most) {
    if (most.sum == 0 || (most.name_rows > 1 && style.numbers == VALUE_BESIDE)) {
        style.numbers =
            style.numbers == VALUE_BESIDE && most.name_rows == 1 ? VALUE_BESIDE : VALUE_BELOW;
    }
    int padding = style.numbers == VALUE_BESIDE && style.widest_name > SHORTEST_NAME;
    style.widest_name = max_int(most.short_name, min_int(most.name, style.widest_name));
    int name = max_int(style.widest_name + most.mark, most.count);
    const int widths[] = {
        [SUM_THEN_VALUE] = max_int(name, max_int(most.sum, most.value)),
        [SUM_AND_VALUE] = max_int(name, most.equation),
        [VALUE_BELOW] = max_int(name, most.value),
        [VALUE_BESIDE] = name + 1 + most.value + padding,
    };
    const int rows[] = {[SUM_THEN_VALUE] = 2,
                        [SUM_AND_VALUE] = 1,
                        [VALUE_BELOW] = most.value > 0,
                        [VALUE_BESIDE] = 0};
    return (struct boxes){style,
                          widths[style.numbers],
                          most.name_rows + rows[style.numbers],
                          most.name_rows,
                          widths[style.numbers] + most.step + (most.step > 1),
                          padding};
}

/* A row of lines stands between two levels. */
static int levels_in(struct rect area, struct boxes boxes) {
    return (area.height + 1) / (boxes.height + 1);
}

static bool fit_whole(const struct tree_layout *layout, struct extents most, struct rect area,
                      struct boxes *boxes) {
    for (size_t i = 0; layout->count > 0 && i < COUNT_OF(styles); i++) {
        *boxes = boxes_for(styles[i], most);
        if (layout->width * boxes->slot <= area.width &&
            layout->levels <= levels_in(area, *boxes)) {
            return true;
        }
    }
    return false;
}

static struct extents lay_around(struct tree_picture *picture, const struct canvas *canvas,
                                 struct rect area, const struct scene *scene, struct boxes boxes) {
    ARRAY_FREE(&picture->layout);
    picture->layout =
        tree_layout_around(scene->now, tree_focus(scene), (double)area.width / boxes.slot,
                           levels_in(area, boxes), &picture->descendants);
    return measure(&picture->layout, canvas, scene);
}

/* The boxes depend on the entries shown, and those on the boxes, so it takes two rounds. */
static struct boxes fit_around(struct tree_picture *picture, const struct canvas *canvas,
                               struct rect area, const struct scene *scene, bool is_close) {
    struct boxes boxes = {.slot = 4, .height = 1};
    struct extents most = lay_around(picture, canvas, area, scene, boxes);
    int levels = is_close ? 2 : (most.name_rows > 1 ? 3 : FEWEST_LEVELS_AROUND);
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        boxes = boxes_for(styles[i], most);
        if (boxes.slot * (is_close ? 2 : FEWEST_SLOTS_AROUND) <= area.width &&
            levels_in(area, boxes) >= levels) {
            break;
        }
    }
    struct boxes needed = boxes_for(boxes.style, lay_around(picture, canvas, area, scene, boxes));
    return needed.width > boxes.width || needed.slot > boxes.slot ? needed : boxes;
}

/* ---- Drawing ---- */

struct drawing {
    struct canvas *canvas;
    const struct scene *scene;
    const struct tree_layout *layout;
    struct boxes boxes;
    struct rect area;
    double left; /* where the layout's x is 0 */
    int top;
    const bool *is_on_path;
};

static struct rect box_of(const struct drawing *drawing, const struct tree_spot *spot) {
    struct boxes boxes = drawing->boxes;
    return (struct rect){(int)floor(drawing->left + (spot->x - 0.5) * boxes.slot),
                         drawing->top + spot->level * (boxes.height + 1), boxes.width,
                         boxes.height};
}

static bool is_in_view(const struct drawing *drawing, struct rect box) {
    return rect_holds(drawing->area, box.x, box.y) &&
           rect_holds(drawing->area, box.x + box.width - 1, box.y + box.height - 1);
}

static int stem_of(const struct drawing *drawing, const struct tree_spot *spot) {
    return box_of(drawing, spot).x + drawing->boxes.width / 2;
}

static void join_children(const struct drawing *drawing, const struct tree_spot *parent) {
    const struct tree_spot *children = &drawing->layout->items[parent->first_child];
    int stems[TREE_MOST_SPOTS];
    size_t count = 0;
    for (; count < parent->children && tree_spot_exists(&children[count], drawing->scene->now);
         count++) {
        stems[count] = stem_of(drawing, &children[count]);
    }
    struct rect row = drawing->area;
    row.y = box_of(drawing, parent).y + drawing->boxes.height;
    row.height = rect_holds(drawing->area, row.x, row.y);
    int stem = stem_of(drawing, parent);
    draw_branches(drawing->canvas, row, stem, stems, count);
    for (size_t i = 0; i < count; i++) {
        if (drawing->is_on_path[parent->first_child + i] && rect_holds(row, stem, row.y)) {
            struct rect line = {min_int(stems[i], stem), row.y, abs(stems[i] - stem) + 1,
                                rect_holds(row, stems[i], row.y)};
            canvas_set_role(drawing->canvas, line, ROLE_EDGE_PATH);
        }
    }
}

static void draw_name(const struct drawing *drawing, struct rect *box, entry_id id,
                      struct look look) {
    struct canvas *canvas = drawing->canvas;
    for (int i = 0; i < drawing->boxes.name_rows; i++) {
        struct rect row = rect_cut_top(box, 1);
        if (!canvas->hides_marks) {
            draw_word(canvas, &row, look.role, i == 0 ? look_marks(&look).text : "  ");
        }
        struct node_name name = name_row(canvas, drawing->scene, id, i, row.width);
        canvas_set_bold(canvas, draw_centered(canvas, row, look.role, name.text));
    }
}

static void draw_box(const struct drawing *drawing, struct rect whole, entry_id id,
                     struct look look) {
    struct canvas *canvas = drawing->canvas;
    struct entry_values values = tree_entry_values(drawing->scene, id);
    enum numbers numbers = drawing->boxes.style.numbers;
    astar_node node = run_node(drawing->scene->now.run, id);
    struct rect box = whole;
    canvas_fill(canvas, box, look.role, " ");
    if (numbers == VALUE_BESIDE) {
        struct rect value = rect_cut_right(&box, box.width - drawing->boxes.style.widest_name -
                                                     (canvas->hides_marks ? 0 : MARK_WIDTH));
        rect_cut_right(&value, drawing->boxes.padding);
        draw_at_end(canvas, &value, look.role, values.value, 0);
        draw_at_end(canvas, &value, look.role, values.name, 0);
    }
    draw_name(drawing, &box, id, look);
    char text[sizeof values + 4];
    if (numbers == SUM_THEN_VALUE) {
        draw_centered(canvas, rect_cut_top(&box, 1), look.role, values.sum);
    }
    bool has_sum = values.sum[0] != '\0' && numbers <= SUM_AND_VALUE;
    snprintf(text, sizeof text, "%s%s%s", numbers == SUM_AND_VALUE ? values.sum : "",
             has_sum ? (numbers == SUM_AND_VALUE ? "=" : "= ") : values.name, values.value);
    struct rect value = draw_centered(canvas, rect_cut_top(&box, 1), look.role, text);
    canvas_set_bold(canvas, rect_cut_right(&value, unicode_width(values.value)));
    canvas_set_entry(canvas, whole, node, id);
}

static void draw_spot(const struct drawing *drawing, size_t index) {
    const struct tree_spot *spot = &drawing->layout->items[index];
    struct rect box = box_of(drawing, spot);
    join_children(drawing, spot);
    struct rect under = {box.x, box.y + (spot->entry != NO_ENTRY ? box.height : 0), box.width, 1};
    if (spot->folded > 0 && is_in_view(drawing, under)) {
        draw_centered(drawing->canvas, under, ROLE_DIM, tree_folded_text(spot).text);
    }
    if (spot->entry == NO_ENTRY || !is_in_view(drawing, box)) {
        return;
    }
    draw_box(drawing, box, spot->entry,
             scene_entry_look(drawing->scene, spot->entry, drawing->is_on_path[index]));
    size_t step = snapshot_entry_step(drawing->scene->now, spot->entry);
    struct rect tag = {box.x + box.width, box.y, unicode_width(number_count(step).text), 1};
    if (step > 0 && is_in_view(drawing, tag)) {
        draw_word(drawing->canvas, &tag, ROLE_KEY, number_count(step).text);
    }
}

/* Says how deep a top that is not the root lies. */
static void draw_depth(const struct drawing *drawing) {
    const struct tree_spot *top = &drawing->layout->items[1];
    uint32_t depth = run_values(drawing->scene->now.run, top->entry).depth;
    struct sentence note =
        SAY(drawing->canvas->language, MSG_TREE_DEPTH, {"depth", number_count(depth).text});
    struct rect box = box_of(drawing, top);
    int width = unicode_width(note.text);
    struct rect row = {box.x - width - 1, box.y, width, 1};
    row.x = row.x >= drawing->area.x ? row.x : box.x + drawing->boxes.slot + 1;
    if (depth > 0 && is_in_view(drawing, row)) {
        draw_word(drawing->canvas, &row, ROLE_DIM, note.text);
    }
}

struct framing tree_picture_draw(struct tree_picture *picture, struct canvas *canvas,
                                 struct rect area, const struct scene *scene, int zoom) {
    struct drawing drawing = {canvas, scene, &picture->layout, .area = area};
    ARRAY_FREE(&picture->layout);
    picture->layout = tree_layout_whole(scene->now);
    struct extents most = measure(&picture->layout, canvas, scene);
    bool is_whole = fit_whole(&picture->layout, most, area, &drawing.boxes);
    if (!is_whole || (zoom > 0 && drawing.boxes.style.numbers > SUM_AND_VALUE)) {
        /* The last row is kept for the counts under the lowest level, unless boards need it. */
        int spare_rows = most.name_rows == 1;
        drawing.boxes =
            fit_around(picture, canvas, (struct rect){0, 0, area.width, area.height - spare_rows},
                       scene, zoom > 0);
    }
    const struct tree_layout *layout = &picture->layout;
    struct boxes *boxes = &drawing.boxes;
    /* Spare room first parts the boxes, then pads them, then parts them more. */
    int spare = (int)(area.width / layout->width) - boxes->slot;
    int padding = boxes->style.numbers == VALUE_BESIDE && boxes->padding == 0 && spare > 0;
    boxes->padding += padding;
    boxes->width += spare >= 3 ? 2 : padding;
    boxes->slot += clamp_int(spare, 0, WIDEST_GAP);
    double width = layout->width * boxes->slot;
    double focus = layout->items[tree_layout_find(layout, tree_focus(scene))].x * boxes->slot;
    drawing.left = area.x + (width <= area.width
                                 ? (area.width - width) / 2
                                 : fmax(area.width - width, fmin(0, area.width / 2.0 - focus)));
    drawing.top =
        area.y + (layout->is_whole
                      ? min_int(1, (area.height + 1 - layout->levels * (boxes->height + 1)) / 2)
                      : 0);
    bool *is_on_path = tree_path_spots(layout, scene);
    drawing.is_on_path = is_on_path;
    for (size_t i = 1; i < layout->count; i++) {
        if (tree_spot_exists(&layout->items[i], scene->now)) {
            draw_spot(&drawing, i);
        }
    }
    draw_depth(&drawing);
    free(is_on_path);
    return (struct framing){.deepest_zoom = 1,
                            .shows_values = true,
                            .shows_sums = boxes->style.numbers <= SUM_AND_VALUE};
}

entry_id tree_picture_toward(const struct tree_picture *picture, struct snapshot now, entry_id id,
                             enum astar_direction way) {
    struct entry_span children = run_children(now.run, id);
    entry_id next =
        way == ASTAR_N ? run_parent(now.run, id) : (children.count > 0 ? children.first : NO_ENTRY);
    if (way == ASTAR_E || way == ASTAR_W) {
        /* A sibling, even a folded one, or else the nearest cousin in view. */
        const struct tree_layout *layout = &picture->layout;
        size_t from = tree_layout_find(layout, id);
        double sign = way == ASTAR_E ? 1 : -1;
        double nearest = INFINITY;
        next = way == ASTAR_E ? id + 1 : id - 1;
        bool is_sibling =
            snapshot_has_entry(now, next) && run_parent(now.run, next) == run_parent(now.run, id);
        next = is_sibling ? next : NO_ENTRY;
        for (size_t i = 1; !is_sibling && from != 0 && i < layout->count; i++) {
            const struct tree_spot *spot = &layout->items[i];
            double distance = sign * (spot->x - layout->items[from].x);
            if (spot->level == layout->items[from].level && distance > 0 && distance < nearest &&
                snapshot_has_entry(now, spot->entry)) {
                nearest = distance;
                next = spot->entry;
            }
        }
    }
    return snapshot_has_entry(now, next) ? next : id;
}
