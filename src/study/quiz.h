/* One question being answered, in a lesson or in predict mode. */
#ifndef STUDY_QUIZ_H
#define STUDY_QUIZ_H

#include "study/request.h"
#include "teach/question.h"

#define NO_CHOICE SIZE_MAX

/* A zeroed one has no question. */
struct quiz {
    struct question question;
    size_t step;
    struct sentence prompt;
    bool is_open;

    struct response answer; /* so far; its text is `typed` */
    char typed[24];
    bool is_second_try;     /* the first was wrong, and `judgment` holds its hint */
    uint64_t first_choices; /* of that try */
    bool is_given_up;
    struct judgment judgment;
    struct sentence shown_answer;
    size_t choice;   /* the one pointed at */
    bool is_unaided; /* g and f are hidden while it is open */
};

struct score {
    size_t right;
    size_t tied;
    size_t asked;
};

/* Asks about the focus run at the step on show, and hides what would give the answer away. */
void quiz_ask(struct quiz *quiz, struct study *study, struct question question, bool is_unaided,
              enum language language);
/* Hides or shows those things again, as the quiz's state calls for. */
void quiz_veil(const struct quiz *quiz, struct study *study, bool is_veiled);
/* Picks the node or the choice that is `by` places from the last. */
void quiz_pick_next(struct quiz *quiz, struct study *study, int by);
/* Chooses a choice. Where several may be chosen, a second time takes it back. */
void quiz_choose(struct quiz *quiz, size_t choice);
/* False if the question is not answered with a node. */
bool quiz_pick_node(struct quiz *quiz, struct study *study, astar_node node);
/* Takes REQUEST_DIGIT, REQUEST_TYPE and REQUEST_ERASE while a question is open. Else false. */
bool quiz_type(struct quiz *quiz, struct request request);
bool quiz_has_answer(const struct quiz *quiz);
/*
 * Judges the answer or, if there is none, shows the right one. The question stays open after an
 * unreadable answer, and after the first wrong one.
 */
void quiz_submit(struct quiz *quiz, struct study *study, enum language language);

/* Counts the answer, once the question is over. Only a first try scores. */
void quiz_score(const struct quiz *quiz, struct score *score);
struct sentence score_text(struct score score, enum language language);

/* Readies the study for predicting: one run, unmarked, with a step still to come. */
void quiz_begin_predicting(struct study *study);
/* Asks about the next step. At the end, the quiz is left with no question. */
void quiz_predict(struct quiz *quiz, struct study *study, enum language language);
/* Takes the step that was asked about, and asks the same again, unaided. The end has no question.
 */
void quiz_ask_again(struct quiz *quiz, struct study *study, enum language language);

#endif
