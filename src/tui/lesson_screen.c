/* Turning pages, and answering their questions. */
#include "tui/lesson_screen.h"

#include "base/minmax.h"

const struct page *player_page(const struct app *app) {
    return &app->player.lesson.pages.items[app->player.page];
}

bool player_is_on_page(const struct app *app) {
    return app->player.revision == app->study.revision;
}

static void arrange(struct study *study, const struct stage *stage) {
    static const enum overlay overlays[] = {
        [STAGE_VALUES_F] = OVERLAY_F,         [STAGE_VALUES_G] = OVERLAY_G,
        [STAGE_VALUES_H] = OVERLAY_H,         [STAGE_VALUES_PARENTS] = OVERLAY_PARENTS,
        [STAGE_VALUES_ORDER] = OVERLAY_ORDER, [STAGE_VALUES_CONTOURS] = OVERLAY_CONTOURS,
    };
    struct diagnostic unused;
    study->view = stage->view == STAGE_VIEW_STEP ? VIEW_STEP : VIEW_COMPARE;
    study->overlay = overlays[stage->values];
    study->flagging =
        stage->marks_offenders && study_audit(study, &unused) ? FLAG_OFFENDERS : FLAG_NOTHING;
    study_go(study, stage->step);
    study_set_by_line(study, stage->shows_pseudocode);
}

static bool stage_page(struct app *app, const struct lesson *lesson, const struct page *page,
                       struct diagnostic *error) {
    const struct lineup *runs = page->stage.runs.count > 0 ? &page->stage.runs : NULL;
    struct problem problem;
    if (!lesson_load_problem(lesson, page, app->launch->load.overrides, &problem, error) ||
        !app_study(app, problem, runs, error)) {
        return false;
    }
    /* The question needs its step and the next now, however large the map. */
    struct study *study = &app->study;
    while (race_reach(&study->race) <= page->stage.step && !race_length_is_known(&study->race)) {
        race_work(&study->race, SIZE_MAX);
    }
    arrange(study, &page->stage);
    app->player.revision = study->revision;
    return true;
}

static void begin_page(struct app *app, size_t index) {
    struct player *player = &app->player;
    struct study *study = &app->study;
    player->page = index;
    player->scroll = 0;
    player->has_more_below = false;
    player->wants_feedback_in_view = false;
    app->quiz = (struct quiz){.is_open = false};
    struct question question;
    struct diagnostic error;
    if (player_page(app)->question.kind == QUESTION_NONE) {
        return;
    }
    if (lesson_question(&player->lesson, player_page(app), study_snapshot(study, study->focus),
                        &question, &error)) {
        quiz_ask(&app->quiz, study, question, app->language);
    } else {
        app_complain(app, &error);
    }
}

bool lesson_open(struct app *app, struct lesson lesson, struct diagnostic *error) {
    if (!stage_page(app, &lesson, &lesson.pages.items[0], error)) {
        lesson_free(&lesson);
        return false;
    }
    app_replace(app, &lesson_screen);
    lesson_free(&app->player.lesson);
    app->player.lesson = lesson;
    begin_page(app, 0);
    return true;
}

static void turn_to(struct app *app, size_t index) {
    struct diagnostic error;
    if (stage_page(app, &app->player.lesson, &app->player.lesson.pages.items[index], &error)) {
        begin_page(app, index);
    } else {
        app_complain(app, &error);
    }
}

static void restore_page(struct app *app, int key) {
    (void)key;
    struct diagnostic error;
    if (stage_page(app, &app->player.lesson, player_page(app), &error)) {
        quiz_veil(&app->quiz, &app->study, true);
    } else {
        app_complain(app, &error);
    }
}

/* The course goes on to its next lesson. Any other lesson ends at the start screen. */
static void finish_lesson(struct app *app) {
    const struct lesson *done = &app->player.lesson;
    const struct builtin *file =
        done->is_builtin ? lesson_builtin_find(app->language, done->source) : NULL;
    file = file != NULL ? lesson_builtin_next(app->language, file) : NULL;
    struct lesson next;
    struct diagnostic error;
    if (file == NULL) {
        start_open(app, 0);
        app_say(app, ROLE_GOOD,
                SAY(app->language, MSG_LESSON_FINISHED, {"title", done->title}).text);
    } else if (!lesson_load_builtin(file, &next, &error) || !lesson_open(app, next, &error)) {
        app_complain(app, &error);
    }
}

static void scroll_text(struct app *app, int by) {
    app->player.scroll = max_int(0, app->player.scroll + by);
}

