/* The lesson player: a page's text and its question, under a live study. */
#include "base/minmax.h"
#include "teach/course.h"
#include "tui/app.h"

#include <string.h>

enum {
    USUAL_ROWS = 7,
    SPARE_ROWS = 3, /* taken from the map, rather than scroll */
    WIDEST_TEXT = 110,
    HEIGHT_TO_EXPLAIN = 26
};

struct player {
    struct lesson lesson;
    size_t page;
    size_t revision; /* the study's, as the page set it up */
    struct quiz quiz;
    /* Of a whole search that the reader is working. */
    struct score score;
    struct quiz answered; /* the question before this one */
    bool has_given_up;    /* on this page, at any step */
    /* The reader's way through this lesson. */
    bool is_answered[LESSON_MAX_PAGES];
    bool has_seen_the_end;
    bool had_its_tick; /* before it was opened */
    int scroll;
    /* Set by lay_out. */
    struct rect text_area;
    int question_row; /* where the question, or the judgment of its answer, begins */
    bool has_more_below;
};

static struct player *player_of(struct app *app) {
    return app_state(app, &lesson_screen);
}

static void free_player(void *state) {
    struct player *player = state;
    lesson_free(&player->lesson);
}

static const struct page *player_page(const struct player *player) {
    return &player->lesson.pages.items[player->page];
}

/* Whether the runs are still the page's own, which its question is about. */
static bool is_on_page(struct app *app) {
    return player_of(app)->revision == app->study.revision;
}

static bool is_answering(struct app *app) {
    return player_of(app)->quiz.is_open && is_on_page(app);
}

/* Lists the pages whose questions have had no answer, and returns how many they are. */
static size_t list_unanswered(const struct player *player, enum language language,
                              struct sentence *pages) {
    size_t count = 0;
    for (size_t i = 0; i < player->lesson.pages.count; i++) {
        if (player->lesson.pages.items[i].question.kind != QUESTION_NONE &&
            !player->is_answered[i]) {
            sentence_add(pages, count++ > 0 ? message_text(language, MSG_PAGES_SEPARATOR) : "");
            sentence_add(pages, number_count(i + 1).text);
        }
    }
    return count;
}

/* A lesson of the course gets its tick once it is read to the end, with every question answered. */
static void note_progress(struct app *app) {
    const struct player *player = player_of(app);
    if (player->lesson.is_builtin && player->has_seen_the_end &&
        list_unanswered(player, app->language, &(struct sentence){""}) == 0) {
        course_note_finished(app->progress_path, player->lesson.source);
    }
}

/* The last page of a lesson that would get no tick says why. */
static void write_unanswered(struct app *app, struct passage *passage) {
    const struct player *player = player_of(app);
    struct sentence pages = {""};
    size_t count = list_unanswered(player, app->language, &pages);
    if (count > 0 && player->lesson.is_builtin && player->page + 1 == player->lesson.pages.count &&
        !player->had_its_tick) {
        PASSAGE_SAY(passage, ROLE_KEY, MSG_LESSON_UNANSWERED, {"count", number_count(count).text},
                    {"pages", pages.text});
    }
}

/* The reason for a right answer would give values away, and its reader does not need it. */
static void write_answered(struct app *app, const struct quiz *answered, struct passage *passage) {
    const astar_map *map = app->study.problem.map;
    if (answered->judgment.mark != ANSWER_RIGHT) {
        write_quiz(answered, map, passage);
        return;
    }
    PASSAGE_SAY(passage, ROLE_GOOD, MSG_LESSON_STEP_RIGHT,
                {"sign", canvas_glyph(&app->canvas, GLYPH_YES)},
                {"node", node_name(map, answered->answer.node).text});
}

static struct passage write_page(struct app *app, int width, bool is_airy) {
    const struct page *page = player_page(player_of(app));
    const struct quiz *quiz = &player_of(app)->quiz;
    struct passage passage = {&app->canvas, .width = min_int(width, WIDEST_TEXT)};
    write_prose(&page->text, is_airy, &passage);
    passage.rows += quiz->question.kind != QUESTION_NONE && is_airy && passage.rows > 0;
    player_of(app)->question_row = passage.rows;
    if (player_of(app)->score.asked > 0 && is_on_page(app) && !quiz->is_second_try) {
        write_answered(app, &player_of(app)->answered, &passage);
    }
    if (quiz->is_open && !is_on_page(app)) {
        PASSAGE_SAY(&passage, ROLE_KEY, MSG_LESSON_OFF_PAGE, NO_FILLS);
    } else if (quiz->question.kind != QUESTION_NONE) {
        write_quiz(quiz, app->study.problem.map, &passage);
    }
    if (!quiz->is_open) {
        if (page->question.is_whole_search) {
            PASSAGE_SAY(&passage, ROLE_STRONG, MSG_PREDICT_OVER,
                        {"score", score_text(player_of(app)->score, app->language).text});
        }
        write_prose(&page->afterword, is_airy, &passage);
        write_unanswered(app, &passage);
    }
    return passage;
}

