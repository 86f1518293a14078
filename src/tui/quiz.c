#include "tui/quiz.h"

#include "draw/view/views.h"
#include "draw/widgets.h"
#include "tui/input.h"
#include "tui/prompt.h"

static struct snapshot asked_about(const struct quiz *quiz, const struct study *study) {
    return snapshot_of_step(study->race.runs[study->focus], quiz->step);
}

void quiz_veil(const struct quiz *quiz, struct study *study, bool is_veiled) {
    bool is_asking = is_veiled && quiz->is_open;
    if (study->is_asking && !is_asking) {
        study->wanted_step = study_step(study);
    }
    study->is_asking = is_asking;
    study->asked_at = quiz->step;
    study->secret = is_asking ? question_secret(&quiz->question) : ASTAR_NO_NODE;
    study->cursor =
        is_asking && quiz->question.kind == QUESTION_NEXT ? quiz->answer.node : study->secret;
}

void quiz_ask(struct quiz *quiz, struct study *study, struct question question,
              enum language language) {
    *quiz = (struct quiz){
        .question = question,
        .step = study_step(study),
        .is_open = true,
        .answer = {.node = ASTAR_NO_NODE, .choice = NO_CHOICE},
    };
    quiz->prompt = question_prompt(language, &question, asked_about(quiz, study));
    quiz_veil(quiz, study, true);
}

/* The place `by` from `place` among `count`, going round. With none picked, `place` is `count` or
 * more. */
static size_t next_place(size_t place, size_t count, int by) {
    if (by > 0) {
        return place >= count - 1 ? 0 : place + 1;
    }
    return place == 0 || place >= count ? count - 1 : place - 1;
}

void quiz_pick_next(struct quiz *quiz, struct study *study, int by) {
    if (quiz->question.kind == QUESTION_CHOICE) {
        quiz->answer.choice = next_place(quiz->answer.choice, quiz->question.choice_count, by);
    } else if (quiz->question.kind == QUESTION_NEXT) {
        struct nodes open = {0};
        open_set_by_name(asked_about(quiz, study), &open);
        size_t place = 0;
        while (place < open.count && open.items[place] != quiz->answer.node) {
            place++;
        }
        quiz->answer.node = open.items[next_place(place, open.count, by)];
        ARRAY_FREE(&open);
    }
    quiz_veil(quiz, study, true);
}

bool quiz_pick(struct quiz *quiz, struct study *study, struct target target) {
    if (quiz->is_open && quiz->question.kind == QUESTION_CHOICE && target.kind == TARGET_ITEM) {
        quiz->answer.choice = target.id;
    } else if (quiz->is_open && quiz->question.kind == QUESTION_NEXT &&
               target.kind == TARGET_NODE) {
        quiz->answer.node = target.id;
    } else {
        return false;
    }
    quiz_veil(quiz, study, true);
    return true;
}

bool quiz_type(struct quiz *quiz, int key) {
    size_t number = (size_t)(key - '1');
    if (quiz->is_open && quiz->question.kind == QUESTION_CHOICE &&
        number < quiz->question.choice_count) {
        quiz->answer.choice = number;
        return true;
    }
    if (!quiz->is_open || !question_wants_number(&quiz->question)) {
        return quiz->is_open;
    }
    if (key == K_BACKSPACE) {
        line_erase(quiz->typed);
    } else {
        line_append(quiz->typed, sizeof quiz->typed, key);
    }
    quiz->judgment.reason.text[0] = '\0';
    return true;
}

bool quiz_has_answer(const struct quiz *quiz) {
    return quiz->answer.node != ASTAR_NO_NODE || quiz->answer.choice != NO_CHOICE ||
           quiz->typed[0] != '\0';
}

void quiz_submit(struct quiz *quiz, struct study *study, enum language language) {
    struct snapshot now = asked_about(quiz, study);
    quiz->is_given_up = !quiz_has_answer(quiz);
    if (quiz->is_given_up) {
        struct answer_key key = question_key(language, &quiz->question, now);
        quiz->judgment = (struct judgment){ANSWER_WRONG, key.reason};
        quiz->shown_answer = key.text;
    } else {
        struct answer answer = quiz->answer;
        answer.text = quiz->typed;
        quiz->judgment = question_judge(language, &quiz->question, now, answer);
    }
    quiz->is_open = quiz->judgment.mark == ANSWER_UNREADABLE;
    study_go(study, quiz->step);
    quiz_veil(quiz, study, true);
}

