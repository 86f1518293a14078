/*
 * The runs side by side. Each pane holds a whole snapshot: its map, the reason for the step, and
 * its sets. Rows beyond those go to the rest of the explanation.
 */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "teach/describe.h"

enum {
    REASON_ROWS = 2,
    SNAPSHOT_ROWS = 9, /* under the map, for the reason and the sets */
    FEWEST_MAP_ROWS = 10,
    INSPECT_ROWS = 7,
    NOTE_ROWS = 6,
    ROWS_TO_EXPLAIN = 13, /* under the reason, before the explanation has a share of its own */
    FEWEST_WORD_ROWS = 3,
    MOST_WORD_ROWS = 13
};

/* The rows of the comparison, which all panes share. */
struct bands {
    struct rect heading;
    struct rect map;
    struct rect snapshot;
    bool explains;
    bool tells_result; /* unless the scoreboard does */
};

static struct rect within(struct rect band, struct rect column) {
    return (struct rect){column.x, band.y, column.width, band.height};
}

/* The columns left of a pane that its map may use. */
static int margin_for(const struct study *study) {
    return map_style(study->problem.map)->has_rulers && !study->shows_tree ? GUTTER : 0;
}

/* A bare number on a node is its f, unless this says otherwise. */
static struct sentence pane_note(const struct canvas *canvas, const struct scene *scene) {
    static const enum message names[OVERLAY_COUNT] = {
        [OVERLAY_G] = MSG_SHOWS_G, [OVERLAY_H] = MSG_SHOWS_H, [OVERLAY_ORDER] = MSG_PANE_ORDER};
    if (names[scene->overlay] != MSG_NONE) {
        bool is_blank = scene->overlay == OVERLAY_H && !scene_has_h(scene);
        return SAY(canvas->language, is_blank ? MSG_NONE : names[scene->overlay], NO_FILLS);
    }
    struct sentence formula = describe_formula(canvas->language, &scene->setup->options);
    char *end = formula.text;
    for (const char *letter = formula.text; *letter != '\0'; letter++) {
        *end = *letter;
        end += *letter != ' ';
    }
    *end = '\0';
    return formula;
}

static struct sentence count_of(struct snapshot now, enum language language) {
    return SAY(language, MSG_PANE_EXPANDED,
               {"count", number_count(snapshot_counters(now).expanded).text});
}

/* The name, what the numbers are, and the count of expansions. False if that did not fit. */
static bool draw_pane_heading(const struct pane *pane, struct rect row) {
    struct canvas *canvas = pane->canvas;
    const struct scene *scene = &pane->scene;
    struct rect whole = row;
    struct sentence count = count_of(scene->now, canvas->language);
    struct sentence note = pane_note(canvas, scene);
    draw_spaced(canvas, &row, ROLE_STRONG,
                study_run_label(pane->study, pane->index, canvas->language, row.width).text, 1);
    /* Any number on the map would be taken for f, so a note that says otherwise comes first. */
    bool is_urgent = scene->overlay == OVERLAY_G || scene->overlay == OVERLAY_H ||
                     scene->overlay == OVERLAY_ORDER;
    int reserved = is_urgent && note.text[0] != '\0' ? unicode_width(note.text) + 1 : 0;
    /* A count that was cut short would be another number. */
    bool has_count = unicode_width(count.text) + reserved <= row.width;
    if (has_count) {
        draw_at_end(canvas, &row, ROLE_TEXT, count.text, 1);
    }
    if (note.text[0] != '\0' && unicode_width(note.text) <= row.width) {
        draw_spaced(canvas, &row, ROLE_DIM, note.text, 1);
    }
    canvas_fill(canvas, row, ROLE_RULE, canvas_glyph(canvas, GLYPH_RULE));
    canvas_set_target(canvas, whole, TARGET_RUN, pane->index);
    return has_count;
}

/* The reason names the runner-up, so it waits while a question is open. */
static int reason_rows(const struct study *study) {
    return !study->is_asking && study_shows(study, PART_EXPLANATION) ? REASON_ROWS : 0;
}

/* Takes the explanation's rows off the foot of the sets. */
static void draw_words(const struct pane *pane, struct rect *area) {
    int usual = area->height >= ROWS_TO_EXPLAIN ? min_int(area->height * 2 / 5, MOST_WORD_ROWS) : 0;
    struct share shares[] = {{area->height - usual, sets_rows_needed(pane, area->width)},
                             {usual, 0}};
    if (usual == 0 && shares[0].needed + FEWEST_WORD_ROWS > area->height) {
        return;
    }
    struct passage words = write_consequences(pane, area->width);
    shares[1].needed = words.rows > 0 ? words.rows + 1 : 0;
    if (shares[0].needed + shares[1].needed > area->height) {
        shares[0].needed = sets_rows_at_least(pane, *area);
    }
    share_rows(shares, COUNT_OF(shares));
    struct rect rows = rect_cut_bottom(area, shares[1].rows);
    if (words.rows > 0) {
        draw_text_panel(pane->display, rows, canvas_message(pane->canvas, MSG_WHAT_HAPPENED),
                        &words);
    }
}