/* Fits the page's words to the canvas, with no drawing: keys can come faster than frames. */
static struct passage lay_out(struct app *app) {
    struct player *player = player_of(app);
    /* The last row is the key bar's. */
    struct rect area = inside_bars((struct rect){0, 0, app->canvas.width, app->canvas.height - 1});
    bool is_alone = player_page(player)->stage.is_text_alone;
    if (is_alone) {
        area = (struct rect){area.x, 2, area.width, app->canvas.height - 3};
    }
    int rows = is_alone ? area.height : max_int(USUAL_ROWS, area.height / 3);
    struct passage passage = write_page(app, area.width, true);
    if (passage.rows >= rows) {
        passage_free(&passage);
        passage = write_page(app, area.width, false);
    }
    /* One of these goes to the heading. */
    if (!is_alone) {
        rows = min_int(clamp_int(passage.rows + 1, rows, rows + SPARE_ROWS), area.height / 2);
    }
    player->text_area = rect_cut_bottom(&area, rows - 1);
    player->scroll = clamp_int(player->scroll, 0, passage.rows - player->text_area.height);
    player->has_more_below = player->scroll + player->text_area.height < passage.rows;
    return passage;
}

static void measure(struct app *app) {
    struct passage passage = lay_out(app);
    passage_free(&passage);
}

static void draw_text(struct app *app) {
    struct canvas *canvas = &app->canvas;
    struct player *player = player_of(app);
    struct passage passage = lay_out(app);
    struct rect text = player->text_area;
    passage_draw(&passage, text, player->scroll);
    struct sentence arrows =
        passage_scroll_arrows(canvas, passage.rows, text.height, player->scroll);
    struct sentence note =
        SAY(app->language, arrows.text[0] != '\0' ? MSG_LESSON_PAGE_MORE : MSG_LESSON_PAGE,
            {"arrows", arrows.text}, {"page", number_count(player->page + 1).text},
            {"pages", number_count(player->lesson.pages.count).text});
    struct rect heading = {text.x, text.y - 1, text.width, 1};
    draw_heading(canvas, &heading, player_page(player)->heading, note.text);
}

static void draw(struct app *app, struct rect area) {
    const struct player *player = player_of(app);
    struct sentence title = SAY(app->language, MSG_LESSON_TITLE, {"title", player->lesson.title});
    draw_text(app);
    if (player_page(player)->stage.is_text_alone) {
        struct rect bar = draw_bar(&app->canvas, rect_cut_top(&area, 1));
        draw_word(&app->canvas, &bar, ROLE_BAR_STRONG, title.text);
        return;
    }
    area = app_draw_bars(app, area, title.text);
    rect_cut_bottom(&area, player->text_area.height + 1);
    app_draw_study(app, area, area.height >= HEIGHT_TO_EXPLAIN);
}

static bool stage_page(struct app *app, const struct lesson *lesson, const struct page *page) {
    const struct lineup *runs = page->stage.runs.count > 0 ? &page->stage.runs : NULL;
    struct problem problem;
    if (!lesson_load_problem(lesson, page, app->launch->load.overrides, &problem, &app->error) ||
        !study_open(&app->study, problem, runs, app->watch, &app->error)) {
        return false;
    }
    playback_stop(app);
    study_stage(&app->study, &page->stage);
    struct nodes marked = {0};
    /* A mistyped mark is no reason to withhold the page. */
    if (app_check(
            app, lesson_marked_nodes(lesson, page, app->study.problem.map, &marked, &app->error)) &&
        marked.count > 0) {
        study_mark(&app->study, marked, page->stage.marks.label);
    } else {
        ARRAY_FREE(&marked);
    }
    player_of(app)->revision = app->study.revision;
    return true;
}