enum message quiz_adapt_hint(const struct quiz *quiz, enum message hint) {
    switch (hint) {
    case MSG_HINT_GO_ON:
        return !quiz->is_open ? hint
                              : (quiz_has_answer(quiz) ? MSG_HINT_ANSWER : MSG_HINT_SHOW_ANSWER);
    case MSG_HINT_PICK:
        return quiz->is_open && !question_wants_number(&quiz->question) ? hint : MSG_NONE;
    case MSG_HINT_STEP:
    case MSG_HINT_PLAY:
        return quiz->is_open ? MSG_NONE : hint;
    default:
        return hint;
    }
}

static void write_choices(const struct quiz *quiz, const struct canvas *canvas,
                          struct passage *passage) {
    for (size_t i = 0; i < quiz->question.choice_count; i++) {
        bool is_picked = i == quiz->answer.choice;
        struct target target = {TARGET_ITEM, (uint32_t)i};
        struct styled text = {quiz->question.choices[i].text, is_picked ? ROLE_SELECTED : ROLE_TEXT,
                              target};
        passage_label(
            passage, 0,
            (struct styled){is_picked ? canvas_glyph(canvas, GLYPH_RIGHT) : " ", ROLE_KEY, target});
        passage_label(passage, 2, (struct styled){number_count(i + 1).text, ROLE_KEY, target});
        passage_add_styled(passage, 5, &text, 1);
    }
}

static void write_open(const struct quiz *quiz, const struct canvas *canvas, const astar_map *map,
                       struct passage *passage) {
    bool wants_number = question_wants_number(&quiz->question);
    bool has_node = quiz->answer.node != ASTAR_NO_NODE;
    struct node_name name = has_node ? node_name(map, quiz->answer.node) : (struct node_name){""};
    enum message how = wants_number ? MSG_QUIZ_TYPE : MSG_QUIZ_PICK;
    const struct styled runs[] = {
        {quiz->prompt.text, ROLE_STRONG, {0}},
        {"  ", ROLE_TEXT, {0}},
        {wants_number ? quiz->typed : name.text, ROLE_KEY, {0}},
        {wants_number ? "_  " : (has_node ? "  " : ""), ROLE_KEY, {0}},
        {quiz->question.kind == QUESTION_CHOICE
             ? ""
             : canvas_message(canvas, quiz_has_answer(quiz) ? MSG_QUIZ_SUBMIT : how),
         ROLE_DIM,
         {0}},
    };
    passage_add_styled(passage, 0, runs, COUNT_OF(runs));
    write_choices(quiz, canvas, passage);
    if (quiz->judgment.reason.text[0] != '\0') {
        passage_add(passage, 0, ROLE_BAD, quiz->judgment.reason.text);
    }
}

void quiz_write(const struct quiz *quiz, const struct canvas *canvas, const astar_map *map,
                struct passage *passage) {
    if (quiz->is_open) {
        write_open(quiz, canvas, map, passage);
        return;
    }
    static const enum role roles[] = {
        [ANSWER_RIGHT] = ROLE_GOOD, [ANSWER_TIED] = ROLE_KEY, [ANSWER_WRONG] = ROLE_BAD};
    enum answer_mark mark = quiz->judgment.mark;
    struct sentence verdict =
        quiz->is_given_up
            ? SAY(canvas->language,
                  quiz->question.kind == QUESTION_CHOICE ? MSG_QUIZ_SHOWN_CHOICE : MSG_QUIZ_SHOWN,
                  {"answer", quiz->shown_answer.text})
            : SAY(canvas->language, MSG_QUIZ_MARK,
                  {"sign", mark == ANSWER_TIED
                               ? "="
                               : canvas_glyph(canvas, mark == ANSWER_WRONG ? GLYPH_NO : GLYPH_YES)},
                  {"mark", answer_mark_text(canvas->language, mark)});
    bool ends_sentence = !quiz->is_given_up || quiz->question.kind != QUESTION_CHOICE;
    const struct styled runs[] = {
        {verdict.text, quiz->is_given_up ? ROLE_KEY : roles[mark], {0}},
        {ends_sentence ? canvas_message(canvas, MSG_BETWEEN_SENTENCES) : "\n", ROLE_TEXT, {0}},
        {quiz->judgment.reason.text, ROLE_TEXT, {0}},
    };
    passage_add_styled(passage, 0, runs, COUNT_OF(runs));
}
