/* The interactive screens, as the command line starts them. */
#ifndef TUI_TUI_H
#define TUI_TUI_H

#include "formats/load.h"
#include "study/study.h"
#include "teach/lesson.h"

enum theme {
    THEME_DARK,
    THEME_LIGHT,
    THEME_MONO,
    THEME_FROM_ENVIRONMENT
};

/* With neither a problem nor a lesson, the start screen opens. */
struct launch {
    struct problem *problem; /* either is taken over */
    struct lesson *lesson;
    struct load_options load;
    const struct lineup *lineup; /* NULL for the default runs */
    enum study_view view;
    bool shows_tree;
    enum language language;
    enum theme theme;
    bool is_ascii;
    bool wants_marks;
};

/*
 * Returns when the user quits. After a signal it restores the terminal and dies of that signal,
 * unless there are unsaved edits that it cannot keep: then it fails, so that this can be told.
 */
bool tui_run(const struct launch *launch, struct diagnostic *error);
/* Restores the terminal, if it is in use, for a program that cannot go on. */
void tui_abandon(void);

#endif
