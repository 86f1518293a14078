/*
 * Questions about a paused search. But for multiple choice, the answers come from the search
 * itself. Give every function the snapshot that the question was asked about.
 */
#ifndef TEACH_QUESTION_H
#define TEACH_QUESTION_H

#include "runs/snapshot.h"

enum question_kind {
    QUESTION_NONE,
    QUESTION_NEXT, /* answered with a node */
    QUESTION_G,    /* these three with a typed number */
    QUESTION_H,
    QUESTION_F,
    QUESTION_CHOICE /* with one choice, or with all that apply if several are right */
};

enum {
    MOST_CHOICES = 64
};

struct choice {
    char *text;
    char *reason; /* why it is right or wrong; may be empty */
    bool is_right;
};

/* Owns nothing: copy it freely. */
struct question {
    enum question_kind kind;
    astar_node node;    /* whose g, h or f is asked for */
    const char *prompt; /* these three are for multiple choice */
    const struct choice *choices;
    size_t choice_count;
};

/* Fill in the member that the question's kind calls for. */
struct response {
    astar_node node;
    const char *text;
    uint64_t choices; /* a bit for each that is chosen */
};

enum answer_mark {
    ANSWER_RIGHT,
    ANSWER_TIED, /* the same f as the right node, which the tie rule prefers */
    ANSWER_WRONG,
    ANSWER_UNREADABLE /* no answer at all: the question stays open */
};

/* A choice has its own reason, which is also its hint. */
struct judgment {
    enum answer_mark mark;
    struct sentence reason; /* it gives the right answer away, unless this one was unreadable */
    struct sentence hint;   /* for a wrong answer; it gives nothing away */
};

struct answer_key {
    astar_node node;      /* of QUESTION_NEXT, else ASTAR_NO_NODE */
    struct sentence text; /* the name or the number */
    struct sentence reason;
};

bool question_wants_number(const struct question *question);
/* Whether it asks for all the choices that apply. */
bool question_wants_several(const struct question *question);
/* Whether the question has an answer at this moment, and why not. All below need it to have one. */
bool question_is_askable(const struct question *question, struct snapshot now, struct place place,
                         struct diagnostic *error);
/* With all the facts that are needed to answer while the secret node's values are hidden. */
struct sentence question_prompt(enum language language, const struct question *question,
                                struct snapshot now);
/* The node whose g, h and f must be hidden while the question is open, or ASTAR_NO_NODE. */
astar_node question_secret(const struct question *question);
struct judgment question_judge(enum language language, const struct question *question,
                               struct snapshot now, struct response answer);
/* For a reader who gives up. */
struct answer_key question_key(enum language language, const struct question *question,
                               struct snapshot now);
/* What goes before a judgment's reason: "Right.", "A tie." or "Not quite."; else empty. */
const char *answer_mark_text(enum language language, enum answer_mark mark);

/*
 * Predict mode's one question for the end of a step: mostly the next node, and sometimes a value
 * that this step worked out. Take a step after each answer. False in mid-step and at the end.
 */
bool question_for_prediction(struct snapshot now, struct question *question);

#endif
