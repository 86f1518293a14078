/* A grid at a scale where each cell has a character or more: its mark, its parent and its values.
 */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/grid/grid.h"

#include <stdio.h>
#include <string.h>

struct face {
    astar_node node;
    enum role role;
    int terrain;
    char mark[2];
    char second[2];    /* the state of a start or a goal, or a searched cell's terrain */
    const char *arrow; /* toward the parent, or empty */
    struct number value;
    char sum[72]; /* g+h */
};

/* How all the cells are filled, which is decided by the longest values among them. */
struct plan {
    int width; /* inside the gaps between cells */
    int height;
    int longest_value;
    int longest_sum;
};

static void set_marks(struct face *face, const struct look *look, bool is_wide) {
    char ground = "#.23456789~"[face->terrain];
    if (look->is_start || look->is_goal) {
        face->mark[0] = look->is_goal ? 'G' : 'S';
        face->second[0] = look->mark;
    } else if (look->mark != ' ') {
        face->mark[0] = look->mark;
        face->second[0] = (char)(face->terrain == ASTAR_FLOOR ? ' ' : ground);
    } else if (face->terrain > ASTAR_FLOOR && face->terrain <= ASTAR_MAX_TERRAIN && is_wide) {
        /* Second, as on a searched cell, so that it never touches the number in the cell before. */
        face->mark[0] = ' ';
        face->second[0] = ground;
    } else {
        face->mark[0] = ground;
        face->second[0] = (char)(face->terrain == ASTAR_WALL ? '#' : ' ');
    }
}

static void set_values(struct face *face, const struct scene *scene, const struct look *look) {
    const struct astar_options *options = &scene->setup->options;
    face->value = scene_value(scene, face->node, look);
    if (look->info.state != ASTAR_UNSEEN && astar_formula_of(options->algorithm) == ASTAR_F_SUM &&
        options->weight == ASTAR_UNIT && scene->overlay == OVERLAY_F) {
        snprintf(face->sum, sizeof face->sum, "%s+%s",
                 scene_number(scene, face->node, look->info.g).text,
                 scene_number(scene, face->node, look->info.h).text);
    }
}

static struct face face_of(const struct canvas *canvas, const struct scene *scene, astar_node node,
                           bool is_wide) {
    int width = astar_grid_width(scene->map);
    struct look look = scene_look(scene, node);
    struct face face = {.node = node, .terrain = astar_grid_terrain(scene->map)[node], .arrow = ""};
    face.role = look.role == ROLE_UNSEEN_NODE ? grid_terrain_role(face.terrain) : look.role;
    set_marks(&face, &look, is_wide);
    if (look.info.parent != ASTAR_NO_NODE) {
        int dx = (int)look.info.parent % width - (int)node % width;
        int dy = (int)look.info.parent / width - (int)node / width;
        face.arrow = canvas_glyph(canvas, glyph_toward(dx, dy));
    }
    if (face.terrain != ASTAR_WALL && scene->now.run != NULL) {
        set_values(&face, scene, &look);
    }
    if (face.role >= ROLE_BAND && !canvas->has_rich_color) {
        face.second[0] = (char)('1' + face.role - ROLE_BAND);
    }
    return face;
}

static bool shows_values(const struct plan *plan) {
    return plan->longest_value + (plan->height == 1 ? 1 : 0) <= plan->width && plan->width >= 3;
}

static bool shows_sums(const struct plan *plan) {
    return plan->height > 1 && plan->longest_sum > 0 && plan->longest_sum <= plan->width &&
           plan->longest_value + 3 <= plan->width;
}

