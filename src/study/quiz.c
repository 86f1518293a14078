#include "study/quiz.h"

#include "text/number.h"

#include <string.h>

static struct snapshot asked_about(const struct quiz *quiz, const struct study *study) {
    return snapshot_of_step(study->race.runs[study->focus], quiz->step);
}

void quiz_veil(const struct quiz *quiz, struct study *study, bool is_veiled) {
    bool is_asking = is_veiled && quiz->is_open;
    if (study->is_asking && !is_asking) {
        study->wanted_step = study_step(study);
    }
    study->is_asking = is_asking;
    study->is_unaided = is_asking && quiz->is_unaided;
    study->hides_next = is_asking && quiz->question.kind == QUESTION_NEXT;
    study->asked_at = quiz->step;
    study->secret = is_asking ? question_secret(&quiz->question) : ASTAR_NO_NODE;
    study->cursor =
        is_asking && quiz->question.kind == QUESTION_NEXT ? quiz->answer.node : study->secret;
}

void quiz_ask(struct quiz *quiz, struct study *study, struct question question, bool is_unaided,
              enum language language) {
    *quiz = (struct quiz){
        .question = question,
        .step = study_step(study),
        .is_open = true,
        .answer = {.node = ASTAR_NO_NODE},
        .choice = NO_CHOICE,
        .is_unaided = is_unaided,
    };
    quiz->prompt = question_prompt(language, &question, asked_about(quiz, study));
    quiz_veil(quiz, study, true);
}

void quiz_choose(struct quiz *quiz, size_t choice) {
    if (choice < quiz->question.choice_count) {
        uint64_t kept = question_wants_several(&quiz->question) ? quiz->answer.choices : 0;
        quiz->answer.choices = kept ^ (uint64_t)1 << choice;
        quiz->choice = choice;
    }
}

void quiz_pick_next(struct quiz *quiz, struct study *study, int by) {
    if (quiz->question.kind == QUESTION_CHOICE) {
        quiz->choice = place_beside(quiz->choice, quiz->question.choice_count, by);
        if (!question_wants_several(&quiz->question)) {
            quiz_choose(quiz, quiz->choice);
        }
    } else if (quiz->question.kind == QUESTION_NEXT) {
        struct snapshot now = asked_about(quiz, study);
        struct entry_ids entries = {0};
        struct nodes open = {0};
        open_set_by_name(now, &entries);
        size_t place = SIZE_MAX;
        for (size_t i = 0; i < entries.count; i++) {
            astar_node node = run_node(now.run, entries.items[i]);
            if (open.count == 0 || open.items[open.count - 1] != node) {
                place = node == quiz->answer.node ? open.count : place;
                ARRAY_PUSH(&open, node);
            }
        }
        quiz->answer.node =
            open.count > 0 ? open.items[place_beside(place, open.count, by)] : ASTAR_NO_NODE;
        ARRAY_FREE(&entries);
        ARRAY_FREE(&open);
    }
    quiz_veil(quiz, study, true);
}

bool quiz_pick_node(struct quiz *quiz, struct study *study, astar_node node) {
    if (!quiz->is_open || quiz->question.kind != QUESTION_NEXT) {
        return false;
    }
    quiz->answer.node = node;
    quiz_veil(quiz, study, true);
    return true;
}

bool quiz_type(struct quiz *quiz, struct request request) {
    bool is_digit = request.name == REQUEST_DIGIT;
    if (!is_digit && request.name != REQUEST_TYPE && request.name != REQUEST_ERASE) {
        return false;
    }
    if (quiz->is_open && is_digit) {
        quiz_choose(quiz, (size_t)request.value - 1);
    }
    if (!quiz->is_open || !question_wants_number(&quiz->question)) {
        return quiz->is_open;
    }
    size_t length = strlen(quiz->typed);
    if (request.name == REQUEST_ERASE) {
        quiz->typed[length - (length > 0)] = '\0';
    } else if (length + 1 < sizeof quiz->typed) {
        quiz->typed[length] = (char)(is_digit ? '0' + request.value : request.value);
    }
    quiz->judgment.reason.text[0] = '\0';
    return true;
}