static void turn_page(struct app *app, int key) {
    struct player *player = &app->player;
    if (key == K_PAGE_UP) {
        turn_to(app, player->page > 0 ? player->page - 1 : 0);
    } else if (player->page + 1 < player->lesson.pages.count) {
        turn_to(app, player->page + 1);
    } else {
        finish_lesson(app);
    }
}

/* Enter alone gets through everything: the rest of the text, the answer, the next page. */
static void go_on(struct app *app, int key) {
    struct player *player = &app->player;
    struct quiz *quiz = &app->quiz;
    /* Keys can come faster than frames, and only drawing tells how much of the text fits. */
    app_draw(app);
    if (quiz->is_open && !player_is_on_page(app)) {
        restore_page(app, key);
    } else if (player->has_more_below && !(quiz->is_open && quiz_has_answer(quiz))) {
        scroll_text(app, max_int(1, player->text_area.height - 1));
    } else if (quiz->is_open) {
        quiz_submit(quiz, &app->study, app->language);
        player->wants_feedback_in_view = true;
    } else {
        turn_page(app, K_PAGE_DOWN);
    }
}

static bool is_answering(const struct app *app) {
    return app->quiz.is_open && player_is_on_page(app);
}

static void pick_or_scroll(struct app *app, int key) {
    if (key_dy(key) != 0 && is_answering(app) && !question_wants_number(&app->quiz.question)) {
        quiz_pick_next(&app->quiz, &app->study, key_dy(key));
        app->player.wants_feedback_in_view = true;
    } else {
        scroll_text(app, key == K_UP || key == '{' ? -1 : 1);
    }
}

static void type_digit(struct app *app, int key) {
    if (is_answering(app) && quiz_type(&app->quiz, key)) {
        app->player.wants_feedback_in_view = true;
    } else {
        press_map_key(app, key);
    }
}

static void point(struct app *app, struct input input, struct target target) {
    if (input.kind == INPUT_WHEEL && rect_holds(app->player.text_area, input.x, input.y)) {
        scroll_text(app, key_dy(input.key));
    } else if (!(input.kind == INPUT_CLICK && is_answering(app) &&
                 quiz_pick(&app->quiz, &app->study, target))) {
        point_at_study(app, input, target);
    }
}

/* So that an author can edit a lesson with the player open beside it. */
static void reload(struct app *app, int key) {
    (void)key;
    size_t page = app->player.page;
    struct lesson lesson;
    struct diagnostic error;
    if (!lesson_load_encoded(app->player.lesson.source, app->launch->load.encoding, app->language,
                             &lesson, &error) ||
        !lesson_open(app, lesson, &error)) {
        app_complain(app, &error);
        return;
    }
    app_say_message(app, ROLE_GOOD, MSG_RELOADED);
    turn_to(app, min_size(page, app->player.lesson.pages.count - 1));
}

static enum message adapt_hint(const struct app *app, enum message hint) {
    bool scrolls =
        hint == MSG_HINT_GO_ON && app->player.has_more_below && !quiz_has_answer(&app->quiz);
    if (!player_is_on_page(app)) {
        return hint == MSG_HINT_PICK ? MSG_NONE : hint;
    }
    return scrolls ? hint : quiz_adapt_hint(&app->quiz, hint);
}

static const struct binding keys[] = {
    {{K_ENTER}, go_on, MSG_KEY_GO_ON, MSG_HINT_GO_ON, 1},
    {{K_PAGE_UP, K_PAGE_DOWN}, turn_page, MSG_KEY_PAGE, MSG_HINT_PAGE, 2},
    {{K_UP, K_DOWN}, pick_or_scroll, MSG_KEY_PICK_OR_SCROLL, MSG_HINT_PICK, 2},
    {{'{', '}'}, pick_or_scroll, MSG_KEY_SCROLL_TEXT, MSG_NONE, 0},
    {{'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'},
     type_digit,
     MSG_KEY_LESSON_DIGITS,
     MSG_NONE,
     0},
    {{'.', K_BACKSPACE}, type_digit, MSG_NONE, MSG_NONE, 0},
    {{K_ESCAPE}, restore_page, MSG_KEY_RESTORE, MSG_HINT_RESTORE, 1},
    {{'r'}, reload, MSG_KEY_RELOAD, MSG_NONE, 0},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

const struct screen lesson_screen = {
    .draw = player_draw,
    .bindings = {keys, stepping_keys, experiment_keys, viewing_keys, global_keys},
    .point = point,
    .adapt_hint = adapt_hint,
};