static void begin_page(struct app *app, size_t index) {
    struct player *player = player_of(app);
    struct study *study = &app->study;
    player->page = index;
    player->scroll = 0;
    player->quiz = (struct quiz){.is_open = false};
    player->score = (struct score){0};
    player->has_given_up = false;
    if (index + 1 == player->lesson.pages.count) {
        player->has_seen_the_end = true;
        note_progress(app);
    }
    struct question question;
    if (player_page(player)->question.kind == QUESTION_NONE) {
        return;
    }
    if (app_check(app,
                  lesson_question(&player->lesson, player_page(player),
                                  study_snapshot(study, study->focus), &question, &app->error))) {
        quiz_ask(&player->quiz, study, question, player_page(player)->question.is_whole_search,
                 app->language);
    }
}

bool lesson_open(struct app *app, struct lesson lesson) {
    if (!stage_page(app, &lesson, &lesson.pages.items[0])) {
        lesson_free(&lesson);
        return false;
    }
    app_replace(app, &lesson_screen);
    struct player *player = player_of(app);
    /* Answers count for as long as the reader keeps to one lesson. */
    if (player->lesson.source == NULL || strcmp(player->lesson.source, lesson.source) != 0) {
        memset(player->is_answered, 0, sizeof player->is_answered);
        player->has_seen_the_end = false;
    }
    player->had_its_tick = course_has_finished(app->progress_path, lesson.source);
    lesson_free(&player->lesson);
    player->lesson = lesson;
    begin_page(app, 0);
    return true;
}

static void turn_to(struct app *app, size_t index) {
    if (app_check(app, stage_page(app, &player_of(app)->lesson,
                                  &player_of(app)->lesson.pages.items[index]))) {
        begin_page(app, index);
    }
}

static void restore_page(struct app *app) {
    struct player *player = player_of(app);
    if (app_check(app, stage_page(app, &player->lesson, player_page(player))) &&
        player->score.asked > 0) {
        study_go(&app->study, player->answered.step + 1);
    }
}

/* The course goes on to its next lesson. Any other lesson ends at the start screen. */
static void finish_lesson(struct app *app) {
    const struct lesson *done = &player_of(app)->lesson;
    const struct builtin *file =
        done->is_builtin ? course_after(app->language, done->source) : NULL;
    struct lesson next;
    if (file == NULL) {
        start_open(app);
        APP_SAY(app, ROLE_GOOD, MSG_LESSON_FINISHED, {"title", done->title});
    } else {
        app_check(app, lesson_load_builtin(file, &next, &app->error) && lesson_open(app, next));
    }
}

static void scroll_text(struct app *app, int by) {
    player_of(app)->scroll = max_int(0, player_of(app)->scroll + by);
}

static void turn_page(struct app *app, int by) {
    struct player *player = player_of(app);
    if (by < 0) {
        turn_to(app, player->page > 0 ? player->page - 1 : 0);
    } else if (player->page + 1 < player->lesson.pages.count) {
        turn_to(app, player->page + 1);
    } else {
        finish_lesson(app);
    }
}

static void show_question(struct app *app) {
    measure(app);
    player_of(app)->scroll = player_of(app)->question_row;
}

/* In a whole search, the step is then taken, and the next is asked about. */
static void submit(struct app *app) {
    struct player *player = player_of(app);
    struct quiz *quiz = &player->quiz;
    quiz_submit(quiz, &app->study, app->language);
    if (quiz->is_open) {
        return;
    }
    player->has_given_up |= quiz->is_given_up && !quiz->is_second_try;
    if (quiz->is_unaided) {
        quiz_score(quiz, &player->score);
        player->answered = *quiz;
        quiz_ask_again(quiz, &app->study, app->language);
    }
    if (!quiz->is_open && !player->has_given_up) {
        player->is_answered[player->page] = true;
        note_progress(app);
    }
}

/* Enter alone gets through everything: the rest of the text, the answer, the next page. */
static void go_on(struct app *app) {
    struct player *player = player_of(app);
    struct quiz *quiz = &player->quiz;
    measure(app);
    if (quiz->is_open && !is_on_page(app)) {
        restore_page(app);
    } else if (player->has_more_below && !(quiz->is_open && quiz_has_answer(quiz))) {
        scroll_text(app, max_int(1, player->text_area.height - 1));
    } else if (quiz->is_open) {
        submit(app);
        show_question(app);
        /* A hint comes last, and must be seen. */
        scroll_text(app, quiz->is_open ? FURTHEST : 0);
    } else {
        turn_page(app, 1);
    }
}