bool quiz_has_answer(const struct quiz *quiz) {
    return quiz->answer.node != ASTAR_NO_NODE || quiz->answer.choices != 0 ||
           quiz->typed[0] != '\0';
}

/* Choices that were ticked stay so, to be mended. Any other answer is begun afresh. */
static void begin_second_try(struct quiz *quiz) {
    quiz->is_second_try = true;
    quiz->first_choices = quiz->answer.choices;
    quiz->judgment.reason.text[0] = '\0';
    if (!question_wants_several(&quiz->question)) {
        quiz->answer = (struct response){.node = ASTAR_NO_NODE};
        quiz->choice = NO_CHOICE;
        memset(quiz->typed, 0, sizeof quiz->typed);
    }
}

static void judge(struct quiz *quiz, struct snapshot now, enum language language) {
    struct response answer = quiz->answer;
    answer.text = quiz->typed;
    struct judgment judgment = question_judge(language, &quiz->question, now, answer);
    if (judgment.mark == ANSWER_UNREADABLE) {
        quiz->judgment.reason = judgment.reason;
        return;
    }
    quiz->judgment = judgment;
    if (judgment.mark == ANSWER_WRONG && !quiz->is_second_try) {
        begin_second_try(quiz);
    } else {
        quiz->is_open = false;
    }
}

void quiz_submit(struct quiz *quiz, struct study *study, enum language language) {
    struct snapshot now = asked_about(quiz, study);
    /* To point at a choice and press Enter is not to give up. */
    if (!quiz_has_answer(quiz) && quiz->choice != NO_CHOICE) {
        quiz_choose(quiz, quiz->choice);
        return;
    }
    quiz->is_given_up = !quiz_has_answer(quiz);
    if (quiz->is_given_up) {
        struct answer_key key = question_key(language, &quiz->question, now);
        quiz->judgment = (struct judgment){ANSWER_WRONG, .reason = key.reason};
        quiz->shown_answer = key.text;
        quiz->is_open = false;
    } else {
        judge(quiz, now, language);
    }
    study_go(study, quiz->step);
    quiz_veil(quiz, study, true);
}

void quiz_score(const struct quiz *quiz, struct score *score) {
    if (!quiz->is_open) {
        score->asked++;
        score->right += !quiz->is_second_try && quiz->judgment.mark == ANSWER_RIGHT;
        score->tied += !quiz->is_second_try && quiz->judgment.mark == ANSWER_TIED;
    }
}

struct sentence score_text(struct score score, enum language language) {
    return SAY(language, score.tied > 0 ? MSG_PREDICT_SCORE_TIED : MSG_PREDICT_SCORE,
               {"tied", number_count(score.tied).text}, {"right", number_count(score.right).text},
               {"asked", number_count(score.asked).text});
}

void quiz_begin_predicting(struct study *study) {
    study->hidden = 0;
    study->view = VIEW_STEP;
    study->flagging = FLAG_NOTHING;
    study_set_by_line(study, false);
    if (study_step(study) == study_last_step(study)) {
        study_go(study, 0);
    }
}

void quiz_predict(struct quiz *quiz, struct study *study, enum language language) {
    struct question question;
    race_work(&study->race, study_step(study) + 1);
    if (question_for_prediction(study_snapshot(study, study->focus), &question)) {
        quiz_ask(quiz, study, question, false, language);
    } else {
        *quiz = (struct quiz){.is_open = false};
    }
}

void quiz_ask_again(struct quiz *quiz, struct study *study, enum language language) {
    struct question question = quiz->question;
    struct diagnostic unused;
    race_work(&study->race, quiz->step + 2);
    study_go(study, quiz->step + 1);
    *quiz = (struct quiz){.is_open = false};
    if (question_is_askable(&question, study_snapshot(study, study->focus), NOWHERE, &unused)) {
        quiz_ask(quiz, study, question, true, language);
    }
}
