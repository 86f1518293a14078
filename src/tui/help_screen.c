/* The keys of the screen underneath, and the map's own words. */
#include "base/minmax.h"
#include "draw/graph/signs.h"
#include "draw/passage.h"
#include "draw/widgets.h"
#include "teach/describe.h"
#include "tui/app.h"

enum {
    KEY_COLUMN = 18,
    PAGE_ROWS = 12,
    WIDTH_FOR_TWO_COLUMNS = 140
};

static struct sentence list_keys(const struct canvas *canvas, const struct screen *screen,
                                 const struct binding *binding) {
    struct sentence names = {""};
    for (size_t i = 0; i < KEYS_IN_BINDING && binding->keys[i] != 0; i++) {
        struct sentence name = key_name(canvas, binding->keys[i]);
        if (screen_binding(screen, binding->keys[i]) == binding &&
            unicode_width(names.text) + unicode_width(name.text) < KEY_COLUMN + 1 &&
            (binding->keys[i] < K_SHIFT_UP || binding->keys[i] > K_SHIFT_LEFT)) {
            sentence_add(&names, names.text[0] != '\0' ? " " : "");
            sentence_add(&names, name.text);
        }
    }
    return names;
}

static void add_keys(struct passage *passage, const struct canvas *canvas,
                     const struct screen *screen) {
    for (size_t list = 0; list < LISTS_IN_SCREEN && screen->bindings[list] != NULL; list++) {
        for (const struct binding *binding = screen->bindings[list]; binding->act != NULL;
             binding++) {
            struct sentence names = list_keys(canvas, screen, binding);
            if (names.text[0] != '\0' && binding->help != MSG_NONE) {
                passage_label(passage, 0, (struct styled){names.text, ROLE_KEY, {0}});
                passage_add(passage, KEY_COLUMN + 2, ROLE_TEXT,
                            canvas_message(canvas, binding->help));
            }
        }
    }
}

static void add_section(struct passage *passage, const char *title) {
    if (passage->rows > 0) {
        passage_skip(passage);
    }
    passage_add(passage, 0, ROLE_STRONG, title);
}

static void add_map_words(struct passage *passage, const struct app *app) {
    enum language language = app->language;
    const struct study *study = &app->study;
    const struct problem *problem = &study->problem;
    add_section(passage, message_text(language, MSG_HELP_READING));
    passage_add(passage, 0, ROLE_TEXT, message_text(language, MSG_HELP_TERMS));
    if (!astar_map_is_grid(problem->map)) {
        enum glyph_set glyphs = app->canvas.glyphs;
        passage_add(
            passage, 0, ROLE_TEXT,
            SAY(language, MSG_HELP_GRAPH, {"start", graph_sign(glyphs, SIGN_START)},
                {"goal", graph_sign(glyphs, SIGN_GOAL)}, {"loop", graph_sign(glyphs, SIGN_LOOP)},
                {"more", graph_sign(glyphs, SIGN_MORE)}, {"arrow", glyph_text(glyphs, GLYPH_RIGHT)})
                .text);
    }
    add_section(passage, problem_title(problem, language));
    if (problem_about(problem, language)[0] != '\0' && !study->is_asking) {
        passage_add(passage, 0, ROLE_TEXT, problem_about(problem, language));
    }
    const struct setup *setup = run_setup(study->race.runs[study->focus]);
    passage_add(passage, 0, ROLE_TEXT, describe_query(language, problem->map, setup).text);
    passage_add(passage, 0, ROLE_TEXT, describe_conventions(language, problem->map, setup).text);
    for (size_t i = 0; i < problem->notes.count; i++) {
        struct sentence note = diagnostic_text(&problem->notes.items[i], language);
        passage_add(passage, 0, ROLE_KEY, SAY(language, MSG_NOTE, {"note", note.text}).text);
    }
}

static void draw(struct app *app, struct rect area) {
    struct canvas *canvas = &app->canvas;
    const struct screen *under = app_under(app, &help_screen);
    struct rect bar = rect_cut_top(&area, 1);
    rect_cut_left(&area, 1);
    rect_cut_right(&area, 1);
    struct passage side = {.width = area.width >= WIDTH_FOR_TWO_COLUMNS ? area.width * 2 / 5 : 0};
    struct rect side_area = rect_cut_right(&area, side.width);
    struct passage passage = {.width = area.width - (side.width > 0 ? 3 : 0)};
    add_keys(&passage, canvas, under);
    if (under != &start_screen) {
        add_map_words(side.width > 0 ? &side : &passage, app);
    }
    int side_scroll = app->help_scroll;
    passage_draw(canvas, area, &passage, &app->help_scroll);
    passage_draw(canvas, side_area, &side, &side_scroll);
    app->help_scroll = max_int(app->help_scroll, side_scroll);

    canvas_fill(canvas, bar, ROLE_BAR, " ");
    rect_cut_left(&bar, 1);
    rect_cut_right(&bar, 1);
    draw_word(canvas, &bar, ROLE_BAR_STRONG, canvas_message(canvas, MSG_HELP_TITLE));
    struct sentence arrows = passage_scroll_arrows(canvas, max_int(passage.rows, side.rows),
                                                   area.height, app->help_scroll);
    if (arrows.text[0] != '\0') {
        canvas_text_right(canvas, bar.x, bar.y, bar.width, ROLE_BAR_KEY,
                          SAY(app->language, MSG_MORE, {"arrows", arrows.text}).text);
    }
    passage_free(&passage);
    passage_free(&side);
}

static void scroll_help(struct app *app, int key) {
    int pages = (key == K_PAGE_DOWN || key == ' ') - (key == K_PAGE_UP);
    app->help_scroll = max_int(0, app->help_scroll + key_dy(key) + pages * PAGE_ROWS);
}

static void point(struct app *app, struct input input, struct target target) {
    (void)target;
    if (input.kind == INPUT_WHEEL) {
        scroll_help(app, input.key);
    }
}

static const struct binding keys[] = {
    {{K_UP, K_DOWN, K_PAGE_UP, K_PAGE_DOWN, ' '}, scroll_help, MSG_NONE, MSG_HINT_SCROLL, 4},
    {{K_ESCAPE, '?', K_ENTER}, app_back, MSG_NONE, MSG_HINT_BACK, 1},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

const struct screen help_screen = {.draw = draw, .bindings = {keys, global_keys}, .point = point};