/* So that an author can edit a lesson with the player open beside it. */
static void reload(struct app *app) {
    struct player *player = player_of(app);
    size_t page = player->page;
    struct lesson lesson;
    bool is_read = lesson_load(player->lesson.source, app->launch->load.encoding, app->language,
                               &lesson, &app->error);
    if (app_check(app, is_read && lesson_open(app, lesson))) {
        APP_SAY(app, ROLE_GOOD, MSG_RELOADED, NO_FILLS);
        turn_to(app, min_size(page, player->lesson.pages.count - 1));
    }
}

/* A request about the search is held back where the search, or its values, are not on show. */
static void pass_on(struct app *app, struct request request) {
    bool tells_values = request.name == REQUEST_INSPECT || request.name == REQUEST_BY_LINE ||
                        request.name == REQUEST_VALUES;
    if (app->study.is_unaided && tells_values) {
        APP_SAY(app, ROLE_KEY, MSG_ANSWER_FIRST, NO_FILLS);
    } else if (!player_page(player_of(app))->stage.is_text_alone || request.name == REQUEST_MENU) {
        map_handle(app, request);
    }
}

static void handle(struct app *app, struct request request) {
    struct quiz *quiz = &player_of(app)->quiz;
    if (is_answering(app) && quiz_type(quiz, request)) {
        show_question(app);
        return;
    }
    if (is_answering(app) && request.name == REQUEST_PLAY &&
        question_wants_several(&quiz->question)) {
        quiz_choose(quiz, quiz->choice);
        return;
    }
    switch (request.name) {
    case REQUEST_ACCEPT:
        go_on(app);
        break;
    case REQUEST_PAGE:
        turn_page(app, request.value);
        break;
    case REQUEST_CHOOSE:
        if (is_answering(app) && !question_wants_number(&quiz->question)) {
            quiz_pick_next(quiz, &app->study, request.value);
            show_question(app);
            break;
        }
        /* fall through */
    case REQUEST_SCROLL_TEXT:
        scroll_text(app, request.value);
        break;
    case REQUEST_DIGIT:
        pass_on(app, (struct request){REQUEST_SHOW_RUN, request.value - 1});
        break;
    case REQUEST_BACK_OUT:
        restore_page(app);
        break;
    case REQUEST_RELOAD:
        reload(app);
        break;
    default:
        pass_on(app, request);
    }
}

static void point(struct app *app, struct input input, struct target target) {
    struct player *player = player_of(app);
    bool may_answer = input.kind == INPUT_CLICK && is_answering(app);
    if (input.kind == INPUT_WHEEL && rect_holds(player->text_area, input.x, input.y)) {
        scroll_text(app, input.turn);
    } else if (may_answer && target.kind == TARGET_ITEM) {
        quiz_choose(&player->quiz, target.id);
    } else if (!may_answer || target.kind != TARGET_NODE ||
               !quiz_pick_node(&player->quiz, &app->study, target.id)) {
        map_point(app, input, target);
    }
}

/* Other screens and keys may have changed the runs, and the question holds only for the page's. */
static void veil(struct app *app) {
    quiz_veil(&player_of(app)->quiz, &app->study, is_on_page(app));
}

static bool needs_search(enum message hint) {
    return hint != MSG_HINT_GO_ON && hint != MSG_HINT_PAGE && hint != MSG_HINT_PICK &&
           hint != MSG_HINT_MENU && hint != MSG_HINT_HELP && hint != MSG_HINT_QUIT;
}

static enum message adapt_hint(struct app *app, enum message hint) {
    if (hint == MSG_HINT_PLAY && is_answering(app) &&
        question_wants_several(&player_of(app)->quiz.question)) {
        return MSG_HINT_TICK;
    }
    if (player_page(player_of(app))->stage.is_text_alone && needs_search(hint)) {
        return MSG_NONE;
    }
    bool scrolls = hint == MSG_HINT_GO_ON && player_of(app)->has_more_below &&
                   !quiz_has_answer(&player_of(app)->quiz);
    if (!is_on_page(app)) {
        return hint == MSG_HINT_PICK ? MSG_NONE : hint;
    }
    return scrolls ? hint : hint_for_quiz(&player_of(app)->quiz, hint);
}

const struct screen lesson_screen = {
    .keys = KEYS_LESSON | KEYS_EXPERIMENT | KEYS_SEARCH,
    .draw = draw,
    .handle = handle,
    .point = point,
    .after_input = veil,
    .adapt_hint = adapt_hint,
    .state_size = sizeof(struct player),
    .free_state = free_player,
};
