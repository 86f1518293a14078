/* The row under a view: the legend, and the timeline in what that leaves. */
#include "base/minmax.h"
#include "draw/view/views.h"

enum {
    SHORT_TRACK = 8 /* the legend is squeezed before the track gets shorter */
};

/* A word of the legend is written on its own color, or half on each of two. */
static const struct key {
    enum role role;
    enum role second_role;
    const char *mark;
    enum message meaning;
} keys[] = {
    {ROLE_FLAGGED, ROLE_FLAGGED, "!", MSG_LEGEND_OFFENDER},
    {ROLE_OPEN, ROLE_OPEN, "o", MSG_LEGEND_OPEN},
    {ROLE_CLOSED, ROLE_CLOSED, "x", MSG_LEGEND_CLOSED},
    {ROLE_OPEN_BACKWARD, ROLE_CLOSED_BACKWARD, "OX", MSG_SIDE_BACKWARD},
    {ROLE_MET, ROLE_MET, "&", MSG_LEGEND_MET},
    {ROLE_SCANNED, ROLE_SCANNED, ":", MSG_LEGEND_SCANNED},
    {ROLE_FORCING_WALL, ROLE_FORCING_WALL, "%", MSG_LEGEND_FORCING},
    {ROLE_CURRENT, ROLE_CURRENT, "@", MSG_LEGEND_CURRENT},
    {ROLE_PATH, ROLE_PATH, "*", MSG_LEGEND_PATH},
    {ROLE_PATH_MARK, ROLE_PATH_MARK, "*", MSG_LEGEND_PATH},
    {ROLE_EDGE_PATH, ROLE_EDGE_PATH, "*", MSG_LEGEND_PATH},
    {ROLE_REPLACED, ROLE_REPLACED, "-", MSG_LEGEND_REPLACED},
    {ROLE_STALE, ROLE_STALE, "=", MSG_LEGEND_STALE},
    {ROLE_CUT_OFF, ROLE_CUT_OFF, "/", MSG_LEGEND_CUT_OFF},
    {ROLE_TILE_HOME, ROLE_TILE_HOME, "", MSG_LEGEND_TILE_HOME},
    {ROLE_TILE, ROLE_TILE, "", MSG_LEGEND_TILE_AWAY},
    {ROLE_TILE_MOVED, ROLE_TILE_MOVED, "", MSG_LEGEND_TILE_MOVED},
    {ROLE_START, ROLE_START, "", MSG_LEGEND_START},
    {ROLE_GOAL, ROLE_GOAL, "", MSG_LEGEND_GOAL},
    {ROLE_CURSOR, ROLE_CURSOR, "", MSG_LEGEND_CURSOR},
    {ROLE_WALL, ROLE_SOME_WALL, "#", MSG_LEGEND_WALL},
    {ROLE_ROUGH, ROLE_VERY_ROUGH, "+,", MSG_LEGEND_TERRAIN},
    {ROLE_WATER, ROLE_WATER, "~", MSG_LEGEND_WATER},
    {ROLE_EDGE_TREE, ROLE_EDGE_TREE, "", MSG_LEGEND_TREE},
    {ROLE_FLOOR, ROLE_OTHER_FLOOR, ".", MSG_LEGEND_UNSEEN},
    {ROLE_UNSEEN_NODE, ROLE_UNSEEN_NODE, "", MSG_LEGEND_UNSEEN},
};

struct legend {
    struct chip {
        char text[64];
        enum role left;
        enum role right;
    } chips[COUNT_OF(keys)];
    int count;
    int width; /* with a space after each word */
};

/* A tree search closes nothing, and gives the same color to what it has expanded. */
static enum message closed_meaning(const struct study *study) {
    static const enum message meanings[] = {MSG_NONE, MSG_LEGEND_CLOSED, MSG_LEGEND_EXPANDED,
                                            MSG_LEGEND_CLOSED_OR_EXPANDED};
    unsigned kinds = 0;
    for (size_t i = 0; i < study->race.count; i++) {
        bool is_tree = astar_is_tree_search(&run_setup(study->race.runs[i])->options);
        kinds |= study_shows_run(study, i) ? 1U << is_tree : 0;
    }
    return meanings[kinds];
}

