/* The keys of the screen underneath, and the map's own words. */
#include "base/minmax.h"
#include "teach/describe.h"
#include "tui/app.h"

enum {
    WIDTH_FOR_TWO_COLUMNS = 140
};

static void add_section(struct passage *passage, const char *title) {
    passage->rows += passage->rows > 0;
    passage_add(passage, 0, ROLE_STRONG, title);
}

static void add_map_words(struct passage *passage, const struct app *app) {
    enum language language = app->language;
    const struct study *study = &app->study;
    const struct problem *problem = &study->problem;
    add_section(passage, message_text(language, MSG_HELP_READING));
    PASSAGE_SAY(passage, ROLE_TEXT, MSG_HELP_TERMS, NO_FILLS);
    enum glyph_set glyphs = app->canvas.glyphs;
    PASSAGE_SAY(passage, ROLE_TEXT, map_style(problem->map)->guide,
                {"start", glyph_text(glyphs, GLYPH_START)},
                {"goal", glyph_text(glyphs, GLYPH_GOAL)}, {"loop", glyph_text(glyphs, GLYPH_LOOP)},
                {"more", glyph_text(glyphs, GLYPH_MORE)},
                {"arrow", glyph_text(glyphs, GLYPH_RIGHT)});
    add_section(passage, problem_title(problem, language));
    if (app_about(app)[0] != '\0' && !study->is_asking) {
        passage_add(passage, 0, ROLE_TEXT, app_about(app));
    }
    const struct setup *setup = run_setup(study->race.runs[study->focus]);
    passage_add(passage, 0, ROLE_TEXT, describe_query(language, problem->map, setup).text);
    passage_add(passage, 0, ROLE_TEXT, describe_conventions(language, problem->map, setup).text);
    for (size_t i = 0; i < problem->notes.count; i++) {
        struct sentence note = diagnostic_text(&problem->notes.items[i], language);
        PASSAGE_SAY(passage, ROLE_KEY, MSG_NOTE, {"note", note.text});
    }
}

static void draw(struct app *app, struct rect area) {
    struct canvas *canvas = &app->canvas;
    int *scroll = app_state(app, &help_screen);
    const struct screen *under = app_under(app, &help_screen);
    struct rect bar = draw_bar(canvas, rect_cut_top(&area, 1));
    rect_cut_left(&area, 1);
    rect_cut_right(&area, 1);
    struct passage side = {canvas,
                           .width = area.width >= WIDTH_FOR_TWO_COLUMNS ? area.width * 2 / 5 : 0};
    struct rect side_area = rect_cut_right(&area, side.width);
    struct passage passage = {canvas, .width = area.width - (side.width > 0 ? 3 : 0)};
    write_key_help(under->keys, &passage);
    if (under != &start_screen) {
        add_map_words(side.width > 0 ? &side : &passage, app);
    }
    *scroll =
        max_int(passage_draw(&passage, area, *scroll), passage_draw(&side, side_area, *scroll));

    rect_cut_right(&bar, 1);
    draw_word(canvas, &bar, ROLE_BAR_STRONG, canvas_message(canvas, MSG_HELP_TITLE));
    struct sentence arrows =
        passage_scroll_arrows(canvas, max_int(passage.rows, side.rows), area.height, *scroll);
    if (arrows.text[0] != '\0') {
        canvas_text_right(canvas, bar.x, bar.y, bar.width, ROLE_BAR_KEY,
                          SAY(app->language, MSG_MORE, {"arrows", arrows.text}).text);
    }
}

static void handle(struct app *app, struct request request) {
    int *scroll = app_state(app, &help_screen);
    *scroll = max_int(0, *scroll + request.value);
}

static void point(struct app *app, struct input input, struct target target) {
    (void)target;
    handle(app, (struct request){REQUEST_SCROLL_TEXT, input.kind == INPUT_WHEEL ? input.turn : 0});
}

static void leave(struct app *app) {
    handle(app, (struct request){REQUEST_SCROLL_TEXT, -FURTHEST});
}

const struct screen help_screen = {
    .keys = KEYS_HELP | KEYS_GLOBAL,
    .draw = draw,
    .handle = handle,
    .point = point,
    .leave = leave,
    .state_size = sizeof(int),
};
