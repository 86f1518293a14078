/* What happened, and the pseudocode. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "runs/recording.h"
#include "teach/describe.h"
#include "teach/explain.h"

enum {
    NEIGHBORS_TOLD = 200,
    LINE_ROWS = 2,
    SHORT_PANEL = 6,
    SCROLL_NOTE = 16,
    NAME_COLUMN = 2,
    WIDEST_NAME = 16,
    NARROWEST_REASON = 28
};

struct columns {
    int outcome;
    int reason;
};

void draw_text_panel(struct display *display, struct rect area, const char *title,
                     struct passage *passage) {
    struct canvas *canvas = passage->canvas;
    struct rect heading = rect_cut_top(&area, 1);
    int scroll = passage_draw(passage, area, display->study->scroll[PANEL_TEXT]);
    struct sentence arrows = passage_scroll_arrows(canvas, passage->rows, area.height, scroll);
    struct sentence note = SAY(canvas->language, MSG_TEXT_SCROLLS, {"arrows", arrows.text});
    bool has_note = arrows.text[0] != '\0' &&
                    unicode_width(title) + unicode_width(note.text) + 2 <= heading.width;
    draw_heading(canvas, &heading, title, has_note ? note.text : arrows.text);
    display->scroll[PANEL_TEXT] = max_int(display->scroll[PANEL_TEXT], scroll);
    display->panels[PANEL_TEXT] = area;
}

static struct columns fit_columns(const struct explanation *explanation, const astar_map *map,
                                  enum language language) {
    int name = 0;
    int outcome = 0;
    for (size_t i = 0; i < explanation->count; i++) {
        const struct remark *remark = &explanation->items[i];
        if (remark->kind == REMARK_NEIGHBOR) {
            name = max_int(name, unicode_width(remark_label(remark, map, language).text));
            outcome = max_int(outcome, unicode_width(describe_outcome(language, remark->outcome)));
        }
    }
    return (struct columns){NAME_COLUMN + name + 2, NAME_COLUMN + name + 2 + outcome + 2};
}

static void add_neighbor(struct passage *passage, const struct remark *remark, const astar_map *map,
                         enum language language, struct columns columns) {
    bool is_change = remark->outcome != ASTAR_KEPT;
    enum role role = is_change ? ROLE_TEXT : ROLE_DIM;
    struct target target = {TARGET_NODE, remark->node};
    if (columns.outcome > WIDEST_NAME + 4 || passage->width - columns.reason < NARROWEST_REASON) {
        passage_label(passage, 0, (struct styled){"-", ROLE_DIM, target});
        passage_add(passage, NAME_COLUMN, role, remark_text(remark, map, language).text);
        return;
    }
    enum role outcome_role = remark->outcome == ASTAR_IGNORED ? ROLE_BAD : ROLE_NEW;
    passage_label(passage, NAME_COLUMN,
                  (struct styled){remark_label(remark, map, language).text, ROLE_STRONG, target});
    passage_label(passage, columns.outcome,
                  (struct styled){describe_outcome(language, remark->outcome),
                                  is_change ? outcome_role : ROLE_DIM, target});
    passage_add(passage, columns.reason, role, remark->words.text);
}

static void add_kept(struct passage *passage, struct sentence *names) {
    if (names->text[0] != '\0') {
        passage_add(passage, NAME_COLUMN, ROLE_DIM,
                    SAY(passage->canvas->language, MSG_KEPT_TOGETHER, {"nodes", names->text}).text);
        names->text[0] = '\0';
    }
}

/* Where room is short, the neighbors that were kept share one line, and asides come last. */
static struct passage lay_out(const struct pane *pane, const struct explanation *explanation,
                              int width, bool is_short) {
    static const enum role roles[] = {[REMARK_HEADLINE] = ROLE_STRONG,
                                      [REMARK_DETAIL] = ROLE_TEXT,
                                      [REMARK_ASIDE] = ROLE_TEXT,
                                      [REMARK_GOOD] = ROLE_GOOD,
                                      [REMARK_BAD] = ROLE_BAD};
    const astar_map *map = pane->scene.map;
    enum language language = pane->canvas->language;
    struct columns columns = fit_columns(explanation, map, language);
    struct passage passage = {pane->canvas, .width = width};
    struct sentence kept = {""};
    for (size_t i = 0; i < explanation->count; i++) {
        const struct remark *remark = &explanation->items[i];
        if (is_short && remark->kind == REMARK_ASIDE) {
            continue;
        }
        if (remark->kind != REMARK_NEIGHBOR) {
            add_kept(&passage, &kept);
            passage_add(&passage, 0, roles[remark->kind], remark_text(remark, map, language).text);
        } else if (is_short && remark->outcome == ASTAR_KEPT) {
            sentence_add(&kept,
                         kept.text[0] != '\0' ? message_text(language, MSG_LIST_SEPARATOR) : "");
            sentence_add(&kept, remark_label(remark, map, language).text);
        } else {
            add_neighbor(&passage, remark, map, language, columns);
        }
    }
    add_kept(&passage, &kept);
    for (size_t i = 0; is_short && i < explanation->count; i++) {
        if (explanation->items[i].kind == REMARK_ASIDE) {
            passage_add(&passage, 0, ROLE_TEXT,
                        remark_text(&explanation->items[i], map, language).text);
        }
    }
    return passage;
}

