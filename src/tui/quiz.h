/* One question being answered, in a lesson or in predict mode. */
#ifndef TUI_QUIZ_H
#define TUI_QUIZ_H

#include "draw/passage.h"
#include "draw/view/study.h"
#include "teach/question.h"

#define NO_CHOICE SIZE_MAX

/* A zeroed one has no question. */
struct quiz {
    struct question question;
    size_t step;
    struct sentence prompt;
    bool is_open;

    struct answer answer; /* so far; its text is `typed` */
    char typed[24];
    bool is_given_up;
    struct judgment judgment;
    struct sentence shown_answer;
};

/* Asks about the focus run at the step on show, and hides what would give the answer away. */
void quiz_ask(struct quiz *quiz, struct study *study, struct question question,
              enum language language);
/* Hides or shows those things again, as the quiz's state calls for. */
void quiz_veil(const struct quiz *quiz, struct study *study, bool is_veiled);
/* Picks the node or the choice that is `by` places from the last. */
void quiz_pick_next(struct quiz *quiz, struct study *study, int by);
/* A click on a node or a choice. False if it is no answer to this question. */
bool quiz_pick(struct quiz *quiz, struct study *study, struct target target);
/* A digit, a point or Backspace. False if this question takes no such key. */
bool quiz_type(struct quiz *quiz, int key);
bool quiz_has_answer(const struct quiz *quiz);
/* Judges the answer or, if there is none, shows the right one. An unreadable one leaves it open. */
void quiz_submit(struct quiz *quiz, struct study *study, enum language language);

/* What the key bar should say in place of `hint`, for Enter, picking and stepping. */
enum message quiz_adapt_hint(const struct quiz *quiz, enum message hint);
/* The question, and the answer so far or the judgment of it. */
void quiz_write(const struct quiz *quiz, const struct canvas *canvas, const astar_map *map,
                struct passage *passage);

#endif