static void draw_one_row(struct canvas *canvas, struct rect box, const struct face *face,
                         const struct plan *plan, enum overlay overlay) {
    bool is_endpoint = face->mark[0] == 'S' || face->mark[0] == 'G';
    canvas_text(canvas, box.x, box.y, 1, face->role, face->mark);
    if (overlay == OVERLAY_PARENTS && face->arrow[0] != '\0') {
        if (box.width > 1 || !is_endpoint) {
            canvas_text(canvas, box.x + (box.width > 1), box.y, 1, face->role, face->arrow);
        }
    } else if (overlay != OVERLAY_PARENTS && shows_values(plan) && face->value.text[0] != '\0') {
        /* Where a mark would touch the next cell's number, color does its job. */
        bool is_tight = plan->longest_value + 1 == box.width;
        if (is_tight && canvas->has_rich_color && !is_endpoint && face->role < ROLE_BAND) {
            canvas_text(canvas, box.x, box.y, 1, face->role, " ");
        }
        canvas_text_right(canvas, box.x, box.y, box.width - !is_tight, face->role,
                          face->value.text);
    } else if (face->mark[0] == ' ' && shows_values(plan)) {
        canvas_text(canvas, box.x + 1, box.y, 2, face->role, (char[]){'~', face->second[0], '\0'});
    } else if (box.width > 1) {
        canvas_text(canvas, box.x + 1, box.y, 1, face->role, face->second);
    }
}

static void draw_rows(struct canvas *canvas, struct rect box, const struct face *face,
                      const struct plan *plan) {
    char marks[16];
    bool has_second = face->second[0] != ' ';
    snprintf(marks, sizeof marks, "%s%s%s", face->mark, has_second ? face->second : "",
             face->arrow);
    int top = box.y + (box.height - 2) / 2;
    canvas_text(canvas, box.x, top, box.width, face->role, marks);
    if (shows_sums(plan)) {
        int indent = (box.width - (int)strlen(face->sum) + 1) / 2;
        canvas_text_right(canvas, box.x, top, box.width, face->role, face->value.text);
        canvas_text(canvas, box.x + indent, top + 1, box.width - indent, face->role, face->sum);
    } else if (shows_values(plan)) {
        int margin = (box.width - plan->longest_value) / 2;
        canvas_text_right(canvas, box.x, top + 1, box.width - margin, face->role, face->value.text);
    }
}

static void draw_face(struct canvas *canvas, struct rect whole, const struct face *face,
                      const struct plan *plan, enum overlay overlay) {
    struct rect box = {whole.x, whole.y, plan->width, plan->height};
    /* Gaps between columns would look like stripes, were there none between rows. */
    canvas_fill(canvas, box.height < whole.height ? box : whole, face->role,
                face->terrain == ASTAR_WALL ? "#" : " ");
    if (box.height == 1) {
        draw_one_row(canvas, box, face, plan, overlay);
    } else {
        draw_rows(canvas, box, face, plan);
    }
    /* The gap under a tall cell is half a row, where the terminal can draw that. */
    for (int x = 0; x < box.width && box.height < whole.height && canvas_has_halves(canvas); x++) {
        canvas_halves(canvas, box.x + x, box.y + box.height, face->role, ROLE_TEXT);
    }
    canvas_set_target(canvas, whole, (struct target){TARGET_NODE, face->node});
}

void grid_draw_cells(struct canvas *canvas, const struct grid_window *window,
                     const struct scene *scene, struct framing *framing) {
    struct rect cells = window->cells;
    struct grid_scale scale = window->scale;
    struct plan plan = {scale.columns - (scale.rows > 1), scale.rows - (scale.rows > 2), 0, 0};
    int count = cells.width * cells.height;
    struct face *faces = memory_new((size_t)count, sizeof *faces);
    for (int i = 0; i < count; i++) {
        int cell =
            (cells.y + i / cells.width) * astar_grid_width(scene->map) + cells.x + i % cells.width;
        faces[i] = face_of(canvas, scene, (astar_node)cell, plan.width > 1);
        plan.longest_value = max_int(plan.longest_value, (int)strlen(faces[i].value.text));
        plan.longest_sum = max_int(plan.longest_sum, (int)strlen(faces[i].sum));
    }
    for (int i = 0; i < count; i++) {
        struct rect box = {window->x + i % cells.width * scale.columns,
                           window->y + i / cells.width * scale.rows, scale.columns, scale.rows};
        draw_face(canvas, box, &faces[i], &plan, scene->overlay);
    }
    free(faces);
    framing->shows_values = shows_values(&plan);
    framing->shows_sums = shows_sums(&plan);
}