static void draw_this_line(const struct pane *pane, struct rect *area) {
    struct canvas *canvas = pane->canvas;
    struct passage line = {canvas, .width = area->width};
    if (pane->study->secret == ASTAR_NO_NODE) {
        const struct run *run = pane->study->race.runs[pane->study->focus];
        passage_add(&line, 0, ROLE_KEY, beat_text(run, pane->study->beat, canvas->language).text);
    } else {
        PASSAGE_SAY(&line, ROLE_DIM, MSG_LINE_HIDDEN, NO_FILLS);
    }
    struct rect rows = rect_cut_top(area, 1 + max_int(line.rows, LINE_ROWS));
    draw_text_panel(pane->display, rows, canvas_message(canvas, MSG_THIS_LINE), &line);
}

static struct explanation explain(const struct pane *pane) {
    struct explanation explanation = {0};
    explain_step(pane->canvas->language, pane->scene.now,
                 race_optimum(&pane->study->race, pane->index), NEIGHBORS_TOLD, &explanation);
    return explanation;
}

/* In a short panel, the headline becomes the title. */
static struct passage write_step(const struct pane *pane, struct rect area,
                                 struct sentence *title) {
    const struct study *study = pane->study;
    /* Until its node is taken, a new step has nothing to tell. */
    bool is_new = study->is_by_line && study->beat.line == CODE_WHILE && study->beat.event > 0;
    struct explanation explanation = is_new ? (struct explanation){0} : explain(pane);
    struct explanation rest = explanation;
    if (area.height <= SHORT_PANEL && rest.count > 0 && rest.items[0].kind == REMARK_HEADLINE) {
        struct sentence headline = remark_text(rest.items, pane->scene.map, pane->canvas->language);
        if (unicode_width(headline.text) + SCROLL_NOTE <= area.width) {
            *title = headline;
            rest.items++;
            rest.count--;
        }
    }
    struct passage passage = lay_out(pane, &rest, area.width, false);
    if (passage.rows > area.height - 1 && !study->is_by_line) {
        passage_free(&passage);
        passage = lay_out(pane, &rest, area.width, true);
    }
    ARRAY_FREE(&explanation);
    return passage;
}

void draw_explanation_panel(const struct pane *pane, struct rect area) {
    const struct study *study = pane->study;
    enum language language = pane->canvas->language;
    if (study->is_by_line) {
        draw_this_line(pane, &area);
    }
    /* It names the runner-up, and works out each neighbor's values. */
    if (study->is_asking) {
        return;
    }
    const char *note = run_note(pane->scene.now.run, snapshot_step(pane->scene.now));
    struct sentence title =
        SAY(language, study->is_walking ? MSG_WALK_TITLE : MSG_WHAT_HAPPENED, NO_FILLS);
    struct passage passage = {pane->canvas, .width = area.width};
    if (study->is_walking) {
        passage_add(&passage, 0, ROLE_STRONG, study_walk_words(study, language).text);
        PASSAGE_SAY(&passage, ROLE_DIM, MSG_WALK_KEYS, NO_FILLS);
    } else if (note != NULL) {
        passage_add(&passage, 0, ROLE_TEXT, note);
    } else {
        passage = write_step(pane, area, &title);
    }
    draw_text_panel(pane->display, area, title.text, &passage);
}

struct passage write_consequences(const struct pane *pane, int width) {
    struct explanation explanation = explain(pane);
    size_t kept = 0;
    for (size_t i = 0; i < explanation.count; i++) {
        enum remark_kind kind = explanation.items[i].kind;
        if (kind != REMARK_HEADLINE && kind != REMARK_ASIDE) {
            explanation.items[kept++] = explanation.items[i];
        }
    }
    explanation.count = kept;
    struct passage passage = lay_out(pane, &explanation, width, false);
    ARRAY_FREE(&explanation);
    return passage;
}

void draw_pseudocode_panel(const struct pane *pane, struct rect area) {
    struct canvas *canvas = pane->canvas;
    const struct study *study = pane->study;
    struct beat beat = study->beat;
    if (!study->is_by_line) {
        beat = beat_at(pane->scene.now);
        beat.line = beat.line > CODE_FOR && beat.line < CODE_EARLY_TEST ? CODE_FOR : beat.line;
    }
    draw_heading(canvas, &area, canvas_message(canvas, MSG_PSEUDOCODE),
                 canvas_message(canvas, study->is_by_line ? MSG_BY_STEP_HINT : MSG_BY_LINE_HINT));
    for (enum code_line line = 0; line < CODE_LINE_COUNT; line++) {
        struct sentence text = code_line_text(pane->scene.now.run, line, canvas->language);
        if (text.text[0] == '\0') {
            continue;
        }
        bool is_here = beat.event > 0 && line == beat.line;
        struct rect row = rect_cut_top(&area, 1);
        enum role role = is_here ? ROLE_SELECTED : ROLE_DIM;
        canvas_fill(canvas, row, role, " ");
        draw_word(canvas, &row, role, is_here ? canvas_glyph(canvas, GLYPH_RIGHT) : " ");
        draw_word(canvas, &row, role, text.text);
    }
}
