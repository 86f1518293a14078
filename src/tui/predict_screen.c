/* Predict mode: a question before each step, and a score. */
#include "base/minmax.h"
#include "draw/view/views.h"
#include "draw/widgets.h"
#include "teach/explain.h"
#include "tui/app.h"

enum {
    PANEL_ROWS = 6
};

static bool has_question(const struct app *app) {
    return app->prediction.quiz.question.kind != QUESTION_NONE;
}

static void ask(struct app *app) {
    struct study *study = &app->study;
    struct question question;
    race_work(&study->race, study_step(study) + 1);
    if (question_for_prediction(study_snapshot(study, study->focus), &question)) {
        quiz_ask(&app->prediction.quiz, study, question, app->language);
    } else {
        app->prediction.quiz = (struct quiz){.is_open = false};
    }
}

void predict_open(struct app *app, int key) {
    (void)key;
    struct study *study = &app->study;
    if (study->is_asking) {
        app_say_message(app, ROLE_KEY, MSG_ANSWER_FIRST);
        return;
    }
    app_push(app, &predict_screen);
    app->prediction = (struct prediction){.asked = 0};
    study->view = VIEW_STEP;
    study->flagging = FLAG_NOTHING;
    study_set_by_line(study, false);
    if (study_step(study) == study_last_step(study)) {
        study_go(study, 0);
    }
    ask(app);
}

static void leave(struct app *app) {
    quiz_veil(&app->prediction.quiz, &app->study, false);
}

static void go_on(struct app *app, int key) {
    struct prediction *prediction = &app->prediction;
    struct quiz *quiz = &prediction->quiz;
    if (!has_question(app)) {
        app_back(app, key);
    } else if (!quiz->is_open) {
        study_go(&app->study, quiz->step + 1);
        ask(app);
    } else if (key == K_ENTER) {
        quiz_submit(quiz, &app->study, app->language);
        prediction->asked += !quiz->is_open;
        prediction->right += quiz->judgment.mark == ANSWER_RIGHT;
        prediction->tied += quiz->judgment.mark == ANSWER_TIED;
    } else {
        app_say_message(app, ROLE_KEY, MSG_ANSWER_FIRST);
    }
}

static void pick(struct app *app, int key) {
    if (app->prediction.quiz.is_open) {
        quiz_pick_next(&app->prediction.quiz, &app->study, key_dy(key));
    }
}

static void type(struct app *app, int key) {
    quiz_type(&app->prediction.quiz, key);
}

static void point(struct app *app, struct input input, struct target target) {
    if (input.kind == INPUT_CLICK) {
        quiz_pick(&app->prediction.quiz, &app->study, target);
    } else if (input.kind == INPUT_WHEEL) {
        point_at_study(app, input, target);
    }
}

static void write_ending(const struct app *app, struct passage *passage, struct sentence score) {
    const struct study *study = &app->study;
    struct explanation ending = {0};
    explain_ending(study_snapshot(study, study->focus), race_optimum(&study->race, study->focus),
                   &ending);
    passage_add(passage, 0, ROLE_STRONG,
                SAY(app->language, MSG_PREDICT_OVER, {"score", score.text}).text);
    for (size_t i = 0; i < ending.count; i++) {
        passage_add(passage, 0, ROLE_TEXT,
                    remark_text(&ending.items[i], study->problem.map, app->language).text);
    }
    ARRAY_FREE(&ending);
}

static void draw(struct app *app, struct rect area) {
    struct canvas *canvas = &app->canvas;
    const struct prediction *prediction = &app->prediction;
    area = draw_study_frame(app, area, study_title(app).text);
    struct rect panel = rect_cut_bottom(&area, max_int(PANEL_ROWS, area.height / 5));
    draw_study(canvas, area, &app->study, false);
    draw_study_legend(app);

    struct sentence score =
        SAY(app->language, prediction->tied > 0 ? MSG_PREDICT_SCORE_TIED : MSG_PREDICT_SCORE,
            {"tied", number_count(prediction->tied).text},
            {"right", number_count(prediction->right).text},
            {"asked", number_count(prediction->asked).text});
    struct passage passage = {.width = panel.width};
    if (has_question(app)) {
        quiz_write(&prediction->quiz, canvas, app->study.problem.map, &passage);
    } else {
        write_ending(app, &passage, score);
    }
    if (has_question(app) && !prediction->quiz.is_open) {
        passage_add(&passage, 0, ROLE_DIM, canvas_message(canvas, MSG_PREDICT_NEXT));
    }
    draw_heading(canvas, &panel, canvas_message(canvas, MSG_PREDICT_TITLE), score.text);
    passage_draw(canvas, panel, &passage, &(int){0});
    passage_free(&passage);
}

static enum message adapt_hint(const struct app *app, enum message hint) {
    return quiz_adapt_hint(&app->prediction.quiz, hint);
}

static const struct binding keys[] = {
    {{K_UP, K_DOWN}, pick, MSG_KEY_PICK, MSG_HINT_PICK, 2},
    {{K_ENTER, K_RIGHT, 'n', K_PAGE_DOWN}, go_on, MSG_KEY_ANSWER, MSG_HINT_GO_ON, 1},
    {{'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'}, type, MSG_KEY_DIGITS, MSG_NONE, 0},
    {{'.', K_BACKSPACE}, type, MSG_NONE, MSG_NONE, 0},
    {{K_ESCAPE, 'p'}, app_back, MSG_KEY_BACK, MSG_HINT_BACK, 1},
    {{0}, NULL, MSG_NONE, MSG_NONE, 0},
};

const struct screen predict_screen = {
    .draw = draw,
    .bindings = {keys, viewing_keys, global_keys},
    .point = point,
    .leave = leave,
    .adapt_hint = adapt_hint,
};
