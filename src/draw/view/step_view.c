/* One run, large. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/words.h"

enum {
    PSEUDOCODE_WIDTH = 42,
    GRAPH_COLUMNS = 52, /* with these, twenty named nodes still have room for their f */
    FEWEST_WORD_ROWS = 5,
    TREE_ROWS = 20, /* a heading, and five levels of the largest boxes */
    WIDTH_FOR_THREE_PANELS = 150,
    ROOMY_WIDTH = 98,
    ROOMY_HEIGHT = 24
};

static int pseudocode_rows(const struct study *study) {
    return 1 + (int)code_line_count(study->race.runs[study->focus]);
}

static struct sentence map_note(const struct pane *pane) {
    const struct study *study = pane->study;
    struct framing framing = pane->display->framing;
    static const enum message overlays[] = {MSG_SHOWS_F,       MSG_SHOWS_G,     MSG_SHOWS_H,
                                            MSG_SHOWS_PARENTS, MSG_SHOWS_ORDER, MSG_SHOWS_CONTOURS};
    enum overlay overlay = study_overlay(study);
    enum message sums = map_style(study->problem.map)->sums;
    enum message note = framing.shows_sums && overlay == OVERLAY_F ? sums : overlays[overlay];
    if (study->shows_tree) {
        note = framing.shows_sums ? MSG_TREE_SHOWS_SUMS : MSG_TREE_SHOWS_VALUES;
        note = study_shows(study, PART_VALUES) ? note : MSG_TREE_SHOWS_STEPS;
    } else if (study_shows_heap(study, pane->index)) {
        note = MSG_SHOWS_HEAP;
    } else if (!study_shows(study, PART_VALUES)) {
        note = MSG_NONE;
    } else if (framing.cells_across > 1) {
        note = MSG_SHOWS_BLOCKS;
    } else if (!framing.shows_values && overlay != OVERLAY_PARENTS && overlay != OVERLAY_CONTOURS) {
        note = MSG_SHOWS_MARKS;
    }
    enum language language = pane->canvas->language;
    enum message value = algorithm_words(pane->scene.setup->options.algorithm)->entries->value;
    return SAY(language, note, {"value", message_text(language, value)},
               {"cells", number_count((uint64_t)framing.cells_across).text});
}

static void draw_map(const struct pane *pane, struct rect area) {
    const struct study *study = pane->study;
    /* A graph needs every row it can get, and a bare number on a node is taken for its f. */
    bool has_heading = study_shows(study, PART_OPTIONS) &&
                       (area.height >= map_style(pane->scene.map)->rows_for_heading ||
                        study->shows_tree || study->shows_heap || pane->scene.overlay != OVERLAY_F);
    struct rect heading = rect_cut_top(&area, has_heading ? 1 : 0);
    draw_map_panel(pane, area);
    draw_heading(pane->canvas, &heading,
                 study_run_name(study, pane->index, pane->canvas->language).text,
                 map_note(pane).text);
}

static void draw_words(const struct pane *pane, struct rect area) {
    if (pane->study->is_inspecting) {
        draw_inspect_panel(pane->canvas, area, pane->display);
    } else {
        draw_explanation_panel(pane, area);
    }
}

static struct rect cut_column(struct rect *area, int width) {
    struct rect column = rect_cut_right(area, width);
    rect_cut_right(area, GUTTER);
    return column;
}

/* Line by line on a small screen: the pseudocode takes the top of a wider right column. */
static void draw_small_by_line(const struct pane *pane, struct rect area) {
    struct rect line = rect_cut_bottom(&area, pane->study->is_inspecting ? 6 : 3);
    struct rect column = cut_column(&area, min_int(PSEUDOCODE_WIDTH, area.width * 3 / 5));
    draw_map(pane, area);
    draw_pseudocode_panel(pane, rect_cut_top(&column, pseudocode_rows(pane->study)));
    draw_sets(pane, column);
    draw_words(pane, line);
}

/* The words give up a few rows if that lets the map go up a scale, or if it is cramped. */
static int rows_for_words(const astar_map *map, int width, int height) {
    int rows = clamp_int(height / 3 + 1, FEWEST_WORD_ROWS, 11);
    int usual = height - rows - 1;
    int larger = map_style(map)->rows(map, width, height - FEWEST_WORD_ROWS - 1);
    int comfort = map_style(map)->rows_for_heading;
    if (height - rows < comfort && map_style(map)->rows(map, width, height) >= comfort) {
        return max_int(FEWEST_WORD_ROWS + 1, height - comfort);
    }
    return map_style(map)->rows(map, width, usual) < usual && larger > usual ? height - larger - 1
                                                                             : rows;
}

static void draw_usual(const struct pane *pane, struct rect area, bool has_words) {
    bool is_roomy = area.width >= ROOMY_WIDTH && area.height >= ROOMY_HEIGHT;
    int table_width = is_roomy ? clamp_int(area.width * 3 / 10, 33, PSEUDOCODE_WIDTH)
                               : clamp_int(area.width - GRAPH_COLUMNS - GUTTER, 24, 33);
    if (has_words) {
        int rows = is_roomy ? clamp_int(area.height / 3, pseudocode_rows(pane->study), 13)
                            : rows_for_words(pane->scene.map, area.width - table_width - GUTTER,
                                             area.height);
        struct rect words = rect_cut_bottom(&area, rows);
        if (is_roomy) {
            draw_pseudocode_panel(pane, cut_column(&words, PSEUDOCODE_WIDTH));
        }
        draw_words(pane, words);
    }
    if (study_shows(pane->study, PART_TABLES)) {
        draw_sets(pane, cut_column(&area, table_width));
    }
    draw_map(pane, area);
}

/* A tree is wide, so it takes the whole top, and the sets go beside the words. */
static void draw_under_tree(const struct pane *pane, struct rect area, bool has_words) {
    const struct study *study = pane->study;
    bool has_table = study_shows(study, PART_OPEN_SET);
    int table_width = clamp_int(area.width * 2 / 5, 30, 48);
    if (has_words) {
        int rows = clamp_int(area.height - TREE_ROWS, FEWEST_WORD_ROWS + 1,
                             max_int(FEWEST_WORD_ROWS + 1, area.height / 3));
        struct rect words = rect_cut_bottom(
            &area, study->is_by_line ? max_int(rows, pseudocode_rows(study)) : min_int(rows, 14));
        if (study->is_by_line || area.width >= WIDTH_FOR_THREE_PANELS) {
            draw_pseudocode_panel(pane, cut_column(&words, PSEUDOCODE_WIDTH));
        }
        if (has_table && words.width >= 2 * table_width) {
            draw_sets(pane, cut_column(&words, table_width));
        }
        draw_words(pane, words);
    } else if (has_table) {
        draw_sets(pane, cut_column(&area, table_width - 6));
    }
    draw_map(pane, area);
}

void draw_step_view(struct canvas *canvas, struct rect area, struct display *display,
                    bool explains) {
    const struct study *study = display->study;
    struct pane pane = pane_open(canvas, display, study->focus);
    bool has_words = explains || study->is_inspecting || study->is_by_line;
    if (study->is_by_line && (area.width < ROOMY_WIDTH || area.height < ROOMY_HEIGHT)) {
        draw_small_by_line(&pane, area);
    } else {
        (study->shows_tree ? draw_under_tree : draw_usual)(&pane, area, has_words);
    }
    scene_close(&pane.scene);
}
