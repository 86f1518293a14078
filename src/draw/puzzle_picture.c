/* A puzzle on a canvas: the current board with its successors, the goal, and h tile by tile. */
#include "draw/map_picture.h"

#include "base/minmax.h"
#include "draw/successors.h"

#include <ctype.h>

enum {
    ROWS_OF_WORDS = 4, /* around two rows of boards: titles, lines, ways and values */
    ROOMY_WORDS = 12,  /* columns for a sum with spaces */
    LONGEST_MOVES = 40
};

/* The columns and rows of one tile, largest first. */
static const struct scale {
    int width;
    int height;
} scales[] = {{7, 3}, {6, 3}, {5, 1}, {4, 1}, {3, 1}};

static const struct scale *const smallest = &scales[COUNT_OF(scales) - 1];

struct board_drawing {
    struct canvas *canvas;
    const struct scene *scene;
    struct successor_view view;
    const struct scale *scale;
    int width; /* of a board */
    int height;
};

/* The largest at which a board and its successors fit, or NULL. */
static const struct scale *scale_for(const astar_map *map, int width, int height) {
    for (const struct scale *scale = scales; scale <= smallest; scale++) {
        int gap = scale == smallest ? 1 : 3;
        int board = astar_puzzle_width(map) * scale->width;
        if ((MOST_SLIDES - 1) * (board + gap) + max_int(board, ROOMY_WORDS) <= width &&
            2 * astar_puzzle_height(map) * scale->height + ROWS_OF_WORDS <= height) {
            return scale;
        }
    }
    return NULL;
}

int puzzle_rows(const astar_map *map, int width, int height) {
    const struct scale *scale = scale_for(map, width, height);
    int rows = astar_puzzle_height(map);
    return scale != NULL ? 2 * rows * scale->height + ROWS_OF_WORDS
                         : min_int(height, max_int(rows, MOST_SLIDES) + 2);
}

static struct rect tile_at(const struct board_drawing *drawing, int x, int y, int cell) {
    int columns = drawing->view.goal.width;
    return (struct rect){x + cell % columns * drawing->scale->width,
                         y + cell / columns * drawing->scale->height, drawing->scale->width,
                         drawing->scale->height};
}

/* A large tile stands clear of its neighbors. */
static void draw_tile(const struct board_drawing *drawing, struct rect tile, enum role role,
                      const char *text) {
    struct canvas *canvas = drawing->canvas;
    tile.width -= tile.height > 1;
    canvas_fill(canvas, tile, role, " ");
    for (int x = tile.x; tile.height > 1 && canvas_has_halves(canvas) && role != ROLE_TEXT &&
                         x < tile.x + tile.width;
         x++) {
        canvas_halves(canvas, x, tile.y, ROLE_TEXT, role);
        canvas_halves(canvas, x, tile.y + tile.height - 1, role, ROLE_TEXT);
    }
    canvas_text_right(
        canvas, tile.x, tile.y + tile.height / 2,
        (tile.width + (board_cells(&drawing->view.goal) > MOST_ONE_DIGIT_CELLS ? 3 : 1)) / 2, role,
        text);
}

static void draw_board(const struct board_drawing *drawing, int x, int y,
                       const struct shown_board *shown) {
    for (int cell = 0; cell < board_cells(&shown->board); cell++) {
        int tile = shown->board.tiles[cell];
        const char *blank = drawing->canvas->hides_marks ? "" : "_";
        draw_tile(drawing, tile_at(drawing, x, y, cell), tile_role(&drawing->view, shown, cell),
                  tile == BLANK_TILE ? blank : number_count((uint64_t)tile).text);
    }
    canvas_set_target(drawing->canvas, (struct rect){x, y, drawing->width, drawing->height},
                      TARGET_NODE, shown->node);
}

/* A click on a tile beside the blank is one on the board that sliding it makes. */
static void draw_parent(const struct board_drawing *drawing, int x, int y) {
    const struct successor_view *view = &drawing->view;
    draw_board(drawing, x, y, &view->parent);
    for (size_t i = 0; i < view->count; i++) {
        canvas_set_target(drawing->canvas,
                          tile_at(drawing, x, y, board_find(&view->children[i].board, BLANK_TILE)),
                          TARGET_NODE, view->children[i].node);
    }
}

static void draw_shares(const struct board_drawing *drawing, int x, int y) {
    const struct successor_view *view = &drawing->view;
    for (int cell = 0; cell < board_cells(&view->goal); cell++) {
        int share = tile_share_of_h(&view->parent.board, &view->goal, cell,
                                    drawing->scene->setup->options.heuristic);
        const char *nothing = view->parent.board.tiles[cell] == BLANK_TILE ? "" : ".";
        draw_tile(drawing, tile_at(drawing, x, y, cell), share > 0 ? ROLE_TILE : ROLE_TEXT,
                  share > 0 ? number_count((uint64_t)share).text : nothing);
    }
}