static const char *meaning_of(const struct canvas *canvas, const struct key *key,
                              const struct study *study) {
    enum message meaning = key->meaning;
    if (key->role == ROLE_FLAGGED && study->flagging == FLAG_MARKED) {
        return study->mark_label.text;
    }
    if (key->role == ROLE_FLAGGED && study->flagging == FLAG_LONE) {
        meaning = MSG_LEGEND_LONE;
    } else if (key->role == ROLE_CURSOR && study->is_walking) {
        meaning = MSG_LEGEND_WALKER;
    } else if (key->role == ROLE_CURSOR && study->cursor == ASTAR_NO_NODE) {
        meaning = MSG_LEGEND_NEIGHBOR;
    } else if (key->role == ROLE_CLOSED) {
        meaning = closed_meaning(study);
    }
    return canvas_message(canvas, meaning);
}

/* What shows a key on the picture, where its color alone does not. */
static const char *sample_of(const struct canvas *canvas, const struct key *key) {
    static const enum glyph shapes[ROLE_COUNT] = {[ROLE_PATH_MARK] = GLYPH_PATH,
                                                  [ROLE_EDGE_PATH] = GLYPH_HEAVY_LINE,
                                                  [ROLE_EDGE_TREE] = GLYPH_LINE};
    if (!canvas->hides_marks && key->mark[0] != '\0') {
        return key->mark;
    }
    return shapes[key->role] != 0 ? canvas_glyph(canvas, shapes[key->role]) : "";
}

static void list_keys(const struct canvas *canvas, int rows, const struct study *study,
                      struct legend *legend) {
    bool is_used[ROLE_COUNT] = {[ROLE_FLAGGED] = study->flagging != FLAG_NOTHING};
    for (const struct cell *cell = canvas->cells; cell < canvas->cells + rows * canvas->width;
         cell++) {
        is_used[cell->role] = true;
        is_used[cell->lower] |= cell->is_split;
    }
    const enum role *standing =
        study->shows_tree ? set_roles : map_style(study->problem.map)->standing_roles;
    /* A lesson's page that leaves out a set names only the colors that it shows. */
    bool names_all =
        study_shows(study, PART_CLOSED_SET) && study_overlay(study) != OVERLAY_CONTOURS;
    for (; *standing != ROLE_TEXT && names_all; standing++) {
        is_used[*standing] = true;
    }
    /* Where a grid has two kinds of mark for the path, one entry tells of both. */
    is_used[ROLE_EDGE_PATH] &= !is_used[ROLE_PATH_MARK];
    for (const struct key *key = keys; key < keys + COUNT_OF(keys); key++) {
        if (is_used[key->role] || is_used[key->second_role]) {
            struct chip *chip = &legend->chips[legend->count++];
            struct sentence whole = {""};
            sentence_add(&whole, sample_of(canvas, key));
            sentence_add(&whole, whole.text[0] != '\0' ? " " : "");
            sentence_add(&whole, meaning_of(canvas, key, study));
            unicode_copy(chip->text, sizeof chip->text, whole.text);
            chip->left = is_used[key->role] ? key->role : key->second_role;
            /* A wall's own color hides its text, unless there are many colors. */
            chip->left =
                chip->left == ROLE_WALL && !canvas->has_rich_color ? ROLE_TEXT : chip->left;
            chip->right = is_used[key->second_role] ? key->second_role : chip->left;
            legend->width += unicode_width(chip->text) + 1;
        }
    }
}

/* Words are padded, and then set apart, as far as `wanted` columns allow. */
static void draw_keys(struct canvas *canvas, struct rect *row, const struct legend *legend,
                      int wanted) {
    int spare = (wanted - legend->width) / max_int(1, legend->count);
    for (int i = 0; i < legend->count; i++) {
        struct chip word = legend->chips[i];
        int width = unicode_width(word.text);
        if (width > row->width) {
            return;
        }
        struct rect chip = rect_cut_left(row, width + (spare >= 1 ? 2 : 0));
        canvas_fill(canvas, chip, word.left, " ");
        canvas_text(canvas, chip.x + (chip.width - width) / 2, chip.y, width, word.left, word.text);
        canvas_set_role(canvas, rect_cut_right(&chip, chip.width / 2), word.right);
        rect_cut_left(row, spare != 1);
    }
}

