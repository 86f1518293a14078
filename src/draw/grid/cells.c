/*
 * A grid at a scale where each cell has a character or more. What a cell says is a few words, which
 * never touch each other or those of the next cell. The least telling are left out first.
 */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/grid/grid.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

/* The words of a cell. Any may be empty. */
struct face {
    astar_node node;
    enum role role;
    enum role ground; /* its role if it were unseen */
    char mark[2];     /* its state or its ground, where color does not tell that */
    bool is_on_path;
    const char *sign;  /* S or G */
    const char *arrow; /* toward the parent */
    char cost[4];      /* of entering rough terrain, as "+4" */
    struct number value;
    char sum[72]; /* g+h */
};

/* How all the cells are filled, which is decided by the longest words among them. */
struct plan {
    int width; /* inside the gaps between cells */
    int height;
    int room; /* for the words of a row */
    int longest_value;
    int longest_sum;
    bool has_marks;
    bool has_terrain;
    enum overlay overlay;
};

struct line {
    char text[96];
};

enum {
    MARK_WIDTH = 2, /* with the space after it */
    COST_WIDTH = 3
};

static struct face face_of(const struct canvas *canvas, const struct scene *scene, int x, int y) {
    int width = astar_grid_width(scene->map);
    struct face face = {.node = (astar_node)(y * width + x), .sign = "", .arrow = ""};
    struct look look = scene_look(scene, face.node);
    int terrain = astar_grid_terrain(scene->map)[face.node];
    face.is_on_path = look.is_on_path && face.node != scene->current;
    face.ground = grid_terrain_role(terrain);
    face.role = look.role == ROLE_UNSEEN_NODE ? face.ground : look.role;
    if (look.is_start || look.is_goal) {
        face.sign = look.is_goal ? "G" : "S";
    }
    if (face.ground == ROLE_ROUGH || face.ground == ROLE_VERY_ROUGH) {
        face.cost[0] = '+';
        face.cost[1] = (char)('0' + terrain);
    }
    if (look.info.parent != ASTAR_NO_NODE) {
        int parent = (int)look.info.parent;
        face.arrow = canvas_glyph(canvas, glyph_toward(parent % width - x, parent / width - y));
    }
    if (terrain != ASTAR_WALL && scene->now.run != NULL) {
        face.value = scene_value(scene, face.node, &look);
        if (scene->overlay == OVERLAY_F && is_plain_sum(&scene->setup->options) &&
            look_is_sum(scene, &look)) {
            snprintf(face.sum, sizeof face.sum, "%s+%s",
                     scene_number(scene, face.node, look.info.g).text,
                     scene_number(scene, face.node, look.info.h).text);
        }
    }
    bool is_bare = face.sign[0] == '\0' && face.cost[0] == '\0' && face.value.text[0] == '\0';
    if (!canvas->hides_marks && (face.role >= ROLE_BAND || look.state != ROLE_UNSEEN_NODE)) {
        face.mark[0] = role_mark(face.role >= ROLE_BAND ? face.role : look.state);
    } else if (!canvas->hides_marks && is_bare) {
        face.mark[0] = role_mark(face.ground);
    }
    face.role = face.role == ROLE_FLOOR && (x + y) % 2 == 1 ? ROLE_OTHER_FLOOR : face.role;
    return face;
}

static bool shows_values(const struct plan *plan) {
    /* On one row, a value shares the room with the mark, and with terrain that no color shows. */
    int others = plan->has_marks ? MARK_WIDTH + (plan->has_terrain ? COST_WIDTH : 0) : 0;
    return plan->width >= 3 && plan->longest_value + (plan->height == 1 ? others : 0) <= plan->room;
}

static bool shows_sums(const struct plan *plan) {
    return plan->height >= 3 && plan->longest_sum > 0 && plan->longest_sum <= plan->room;
}

/* Adds a word if there is room for it, and returns false if there is not. */
static bool add_word(struct line *line, const char *word, int room) {
    size_t length = strlen(line->text);
    if (word[0] == '\0') {
        return true;
    }
    if (unicode_width(line->text) + (length > 0) + unicode_width(word) > room) {
        return false;
    }
    snprintf(line->text + length, sizeof line->text - length, "%s%s", length > 0 ? " " : "", word);
    return true;
}

