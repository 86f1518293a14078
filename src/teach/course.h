/* The built-in lessons by number, and which of them the reader has finished. */
#ifndef TEACH_COURSE_H
#define TEACH_COURSE_H

#include "teach/lesson.h"

struct course_lesson {
    const struct builtin *file;
    uint64_t number; /* from its file's name, so it never changes */
    char *title;
    char *part;
    bool is_finished;
};

struct course {
    ARRAY_OF(struct course_lesson);
    size_t finished_count;
    size_t bookmark; /* the first unfinished lesson from the one last finished, or else 0 */
};

/*
 * A progress file has the name of each finished lesson on a line, with the latest last. It is a
 * convenience, so a path that is NULL, or that cannot be read or written, is no error.
 */
struct course course_load(enum language language, const char *progress_path);
void course_free(struct course *course);
/* The built-in lesson after this one, or NULL. */
const struct builtin *course_after(enum language language, const char *name);
bool course_has_finished(const char *progress_path, const char *name);
void course_note_finished(const char *progress_path, const char *name);
/* Under XDG_STATE_HOME, or its default. NULL if there is no home. The caller frees it. */
char *course_progress_path(void);

#endif