/* What a step did that its sets do not show, or nothing. */
static struct sentence further_work(struct snapshot now, enum language language) {
    if (now.at > 0 && run_event_at(now.run, now.at).kind == ASTAR_DEEPEN) {
        astar_cost bound = run_event_at(now.run, now.at).bound;
        int decimals = number_decimals_for_pair(bound, snapshot_bound(now));
        return SAY(language, MSG_BRIEF_RESTART, {"bound", number_cost(bound, decimals).text});
    }
    return step_work_text(now, language);
}

static void draw_pane(struct canvas *canvas, const struct bands *bands, struct rect column,
                      struct display *display, size_t index) {
    const struct study *study = display->study;
    struct pane pane = pane_open(canvas, display, index);
    struct snapshot now = pane.scene.now;
    bool has_count = draw_pane_heading(&pane, within(bands->heading, column));
    int margin = margin_for(study);
    struct rect map = {column.x - margin, bands->map.y, column.width + margin, bands->map.height};
    draw_map_panel(&pane, map);

    struct rect rest = within(bands->snapshot, column);
    /* A pane with few rows keeps these two, by which runs are compared. */
    int result_rows = bands->tells_result && snapshot_status(now) != RUN_SEARCHING;
    int count_rows = bands->tells_result && !has_count;
    int rows = clamp_int(rest.height - result_rows - count_rows, 0, reason_rows(study));
    draw_reason(&pane, rect_cut_top(&rest, rows));
    if (result_rows > 0) {
        draw_result(canvas, rect_cut_top(&rest, 1), study, index);
    }
    if (count_rows > 0) {
        draw_top_row(canvas, &rest, ROLE_TEXT, count_of(now, canvas->language).text);
    }
    struct sentence work = further_work(now, canvas->language);
    if (work.text[0] != '\0' && bands->tells_result &&
        rest.height > sets_fewest_rows(study, now.run)) {
        draw_top_row(canvas, &rest, ROLE_TEXT, work.text);
    }
    if (bands->explains) {
        draw_words(&pane, &rest);
    }
    draw_sets(&pane, rest);
    display->panes[index] = column;
    scene_close(&pane.scene);
}

static struct bands cut_bands(struct rect area, const struct study *study, int pane_width,
                              bool explains) {
    const astar_map *map = study->problem.map;
    struct bands bands = {
        .heading = rect_cut_top(&area, 1), .explains = explains, .tells_result = true};
    int below = study_shows(study, PART_TABLES) ? max_int(SNAPSHOT_ROWS, area.height * 9 / 20)
                                                : REASON_ROWS + 1;
    /* On a very short screen the map matters more than the sets. */
    int most = max_int(area.height - below, min_int(area.height - REASON_ROWS, FEWEST_MAP_ROWS));
    bands.map = rect_cut_top(&area, study->zoom > 0 || study->shows_tree || study->shows_heap
                                        ? most
                                        : map_style(map)->rows(map, pane_width, most));
    bands.snapshot = area;
    return bands;
}

void draw_lone_pane(struct canvas *canvas, struct rect area, struct display *display,
                    size_t index) {
    struct bands bands = cut_bands(area, display->study, area.width, false);
    rect_cut_left(&area, margin_for(display->study));
    draw_pane(canvas, &bands, area, display, index);
}

/* It must leave each pane its reason and the head of each set, unless the page has words of its
 * own.
 */
static int scoreboard_rows(const struct study *study, const struct bands *bands) {
    int rows = (int)study->race.count + 1;
    int spare = bands->snapshot.height - rows;
    if (study_step(study) != study_last_step(study) || !study_shows(study, PART_TABLES) ||
        spare < 0) {
        return 0;
    }
    for (size_t i = 0; i < study->race.count; i++) {
        if (spare < reason_rows(study) + sets_fewest_rows(study, study->race.runs[i])) {
            return bands->explains ? 0 : bands->snapshot.height;
        }
    }
    return rows;
}

void draw_compare_view(struct canvas *canvas, struct rect area, struct display *display,
                       bool explains) {
    const struct study *study = display->study;
    int count = (int)study->race.count;
    int margin = margin_for(study);
    int width = (area.width - margin - GUTTER * (count - 1)) / count;
    /* A replay's note is about both runs, and matters more than their tables. */
    if (study_is_replay(study) && !study->is_inspecting) {
        struct pane first = pane_open(canvas, display, 0);
        draw_explanation_panel(&first, rect_cut_bottom(&area, NOTE_ROWS));
        scene_close(&first.scene);
        explains = false;
    }
    struct bands bands = cut_bands(area, study, margin + width, explains && !study->is_inspecting);
    if (study->is_inspecting) {
        draw_inspect_panel(canvas, rect_cut_bottom(&bands.snapshot, INSPECT_ROWS), display);
    } else if (scoreboard_rows(study, &bands) > 0) {
        struct rect board = rect_cut_bottom(&bands.snapshot, scoreboard_rows(study, &bands));
        rect_cut_left(&board, margin);
        draw_scoreboard(canvas, board, study);
        bands.tells_result = false;
    }
    for (int i = 0; i < count; i++) {
        struct rect column = {area.x + margin + i * (width + GUTTER), area.y, width, area.height};
        draw_pane(canvas, &bands, column, display, (size_t)i);
    }
}
