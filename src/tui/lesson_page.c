/* Drawing a lesson's page. */
#include "base/memory.h"
#include "base/minmax.h"
#include "draw/view/views.h"
#include "draw/widgets.h"
#include "tui/lesson_screen.h"

enum {
    USUAL_ROWS = 7,
    SPARE_ROWS = 3, /* taken from the map, rather than scroll */
    WIDEST_TEXT = 110,
    LIST_INDENT = 3,
    HEIGHT_TO_EXPLAIN = 26
};

static void add_block(struct passage *passage, const struct text_block *block) {
    static const enum role roles[] = {[TEXT_PLAIN] = ROLE_TEXT,
                                      [TEXT_STRONG] = ROLE_STRONG,
                                      [TEXT_EMPHASIS] = ROLE_NEW,
                                      [TEXT_CODE] = ROLE_KEY};
    struct styled *runs = memory_new(block->runs.count, sizeof *runs);
    for (size_t i = 0; i < block->runs.count; i++) {
        enum role role = block->kind == BLOCK_CODE ? ROLE_NEW : roles[block->runs.items[i].style];
        runs[i] = (struct styled){block->runs.items[i].text, role, {0}};
    }
    int indent = min_int(block->depth * LIST_INDENT, passage->width / 2);
    if (block->marker[0] != '\0') {
        int width = unicode_width(block->marker) + 1;
        indent = max_int(indent, width);
        passage_label(passage, indent - width, (struct styled){block->marker, ROLE_DIM, {0}});
    }
    indent += block->kind == BLOCK_QUOTE || block->kind == BLOCK_CODE ? 2 : 0;
    passage_add_styled(passage, indent, runs, block->runs.count);
    free(runs);
}

static void add_prose(struct passage *passage, const struct prose *prose, bool is_airy) {
    for (size_t i = 0; i < prose->count; i++) {
        bool continues_list =
            i > 0 && prose->items[i].kind == BLOCK_ITEM && prose->items[i - 1].kind == BLOCK_ITEM;
        if (is_airy && passage->rows > 0 && !continues_list) {
            passage_skip(passage);
        }
        add_block(passage, &prose->items[i]);
    }
}

/* `question_row` is where the question, or the judgment of its answer, begins. */
static struct passage lay_out(const struct app *app, int width, bool is_airy, int *question_row) {
    const struct page *page = player_page(app);
    const struct quiz *quiz = &app->quiz;
    struct passage passage = {.width = min_int(width, WIDEST_TEXT)};
    add_prose(&passage, &page->text, is_airy);
    if (quiz->question.kind != QUESTION_NONE && is_airy && passage.rows > 0) {
        passage_skip(&passage);
    }
    *question_row = passage.rows;
    if (quiz->is_open && !player_is_on_page(app)) {
        passage_add(&passage, 0, ROLE_KEY, message_text(app->language, MSG_LESSON_OFF_PAGE));
    } else if (quiz->question.kind != QUESTION_NONE) {
        quiz_write(quiz, &app->canvas, app->study.problem.map, &passage);
    }
    if (!quiz->is_open) {
        add_prose(&passage, &page->afterword, is_airy);
    }
    return passage;
}

static void draw_text(struct app *app, struct rect panel, const struct passage *passage,
                      int question_row) {
    struct canvas *canvas = &app->canvas;
    struct player *player = &app->player;
    struct rect heading = rect_cut_top(&panel, 1);
    if (player->wants_feedback_in_view) {
        player->scroll = question_row;
        player->wants_feedback_in_view = false;
    }
    passage_draw(canvas, panel, passage, &player->scroll);
    player->text_area = panel;
    player->has_more_below = player->scroll + panel.height < passage->rows;
    struct sentence arrows =
        passage_scroll_arrows(canvas, passage->rows, panel.height, player->scroll);
    struct sentence note =
        SAY(app->language, arrows.text[0] != '\0' ? MSG_LESSON_PAGE_MORE : MSG_LESSON_PAGE,
            {"arrows", arrows.text}, {"page", number_count(player->page + 1).text},
            {"pages", number_count(player->lesson.pages.count).text});
    draw_heading(canvas, &heading, player_page(app)->heading, note.text);
}

void player_draw(struct app *app, struct rect area) {
    quiz_veil(&app->quiz, &app->study, player_is_on_page(app));
    struct sentence title =
        SAY(app->language, MSG_LESSON_TITLE, {"title", app->player.lesson.title});
    area = draw_study_frame(app, area, title.text);

    int rows = max_int(USUAL_ROWS, area.height / 3);
    int question_row = 0;
    struct passage passage = lay_out(app, area.width, true, &question_row);
    if (passage.rows >= rows) {
        passage_free(&passage);
        passage = lay_out(app, area.width, false, &question_row);
    }
    rows = min_int(clamp_int(passage.rows + 1, rows, rows + SPARE_ROWS), area.height / 2);
    draw_text(app, rect_cut_bottom(&area, rows), &passage, question_row);
    passage_free(&passage);
    draw_study(&app->canvas, area, &app->study, area.height >= HEIGHT_TO_EXPLAIN);
    draw_study_legend(app);
}