static void draw_words(struct canvas *canvas, struct rect row, enum role role, const char *text,
                       bool is_bold) {
    struct rect spot = draw_centered(canvas, row, role, text);
    if (is_bold) {
        canvas_set_bold(canvas, spot);
    }
}

/* Terrain whose cost found no room keeps a stripe down the column that words leave empty. */
static void draw_stripe(struct canvas *canvas, struct rect box, const struct face *face) {
    char mark = (char)(canvas->hides_marks ? ' ' : role_mark(face->ground));
    if (box.width > 1 && face->role != face->ground && face->role != ROLE_FORCING_WALL) {
        canvas_fill(canvas, rect_cut_right(&box, 1), face->ground, (char[]){mark, '\0'});
    }
}

static void draw_one_row(struct canvas *canvas, struct rect box, const struct face *face,
                         const struct plan *plan) {
    bool has_arrows = plan->overlay == OVERLAY_PARENTS;
    bool has_values = !has_arrows && shows_values(plan);
    struct line line = {""};
    add_word(&line, face->sign, plan->room);
    if (!has_arrows || face->arrow[0] == '\0' || plan->room > MARK_WIDTH) {
        add_word(&line, face->sign[0] != '\0' && has_values ? "" : face->mark, plan->room);
    }
    add_word(&line, has_values ? face->value.text : "", plan->room);
    add_word(&line, has_arrows ? face->arrow : "", plan->room);
    /* Where no value shows, a plain digit cannot be taken for one. */
    bool is_plain = !has_values && plan->width < 4 && face->cost[0] != '\0';
    bool has_cost = add_word(&line, face->cost + is_plain, plan->room);
    draw_words(canvas, box, face->role, line.text, face->sign[0] != '\0');
    if (!has_cost) {
        draw_stripe(canvas, box, face);
    }
}

/* The value is in the middle, with its sum above it and the rest below. */
static void draw_rows(struct canvas *canvas, struct rect box, const struct face *face,
                      const struct plan *plan) {
    bool has_value = shows_values(plan) && face->value.text[0] != '\0';
    bool is_mark_above = !has_value || plan->longest_value + MARK_WIDTH <= plan->room;
    struct line above = {""};
    struct line below = {""};
    add_word(has_value ? &below : &above, face->sign, plan->room);
    add_word(is_mark_above ? &above : &below, face->mark, plan->room);
    add_word(&above, has_value ? face->value.text : "", plan->room);
    bool keeps_room = plan->overlay != OVERLAY_PARENTS && face->cost[0] != '\0';
    add_word(&below, face->arrow, plan->room - (keeps_room ? COST_WIDTH : 0));
    bool has_cost = add_word(&below, face->cost, plan->room);
    struct rect row = {box.x, box.y + (box.height - 1) / 2, box.width, 1};
    draw_words(canvas, row, face->role, above.text,
               face->role != ROLE_FLOOR && face->role != ROLE_OTHER_FLOOR);
    row.y++;
    draw_words(canvas, row, face->role, below.text, face->sign[0] != '\0');
    row.y -= 2;
    draw_words(canvas, row, face->role, shows_sums(plan) ? face->sum : "", false);
    if (!has_cost) {
        draw_stripe(canvas, box, face);
    }
}

/* A jump passes over cells that are in no set. On a bright cell, the mark has that cell's ink. */
static enum role path_role_on(enum role role) {
    if (role == ROLE_FLOOR || role == ROLE_OTHER_FLOOR) {
        return ROLE_EDGE_PATH;
    }
    return role == ROLE_CLOSED ? ROLE_PATH_MARK : role;
}

static bool is_blank_at(const struct canvas *canvas, int x, int y) {
    const struct cell *cell = canvas_cell(canvas, x, y);
    return cell != NULL && cell->text[0] == ' ';
}

/* The free spot that is nearest a cell's middle, and clear of its words if it can be. It may have
 * no width. */