static enum role role_of_words(const struct board_drawing *drawing,
                               const struct shown_board *shown) {
    if (shown->node == drawing->scene->neighbor || scene_is_flagged(drawing->scene, shown->node)) {
        return shown->node == drawing->scene->neighbor ? ROLE_CURSOR : ROLE_FLAGGED;
    }
    return shown == &drawing->view.parent ? ROLE_STRONG : (shown->is_new ? ROLE_NEW : ROLE_DIM);
}

static void draw_whole(const struct board_drawing *drawing, struct rect area, int pitch) {
    struct canvas *canvas = drawing->canvas;
    const struct successor_view *view = &drawing->view;
    int middle = area.x + (area.width - drawing->width) / 2;
    int aside = min_int(middle - area.x, drawing->width + 8);
    int slack = pitch - drawing->width;
    struct shown_board goal = {family_target(drawing->scene), view->goal, .words = ""};
    draw_centered(canvas, (struct rect){middle - aside, area.y, drawing->width, 1}, ROLE_DIM,
                  canvas_message(canvas, family_target_name(drawing->scene)));
    draw_board(drawing, middle - aside, area.y + 1, &goal);
    if (view->shows_shares) {
        draw_centered(canvas, (struct rect){middle + aside - 1, area.y, drawing->width + 2, 1},
                      ROLE_DIM, canvas_message(canvas, MSG_H_BY_TILE));
        draw_shares(drawing, middle + aside, area.y + 1);
    }
    const char *title = canvas_message(canvas, view->title);
    int title_width = unicode_width(title) + 1 + unicode_width(view->parent.words);
    struct rect row = {middle + (drawing->width - title_width) / 2, area.y, title_width, 1};
    draw_spaced(canvas, &row, ROLE_KEY, title, 1);
    draw_word(canvas, &row, role_of_words(drawing, &view->parent), view->parent.words);
    draw_parent(drawing, middle, area.y + 1);

    int y = area.y + 1 + drawing->height;
    int x = middle - ((int)view->count - 1) * pitch / 2;
    int stems[MOST_SLIDES];
    for (size_t i = 0; i < view->count; i++, x += pitch) {
        const struct shown_board *child = &view->children[i];
        const char *way = slide_word(canvas->language, child->slide.way);
        struct sentence move = SAY(canvas->language, MSG_BLANK_GOES, {"way", way});
        struct rect words = {x - slack / 2, y + 1, drawing->width + slack / 2 * 2, 1};
        draw_centered(canvas, words, ROLE_TEXT,
                      unicode_width(move.text) <= words.width ? move.text : way);
        draw_board(drawing, x, y + 2, child);
        words.y += 1 + drawing->height;
        draw_centered(canvas, words, role_of_words(drawing, child), child->words);
        stems[i] = x + drawing->width / 2;
    }
    draw_branches(canvas, (struct rect){area.x, y, area.width, 1}, middle + drawing->width / 2,
                  stems, view->count);
}

/* U, R, D or L. */
static struct number initial_of(enum astar_direction way) {
    return (struct number){{(char)toupper(*slide_word(LANGUAGE_EN, way))}};
}

/* In a small pane, the successors are a list beside the board. */
static void draw_brief(const struct board_drawing *drawing, struct rect area) {
    struct canvas *canvas = drawing->canvas;
    const struct successor_view *view = &drawing->view;
    if (area.height < drawing->height || area.width < drawing->width) {
        draw_word(canvas, &area, ROLE_STRONG,
                  node_name(drawing->scene->map, view->parent.node).text);
        return;
    }
    struct sentence goal = SAY(canvas->language, MSG_GOAL_IS,
                               {"goal", option_value_shown(canvas->language, drawing->scene->setup,
                                                           drawing->scene->map, OPTION_GOAL)
                                            .text});
    bool has_goal_board =
        area.width > 2 * drawing->width + ROOMY_WORDS + 4 && area.height > drawing->height;
    if (!has_goal_board && area.height > max_int(drawing->height, MOST_SLIDES) + 1 &&
        unicode_width(goal.text) <= area.width) {
        struct rect row = rect_cut_bottom(&area, 1);
        draw_word(canvas, &row, ROLE_DIM, goal.text);
    }
    struct rect left =
        rect_cut_left(&area, drawing->width + 1 + (area.width > drawing->width + ROOMY_WORDS + 2));
    struct rect board = rect_cut_top(&left, drawing->height);
    if (has_goal_board) {
        struct rect right = rect_cut_right(&area, drawing->width);
        draw_board(drawing, right.x, right.y,
                   &(struct shown_board){family_target(drawing->scene), view->goal, .words = ""});
        draw_centered(canvas, (struct rect){right.x, right.y + drawing->height, right.width, 1},
                      ROLE_DIM, canvas_message(canvas, family_target_name(drawing->scene)));
    }
    draw_parent(drawing, board.x, board.y);
    canvas_text(canvas, left.x, left.y, left.height > 0 ? left.width : 0,
                role_of_words(drawing, &view->parent), view->parent.words);
    int widest = 0;
    for (size_t i = 0; i < view->count; i++) {
        widest = max_int(widest, unicode_width(view->children[i].words));
    }
    int way_width = unicode_width(slide_word(canvas->language, ASTAR_E));
    bool has_words = way_width + 1 + widest <= area.width;
    if (view->count > 0 && area.height > (int)view->count) {
        draw_top_row(canvas, &area, ROLE_DIM, canvas_message(canvas, MSG_BLANK_MOVES));
    }
    for (size_t i = 0; i < view->count && area.height > 0; i++) {
        const struct shown_board *child = &view->children[i];
        struct rect row = rect_cut_top(&area, 1);
        canvas_set_target(canvas, row, TARGET_NODE, child->node);
        struct rect way = rect_cut_left(&row, has_words ? way_width + 1 : 2);
        draw_word(canvas, &way, ROLE_TEXT,
                  has_words ? slide_word(canvas->language, child->slide.way)
                            : initial_of(child->slide.way).text);
        draw_word(canvas, &row, role_of_words(drawing, child), child->words);
    }
}

