/* Predict mode: a question before each step, and a score. */
#include "base/minmax.h"
#include "teach/explain.h"
#include "tui/app.h"

enum {
    PANEL_ROWS = 6
};

struct prediction {
    struct quiz quiz;
    struct score score;
};

static const struct screen predict_screen;

static struct prediction *prediction_of(struct app *app) {
    return app_state(app, &predict_screen);
}

void predict_open(struct app *app) {
    if (app->study.is_asking) {
        APP_SAY(app, ROLE_KEY, MSG_ANSWER_FIRST, NO_FILLS);
        return;
    }
    app_push(app, &predict_screen);
    *prediction_of(app) = (struct prediction){.score = {0}};
    quiz_begin_predicting(&app->study);
    quiz_predict(&prediction_of(app)->quiz, &app->study, app->language);
}

static void leave(struct app *app) {
    quiz_veil(&prediction_of(app)->quiz, &app->study, false);
}

static void go_on(struct app *app, bool may_answer) {
    struct prediction *prediction = prediction_of(app);
    struct quiz *quiz = &prediction->quiz;
    if (quiz->question.kind == QUESTION_NONE) {
        app_pop(app);
    } else if (!quiz->is_open) {
        study_go(&app->study, quiz->step + 1);
        quiz_predict(quiz, &app->study, app->language);
    } else if (may_answer) {
        quiz_submit(quiz, &app->study, app->language);
        quiz_score(quiz, &prediction->score);
    } else {
        APP_SAY(app, ROLE_KEY, MSG_ANSWER_FIRST, NO_FILLS);
    }
}

static void handle(struct app *app, struct request request) {
    struct quiz *quiz = &prediction_of(app)->quiz;
    if (request.name == REQUEST_ACCEPT) {
        go_on(app, request.value != WITHOUT_ANSWERING);
    } else if (request.name == REQUEST_CHOOSE && quiz->is_open) {
        quiz_pick_next(quiz, &app->study, request.value);
    } else if (!quiz_type(quiz, request)) {
        map_handle(app, request);
    }
}

static void point(struct app *app, struct input input, struct target target) {
    if (input.kind == INPUT_CLICK && target.kind == TARGET_NODE) {
        quiz_pick_node(&prediction_of(app)->quiz, &app->study, target.id);
    } else if (input.kind == INPUT_WHEEL) {
        map_point(app, input, target);
    }
}

static void write_ending(const struct app *app, struct passage *passage, struct sentence score) {
    const struct study *study = &app->study;
    struct explanation ending = {0};
    explain_ending(app->language, study_snapshot(study, study->focus),
                   race_optimum(&study->race, study->focus), &ending);
    PASSAGE_SAY(passage, ROLE_STRONG, MSG_PREDICT_OVER, {"score", score.text});
    for (size_t i = 0; i < ending.count; i++) {
        passage_add(passage, 0, ROLE_TEXT,
                    remark_text(&ending.items[i], study->problem.map, app->language).text);
    }
    ARRAY_FREE(&ending);
}

static void draw(struct app *app, struct rect area) {
    struct canvas *canvas = &app->canvas;
    const struct prediction *prediction = prediction_of(app);
    area = app_draw_bars(app, area, app_title(app).text);
    struct rect panel = rect_cut_bottom(&area, max_int(PANEL_ROWS, area.height / 5));
    app_draw_study(app, area, false);

    struct sentence score = score_text(prediction->score, app->language);
    bool has_question = prediction->quiz.question.kind != QUESTION_NONE;
    struct passage passage = {canvas, .width = panel.width};
    if (has_question) {
        write_quiz(&prediction->quiz, app->study.problem.map, &passage);
    } else {
        write_ending(app, &passage, score);
    }
    if (has_question && !prediction->quiz.is_open) {
        PASSAGE_SAY(&passage, ROLE_DIM, MSG_PREDICT_NEXT, NO_FILLS);
    }
    draw_heading(canvas, &panel, canvas_message(canvas, MSG_PREDICT_TITLE), score.text);
    passage_draw(&passage, panel, 0);
}

static enum message adapt_hint(struct app *app, enum message hint) {
    return hint_for_quiz(&prediction_of(app)->quiz, hint);
}

static const struct screen predict_screen = {
    .keys = KEYS_PREDICT | KEYS_VIEWING | KEYS_GLOBAL,
    .draw = draw,
    .handle = handle,
    .point = point,
    .leave = leave,
    .adapt_hint = adapt_hint,
    .state_size = sizeof(struct prediction),
};