static struct rect free_spot(const struct canvas *canvas, struct rect box, enum role role) {
    struct rect best = {0};
    int least = INT_MAX;
    for (int i = 0; i < box.width * box.height; i++) {
        int across = i % box.width;
        int x = box.x + across;
        int y = box.y + i / box.width;
        bool is_crowded = (across > 0 && !is_blank_at(canvas, x - 1, y)) ||
                          (across + 1 < box.width && !is_blank_at(canvas, x + 1, y));
        int away = abs(2 * across + 1 - box.width) +
                   box.width * (2 * abs(i / box.width - (box.height - 1) / 2) + is_crowded);
        if (away <= least && is_blank_at(canvas, x, y) && canvas_cell(canvas, x, y)->role == role) {
            least = away;
            best = (struct rect){x, y, 1, 1};
        }
    }
    return best;
}

/* The cell keeps its color. The path takes the place of its mark only if there is no other, and
 * never that of a digit. */
static void draw_path_mark(struct canvas *canvas, struct rect box, const struct face *face) {
    struct rect spot = free_spot(canvas, box, face->role);
    const struct cell *corner = canvas_cell(canvas, box.x, box.y);
    if (spot.width == 0 && corner != NULL && corner->text[0] == face->mark[0]) {
        spot = (struct rect){box.x, box.y, 1, 1};
    }
    canvas_fill(canvas, spot, path_role_on(face->role),
                canvas->hides_marks ? canvas_glyph(canvas, GLYPH_PATH) : "*");
}

static void draw_face(struct canvas *canvas, struct rect whole, const struct face *face,
                      const struct plan *plan) {
    struct rect box = {whole.x, whole.y, plan->width, plan->height};
    canvas_fill(canvas, box, face->role,
                face->ground == ROLE_WALL && face->role != ROLE_FORCING_WALL && plan->has_marks
                    ? "#"
                    : " ");
    if (box.height == 1) {
        draw_one_row(canvas, box, face, plan);
    } else {
        draw_rows(canvas, box, face, plan);
    }
    if (face->is_on_path) {
        draw_path_mark(canvas, box, face);
    }
    /* The gap under a tall cell is half a row, where the terminal can draw that. */
    for (int x = 0; x < box.width && box.height < whole.height && canvas_has_halves(canvas); x++) {
        canvas_halves(canvas, box.x + x, box.y + box.height, face->role, ROLE_TEXT);
    }
    canvas_set_target(canvas, whole, TARGET_NODE, face->node);
}

/* The cursor's color covers the cell's own, so a cell that has no words to show gets its mark. */
static void mark_under_cursor(struct face *face, const struct scene *scene,
                              const struct plan *plan) {
    bool has_value = shows_values(plan) && face->value.text[0] != '\0';
    if (face->role == ROLE_CURSOR && !has_value && face->sign[0] == '\0' && face->cost[0] == '\0') {
        enum role state = scene_look(scene, face->node).state;
        face->mark[0] = role_mark(state != ROLE_UNSEEN_NODE ? state : face->ground);
    }
}

void grid_draw_cells(struct canvas *canvas, const struct grid_window *window,
                     const struct scene *scene, struct framing *framing) {
    struct rect cells = window->cells;
    struct grid_scale scale = window->scale;
    int gap = scale.rows > 3;
    struct plan plan = {.width = scale.columns - gap,
                        .height = scale.rows - gap,
                        .room = max_int(1, scale.columns - 1 - gap),
                        .has_marks = !canvas->hides_marks,
                        .overlay = scene->overlay};
    int count = cells.width * cells.height;
    struct face *faces = memory_new((size_t)count, sizeof *faces);
    for (int i = 0; i < count; i++) {
        faces[i] = face_of(canvas, scene, cells.x + i % cells.width, cells.y + i / cells.width);
        plan.longest_value = max_int(plan.longest_value, (int)strlen(faces[i].value.text));
        plan.longest_sum = max_int(plan.longest_sum, (int)strlen(faces[i].sum));
        plan.has_terrain = plan.has_terrain || faces[i].cost[0] != '\0';
    }
    for (int i = 0; i < count; i++) {
        struct rect box = {window->x + i % cells.width * scale.columns,
                           window->y + i / cells.width * scale.rows, scale.columns, scale.rows};
        mark_under_cursor(&faces[i], scene, &plan);
        draw_face(canvas, box, &faces[i], &plan);
    }
    free(faces);
    framing->shows_values = shows_values(&plan);
    framing->shows_sums = shows_sums(&plan);
}
