/* A puzzle in a figure: the goal, the current board, and its successors. */
#include "draw/successors.h"
#include "figures/panel.h"
#include "text/number.h"

enum {
    TILE = 30,
    GAP = 34,
    LINE = 24,
    FONT_SIZE = 16,
    BETWEEN_ROWS = 30
};

/* An unsolved figure has only the start and the goal. */
static void plan_boards(struct figure_plan *plan) {
    plan->box = (struct vector){TILE * astar_puzzle_width(plan->map),
                                TILE * astar_puzzle_height(plan->map)};
    double row = plan->box.y + 2 * LINE;
    plan->picture = (struct vector){MOST_SLIDES * (plan->box.x + GAP),
                                    plan->request.is_unsolved ? row : 2 * row + BETWEEN_ROWS};
}

/* `top` is the middle of the top edge of its title. */
static void draw_board(struct figure *figure, const struct figure_plan *plan, struct vector top,
                       const struct successor_view *view, const struct shown_board *shown,
                       const char *title) {
    struct font font = {FONT_SIZE, COLOR_INK, ALIGN_CENTER, false};
    struct vector middle = {top.x, top.y + LINE + plan->box.y / 2};
    figure_add_text(figure, (struct vector){top.x, top.y + LINE / 2.0}, font, title);
    figure_add_box(figure, box_around(middle, (struct vector){plan->box.x + 3, plan->box.y + 3}), 4,
                   (struct paint){COLOR_PAPER, COLOR_INK, 1.2, false});
    for (int cell = 0; cell < board_cells(&shown->board); cell++) {
        enum role role = plan->request.is_unsolved ? ROLE_TILE : tile_role(view, shown, cell);
        int row = cell / shown->board.width;
        struct vector at = {top.x - plan->box.x / 2 + TILE * (cell % shown->board.width + 0.5),
                            top.y + LINE + TILE * (row + 0.5)};
        if (shown->board.tiles[cell] != BLANK_TILE) {
            figure_add_box(figure, box_around(at, (struct vector){TILE - 2, TILE - 2}), 3,
                           tone_styles[role].paint);
            figure_add_text(figure, at,
                            (struct font){FONT_SIZE, tone_styles[role].ink, ALIGN_CENTER, true},
                            number_count(shown->board.tiles[cell]).text);
        }
    }
    if (plan->request.values != VALUES_NONE && !plan->request.is_unsolved) {
        font.is_bold = shown->is_new;
        figure_fit_text(figure, (struct vector){top.x, top.y + plan->box.y + 1.6 * LINE}, font,
                        plan->box.x + GAP, shown->words);
    }
}

static void draw_boards(struct figure *figure, const struct figure_plan *plan,
                        const struct figure_panel *panel) {
    enum language language = plan->request.language;
    struct scene unsolved = scene_without_search(plan->map, panel->scene.setup);
    struct successor_view view =
        successors_of(plan->request.is_unsolved ? &unsolved : &panel->scene, language, true);
    struct shown_board goal = {.board = view.goal};
    double pitch = plan->box.x + GAP;
    double middle = plan->picture.x / 2;
    double foot = plan->box.y + 2 * LINE;
    draw_board(figure, plan,
               (struct vector){plan->request.is_unsolved ? middle - pitch * 0.6 : middle, 0}, &view,
               &view.parent, message_text(language, view.title));
    draw_board(figure, plan,
               (struct vector){middle + pitch * (plan->request.is_unsolved ? 0.6 : 1.5), 0}, &view,
               &goal, message_text(language, family_target_name(&panel->scene)));
    for (size_t i = 0; i < view.count; i++) {
        struct vector ends[] = {
            {middle, foot + 2},
            {middle + pitch * ((double)i - ((double)view.count - 1) / 2), foot + BETWEEN_ROWS}};
        figure_add(figure, SHAPE_LINE, ends, 2, edge_paint(ROLE_EDGE));
        draw_board(
            figure, plan, ends[1], &view, &view.children[i],
            SAY(language, MSG_BLANK_GOES, {"way", slide_word(language, view.children[i].slide.way)})
                .text);
    }
}

static void draw_legend(struct figure_legend *legend, const struct figure_plan *plan) {
    for (enum role tone = ROLE_TILE_HOME; !plan->request.is_unsolved && tone <= ROLE_TILE_MOVED;
         tone++) {
        legend_add_tone(legend, tone, 3);
    }
    if (!plan->request.is_unsolved && plan->request.values <= VALUES_F &&
        legend->has_formula[ASTAR_F_SUM]) {
        legend_add_note(legend, MSG_FIGURE_VALUES_SUM);
    }
}

/* Each tile is placed by itself, so that columns line up in any typeface. */
static void add_tiles(struct figure *figure, struct vector at, struct font font, double width,
                      const astar_map *map, astar_node node, int row) {
    struct board board = board_of(map, node);
    double pitch = smaller(width / board.width, font.size * 1.5);
    for (int x = 0; x < board.width; x++) {
        uint8_t tile = board.tiles[row * board.width + x];
        figure_fit_text(figure, (struct vector){at.x + pitch * (x - (board.width - 1) / 2.0), at.y},
                        font, pitch, tile == BLANK_TILE ? "_" : number_count(tile).text);
    }
}

const struct panel_kind puzzle_panel_kind = {NULL,        NULL,        plan_boards,
                                             draw_boards, draw_legend, add_tiles};
