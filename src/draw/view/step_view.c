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

static struct sentence map_note(const struct canvas *canvas, const struct study *study,
                                struct framing framing) {
    static const enum message overlays[] = {MSG_SHOWS_F,       MSG_SHOWS_G,     MSG_SHOWS_H,
                                            MSG_SHOWS_PARENTS, MSG_SHOWS_ORDER, MSG_SHOWS_CONTOURS};
    enum overlay overlay = study_overlay(study);
    const struct astar_options *options = &run_setup(study->race.runs[study->focus])->options;
    enum message sums = map_style(study->problem.map)->sums;
    enum message note = framing.shows_sums && overlay == OVERLAY_F ? sums : overlays[overlay];
    if (study->shows_tree) {
        note = framing.shows_sums ? MSG_TREE_SHOWS_SUMS : MSG_TREE_SHOWS_VALUES;
        note = study_shows(study, PART_VALUES) ? note : MSG_TREE_SHOWS_STEPS;
    } else if (framing.is_heap) {
        note = MSG_SHOWS_HEAP;
    } else if (!study_shows(study, PART_VALUES)) {
        note = MSG_NONE;
    } else if (framing.cells_across > 1) {
        note = MSG_SHOWS_BLOCKS;
    } else if (!framing.shows_values && overlay != OVERLAY_PARENTS && overlay != OVERLAY_CONTOURS) {
        note = MSG_SHOWS_MARKS;
    }
    return SAY(canvas->language, note,
               {"value", message_text(canvas->language,
                                      algorithm_words(options->algorithm)->entries->value)},
               {"cells", number_count((uint64_t)framing.cells_across).text});
}

static void draw_map(struct canvas *canvas, struct rect area, struct display *display,
                     const struct scene *scene) {
    const struct study *study = display->study;
    /* A graph needs every row it can get, and a bare number on a node is taken for its f. */
    bool has_heading = study_shows(study, PART_OPTIONS) &&
                       (area.height >= map_style(scene->map)->rows_for_heading ||
                        study->shows_tree || study->shows_heap || scene->overlay != OVERLAY_F);
    struct rect heading = rect_cut_top(&area, has_heading ? 1 : 0);
    draw_map_panel(canvas, area, display, study->focus, scene);
    draw_heading(canvas, &heading, study_run_name(study, study->focus, canvas->language).text,
                 map_note(canvas, study, display->framing).text);
}

static void draw_words(struct canvas *canvas, struct rect area, struct display *display) {
    if (display->study->is_inspecting) {
        draw_inspect_panel(canvas, area, display);
    } else {
        draw_explanation_panel(canvas, area, display, display->study->focus);
    }
}

static struct rect cut_column(struct rect *area, int width) {
    struct rect column = rect_cut_right(area, width);
    rect_cut_right(area, GUTTER);
    return column;
}

/* Line by line on a small screen: the pseudocode takes the top of a wider right column. */
static void draw_small_by_line(struct canvas *canvas, struct rect area, struct display *display,
                               const struct scene *scene) {
    struct rect line = rect_cut_bottom(&area, display->study->is_inspecting ? 6 : 3);
    struct rect column = cut_column(&area, min_int(PSEUDOCODE_WIDTH, area.width * 3 / 5));
    draw_map(canvas, area, display, scene);
    draw_pseudocode_panel(canvas, rect_cut_top(&column, pseudocode_rows(display->study)),
                          display->study);
    draw_sets(canvas, column, display, scene);
    draw_words(canvas, line, display);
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

static void draw_usual(struct canvas *canvas, struct rect area, struct display *display,
                       const struct scene *scene, bool has_words) {
    bool is_roomy = area.width >= ROOMY_WIDTH && area.height >= ROOMY_HEIGHT;
    int table_width = is_roomy ? clamp_int(area.width * 3 / 10, 33, PSEUDOCODE_WIDTH)
                               : clamp_int(area.width - GRAPH_COLUMNS - GUTTER, 24, 33);
    if (has_words) {
        int rows = is_roomy
                       ? clamp_int(area.height / 3, pseudocode_rows(display->study), 13)
                       : rows_for_words(scene->map, area.width - table_width - GUTTER, area.height);
        struct rect words = rect_cut_bottom(&area, rows);
        if (is_roomy) {
            draw_pseudocode_panel(canvas, cut_column(&words, PSEUDOCODE_WIDTH), display->study);
        }
        draw_words(canvas, words, display);
    }
    if (study_shows(display->study, PART_TABLES)) {
        draw_sets(canvas, cut_column(&area, table_width), display, scene);
    }
    draw_map(canvas, area, display, scene);
}

/* A tree is wide, so it takes the whole top, and the sets go beside the words. */
static void draw_under_tree(struct canvas *canvas, struct rect area, struct display *display,
                            const struct scene *scene, bool has_words) {
    const struct study *study = display->study;
    bool has_table = study_shows(study, PART_OPEN_SET);
    int table_width = clamp_int(area.width * 2 / 5, 30, 48);
    if (has_words) {
        int rows = clamp_int(area.height - TREE_ROWS, FEWEST_WORD_ROWS + 1,
                             max_int(FEWEST_WORD_ROWS + 1, area.height / 3));
        struct rect words = rect_cut_bottom(
            &area, study->is_by_line ? max_int(rows, pseudocode_rows(study)) : min_int(rows, 14));
        if (study->is_by_line || area.width >= WIDTH_FOR_THREE_PANELS) {
            draw_pseudocode_panel(canvas, cut_column(&words, PSEUDOCODE_WIDTH), study);
        }
        if (has_table && words.width >= 2 * table_width) {
            draw_sets(canvas, cut_column(&words, table_width), display, scene);
        }
        draw_words(canvas, words, display);
    } else if (has_table) {
        draw_sets(canvas, cut_column(&area, table_width - 6), display, scene);
    }
    draw_map(canvas, area, display, scene);
}

void draw_step_view(struct canvas *canvas, struct rect area, struct display *display,
                    bool explains) {
    const struct study *study = display->study;
    struct scene scene = scene_of_run(study, study->focus);
    if (study->is_by_line && (area.width < ROOMY_WIDTH || area.height < ROOMY_HEIGHT)) {
        draw_small_by_line(canvas, area, display, &scene);
    } else {
        (study->shows_tree ? draw_under_tree : draw_usual)(
            canvas, area, display, &scene, explains || study->is_inspecting || study->is_by_line);
    }
    scene_close(&scene);
}