struct framing puzzle_draw(struct canvas *canvas, struct rect area, const struct scene *scene,
                           struct camera camera) {
    (void)camera;
    const struct scale *fitting = scale_for(scene->map, area.width, area.height);
    const struct scale *scale = fitting != NULL ? fitting : smallest;
    struct board_drawing drawing = {canvas, scene, .scale = scale,
                                    astar_puzzle_width(scene->map) * scale->width,
                                    astar_puzzle_height(scene->map) * scale->height};
    /* A sum is wider than a small board, and needs a margin. */
    int span = area.width - max_int(drawing.width, ROOMY_WORDS);
    int pitch = min_int(span / (MOST_SLIDES - 1), drawing.width + 6);
    drawing.view = successors_of(scene, canvas->language, fitting != NULL && pitch > ROOMY_WORDS);
    if (fitting != NULL) {
        /* Where four would touch, fewer may stand further apart. */
        int room = span / max_int(1, (int)drawing.view.count - 1);
        pitch = max_int(pitch, min_int(room, drawing.width + 3));
        rect_cut_top(&area, (area.height - puzzle_rows(scene->map, area.width, area.height)) / 3);
        draw_whole(&drawing, area, pitch);
    } else {
        draw_brief(&drawing, area);
    }
    return (struct framing){.shows_values = true,
                            .shows_sums =
                                astar_formula_of(scene->setup->options.algorithm) == ASTAR_F_SUM};
}

astar_node puzzle_toward(struct hop hop) {
    struct board board = board_of(hop.map, hop.from);
    board_slide(&board, (enum astar_direction)(glyph_toward(hop.dx, hop.dy) - GLYPH_UP));
    return board_node(hop.map, &board);
}

struct node_name puzzle_name(const struct canvas *canvas, const struct run *run, entry_id id,
                             int width) {
    const astar_map *map = run_map(run);
    bool may_fit = astar_puzzle_width(map) * astar_puzzle_height(map) < width;
    struct node_name name = may_fit ? node_name(map, run_node(run, id)) : (struct node_name){""};
    if (may_fit && unicode_width(name.text) <= width) {
        return name;
    }
    struct nodes path = {0};
    size_t room = (size_t)clamp_int(width - 1, 2, LONGEST_MOVES);
    run_entry_path(run, id, room + 1, &path);
    bool is_cut = run_values(run, id).depth > room;
    struct sentence moves =
        SAY(canvas->language, path.count > 1 ? MSG_NONE : MSG_LEGEND_START, NO_FILLS);
    sentence_add(&moves, is_cut ? canvas_glyph(canvas, GLYPH_ELLIPSIS) : "");
    for (size_t i = is_cut ? 2 : 1; i < path.count; i++) {
        struct board from = board_of(run_map(run), path.items[i - 1]);
        struct board to = board_of(run_map(run), path.items[i]);
        sentence_add(&moves, initial_of(board_move_between(&from, &to)).text);
    }
    ARRAY_FREE(&path);
    unicode_copy(name.text, sizeof name.text, moves.text);
    return name;
}

struct number puzzle_branching(struct snapshot now, astar_cost best) {
    bool is_cheapest = snapshot_status(now) == RUN_FOUND && run_cost(now.run) <= best;
    astar_cost factor =
        branching_factor(snapshot_counters(now).expanded,
                         is_cheapest ? (size_t)(run_cost(now.run) / ASTAR_UNIT) : 0);
    return factor != ASTAR_INFINITY ? number_cost(factor, 2) : (struct number){""};
}