static void draw_bands(struct canvas *canvas, struct rect *row) {
    draw_spaced(canvas, row, ROLE_DIM, canvas_message(canvas, MSG_LEGEND_LOW_F), 1);
    for (unsigned band = 0; band < BAND_COUNT; band++) {
        char text[] = {(char)(canvas->hides_marks ? ' ' : '1' + band), '\0'};
        draw_word(canvas, row, ROLE_BAND + band, text);
    }
    rect_cut_left(row, 1);
    draw_spaced(canvas, row, ROLE_DIM, canvas_message(canvas, MSG_LEGEND_HIGH_F), 2);
}

/* Says that some of the map is out of view. */
static struct sentence extent(enum language language, const struct display *display) {
    const struct study *study = display->study;
    bool is_panned = study->panned_to != ASTAR_NO_NODE && study->cursor == ASTAR_NO_NODE;
    enum message note = is_panned ? MSG_PANNED : map_style(study->problem.map)->part;
    note = display->map_area.width > 0 ? note : MSG_NONE;
    return SAY(language, display->framing.is_partial ? note : MSG_NONE,
               {"shown", number_count(display->framing.nodes_shown).text},
               {"count", number_count(astar_map_node_count(study->problem.map)).text});
}

static void draw_track(struct canvas *canvas, struct rect row, size_t done, size_t length) {
    for (int x = 0; x < row.width; x++) {
        bool is_done = ((size_t)x + 1) * length <= done * (size_t)row.width;
        struct rect spot = {row.x + x, row.y, 1, 1};
        size_t under =
            ((size_t)x * length + (size_t)row.width / 2) / max_size(1, (size_t)row.width - 1);
        canvas_fill(canvas, spot, is_done ? ROLE_KEY : ROLE_RULE,
                    canvas_glyph(canvas, is_done ? GLYPH_TRACK_DONE : GLYPH_RULE));
        canvas_set_target(canvas, spot, TARGET_STEP, min_size(under, length));
    }
}

void draw_footer(struct canvas *canvas, struct rect row, const struct display *display,
                 const char *state) {
    const struct study *study = display->study;
    size_t step = study_step(study);
    /* Knowing that the next step is the last would tell which node it takes. */
    bool is_veiled =
        study->is_asking && (study->asked_at < study_last_step(study) || study->asked_at == 0);
    size_t last = is_veiled ? SIZE_MAX : study_last_step(study);
    struct sentence text = SAY(canvas->language, MSG_TIMELINE, {"step", number_count(step).text},
                               {"last", last == SIZE_MAX ? "?" : number_count(last).text});
    size_t length = last != SIZE_MAX
                        ? last
                        : max_size(is_veiled ? study->asked_at : race_reach(&study->race), 1);
    int padding = unicode_width(number_count(length).text) - unicode_width(number_count(step).text);
    draw_at_end(canvas, &row, ROLE_TEXT, text.text, max_int(padding, 0) + 1);
    struct sentence note = extent(canvas->language, display);
    state = state[0] != '\0' ? state : note.text;
    draw_at_end(canvas, &row, ROLE_KEY, state, state[0] != '\0');

    if (study_overlay(study) == OVERLAY_CONTOURS) {
        draw_bands(canvas, &row);
    }
    struct legend legend = {.count = 0};
    if (study_shows(study, PART_LEGEND)) {
        list_keys(canvas, row.y, study, &legend);
    }
    draw_keys(canvas, &row, &legend, row.width - SHORT_TRACK - 1);
    /* Where there is room, the track holds still as the legend grows and shrinks. */
    row = rect_cut_right(&row, min_int(row.width - 1, max_int(SHORT_TRACK, canvas->width - 100) +
                                                          canvas->width / 10));
    draw_track(canvas, row, is_veiled ? 0 : step, length);
}
